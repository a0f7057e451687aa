//! Rows with nothing between their cells but, perhaps, spaces.

use super::cut::Cut;
use super::doubtful::Doubtful::{Always, Never, Unless3x3, UnlessSquare};
use super::facts::Facts;
use super::offer::Offer;
use super::rows::{Kind, LineClass, Pattern, Rows};
use super::sheet::Sheet;
use super::{edges, ruling, spaces};
use crate::basics::limits::MAX_LINES;
use crate::error::{Doubt, Mistake, Problem};
use crate::notation::scan::{LineEnd, Symbol, TextSlice};

#[inline(never)]
pub(super) fn offer(sheet: &Sheet<'_>, offer: Offer<'_>) -> Result<(), Mistake> {
    let (scan, may_be_trimmed) = (sheet.scan, sheet.may_be_trimmed());
    let lines = &classify(sheet);
    let sheet = &Sheet { lines, ..*sheet };
    let (body, has_dashed_rows) = (sheet.body(), has_dashed_rows(sheet));
    if scan.count < 3 && may_be_trimmed && sheet.count(Rows { skips_empty: true, ..sheet.all }) == 0
    {
        return Err(Problem::Empty.anywhere());
    }
    if scan.lines.end == LineEnd::Inline
        && !sheet.has_side_bars
        && !scan.symbols.shows_empty_cells()
    {
        offer_inline(sheet, offer);
        return Ok(());
    }
    // Blank lines are never rows in a pack, or where dots show the empty cells.
    let may_have_blank_rows =
        may_be_trimmed && !sheet.options.is_in_pack && !scan.symbols.has(Symbol::Dot);
    if may_have_blank_rows && !sheet.labels.any() {
        if let Ok(body) = body {
            // If only lines of dashes show empty cells, they may be ruling beside a blank row.
            let below = &sheet.lines[body.end..scan.count];
            let has_margin =
                body.start > 1 || !(below.is_empty() || below == [LineClass::of(Kind::Blank)]);
            let may_be_ruled = !has_dashed_rows && has_solid_dashes(sheet, body);
            let doubtful = UnlessSquare(Doubt::BlankLines).unless(!has_margin || !may_be_ruled);
            offer_unruled(sheet, body.doubted(doubtful), Empties::Shown, offer);
            // Around a full board of the stated size, even a line of spaces is a margin.
            let is_sized = sheet.options.width.and(sheet.options.height).is_some();
            if is_sized && !scan.symbols.shows_empty_cells() {
                offer(sheet.layout(body, Cut::Visible, Never));
            }
        }
        offer_with_blank_rows(sheet, offer);
    } else if may_have_blank_rows
        && !has_dashed_rows
        && let Some(rows) = edges::under_labels(sheet)
    {
        offer_unruled(sheet, rows, Empties::Spaces, offer);
        if let Ok(body) = body {
            // Even if the blank lines look like rows, they are none where dashes are the empty cells.
            let empties = if rows.doubtful == Never { Empties::Shown } else { Empties::Either };
            offer_unruled(sheet, body.doubted(UnlessSquare(Doubt::BlankLines)), empties, offer);
        }
    } else {
        offer_unruled(sheet, body?, Empties::Either, offer);
    }
    body.map(drop)
}

/// Offers the layouts in which a blank line is a row, or stands between every two.
fn offer_with_blank_rows(sheet: &Sheet<'_>, offer: Offer<'_>) {
    for lines in edges::choices(sheet) {
        offer_unruled(sheet, lines, Empties::Spaces, offer);
        offer_double_spaced(sheet, lines, offer);
    }
}

#[inline(never)]
fn offer_double_spaced(sheet: &Sheet<'_>, lines: Rows, offer: Offer<'_>) {
    let filled = |rows| sheet.count(Rows { skips_empty: true, ..rows });
    let rows = Rows { pattern: Pattern::Gaps, skips_ruling: true, ..lines };
    let is_double_spaced =
        filled(lines) == filled(rows) && sheet.count(rows) > 2 && lines.range().len() % 2 == 1;
    if is_double_spaced && !sheet.scan.symbols.shows_empty_cells() {
        let rows = rows.doubted(Always(Doubt::DoubleSpacing));
        spaces::offer(sheet, rows, &sheet.measure(rows), offer);
    }
}

fn may_be_ruling(line: &Facts, sheet: &Sheet<'_>) -> bool {
    (sheet.has_side_bars || sheet.may_be_trimmed()) && line.symbols.is_drawing()
}

#[inline(never)]
fn classify(sheet: &Sheet<'_>) -> [LineClass; MAX_LINES] {
    let marked = marked_rows(sheet);
    sheet.classify(&|line, whole| LineClass::of(kind_of(line, whole, &marked, sheet)))
}

#[inline(never)]
fn has_dashed_rows(sheet: &Sheet<'_>) -> bool {
    marked_rows(sheet).symbols.has(Symbol::Dash)
}

#[inline(never)]
fn has_solid_dashes(sheet: &Sheet<'_>, lines: Rows) -> bool {
    sheet.measure_kind(lines, Kind::Dashes).are_solid()
}

/// Measures the lines that cannot be ruling.
fn marked_rows(sheet: &Sheet<'_>) -> Facts {
    let kind_of =
        |line: &Facts| if may_be_ruling(line, sheet) { Kind::Dashes } else { Kind::Cells };
    let lines = &sheet.classify(&|line, _| LineClass::of(kind_of(line)));
    Sheet { lines, ..*sheet }.measure_kind(sheet.all, Kind::Cells)
}

/// `line` is what stands between any side bars of the `whole` line.
fn kind_of(line: &Facts, whole: TextSlice<'_>, marked: &Facts, sheet: &Sheet<'_>) -> Kind {
    let (dashes, cells) = (line.visible.most(), marked.visible.most());
    // `-----` below `X - O`
    let fills_the_gaps = marked.symbols.has(Symbol::Dash)
        && !marked.are_solid()
        && line.are_solid()
        && dashes > cells;
    let is_frame = sheet.has_side_bars && !whole.has(Symbol::Bar);
    // `_ _ _` between `X _ _` and `- - -`
    let is_like_empty_cells = line.has_underscore
        && (marked.has_underscore || marked.visible.most() == 0)
        && sheet.scan.text.bytes().contains(&b'-');
    match may_be_ruling(line, sheet) {
        true if line.symbols.has_rule() || is_frame || fills_the_gaps => Kind::Ruling,
        // A line that is too short for ruling, such as `--` below `X-O`, is a row with a cell missing.
        true if dashes >= cells && !is_like_empty_cells => Kind::Dashes,
        _ => Kind::Cells,
    }
}

/// What a layout has for its empty cells.
#[derive(Clone, Copy, PartialEq)]
enum Empties {
    Shown,
    Spaces,
    Either,
}

/// Offers the layouts of these lines, with each choice of ruling, that have such empty cells.
fn offer_unruled(sheet: &Sheet<'_>, lines: Rows, wanted: Empties, offer: Offer<'_>) {
    ruling::readings(sheet, lines, &mut |rows| {
        let facts = sheet.measure(rows);
        match facts.symbols.shows_empty_cells() {
            true if wanted != Empties::Spaces => {
                let doubtful = Unless3x3(Doubt::Bullets).unless(!may_be_a_list(&facts));
                offer(sheet.layout(rows, Cut::Visible, doubtful));
            }
            false if wanted != Empties::Shown => spaces::offer(sheet, rows, &facts, offer),
            _ => {}
        }
    });
}

/// `- X--`, `- X . .` or `- X`: a dash before each line that is unlike the cells after it, or before
/// a single cell.
fn may_be_a_list(rows: &Facts) -> bool {
    let has_other_empties = rows.symbols.has(Symbol::Dot) || rows.has_underscore;
    let is_like_items = has_other_empties || !rows.step.is_same() || rows.visible.most() <= 2;
    rows.count > 1 && rows.bulleted == rows.count && is_like_items
}

/// Rows of only marks and spaces, all on one line: `X  / O /   `.
#[inline(never)]
fn offer_inline(sheet: &Sheet<'_>, offer: Offer<'_>) {
    let (lines, rows) = (sheet.all, Rows { skips_empty: true, ..sheet.all });
    // Between a final `/` and a line break, an editor may have trimmed away an empty row.
    let last = sheet.first(Rows { start: lines.end - 1, ..lines });
    let may_lack_a_row = last.is_empty() && last.end < sheet.scan.text.end;
    let guess = Always(Doubt::BlankLines).unless(!may_lack_a_row);
    let facts = sheet.measure(rows);
    spaces::offer(sheet, rows.doubted(guess), &facts, offer);
    if may_lack_a_row && facts.length.is_same() {
        offer(sheet.layout(lines.doubted(guess), Cut::first(facts.length.most()), Never));
    }
}
