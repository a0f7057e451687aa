//! Rows with nothing between their cells but, perhaps, spaces.

use super::cut::Cut;
use super::doubtful::Doubtful::{Always, Never, Unless3x3};
use super::facts::Facts;
use super::offer::Offer;
use super::rows::{Kind, Line, Pattern, Rows};
use super::sheet::Sheet;
use super::{edges, ruling, spaces};
use crate::error::{Doubt, Mistake, Problem};
use crate::notation::scan::{LineEnd, Span, Symbol};

pub(super) fn offer(sheet: &Sheet<'_>, offer: Offer<'_>) -> Result<(), Mistake> {
    let (scan, may_be_trimmed) = (sheet.scan, sheet.may_be_trimmed());
    let marked = marked_rows(sheet);
    let has_dashed_rows = marked.symbols.has(Symbol::Dash);
    let lines = &sheet.classify(&|line, whole| Line::of(kind_of(line, whole, &marked, sheet)));
    let sheet = &Sheet { lines, ..*sheet };
    let filled = |rows| sheet.count(Rows { skips_empty: true, ..rows });
    let body = sheet.body();
    if scan.count < 3 && may_be_trimmed && filled(sheet.all) == 0 {
        return Err(Problem::Empty.anywhere());
    }
    if scan.lines.end == LineEnd::Inline
        && !sheet.has_side_bars
        && !scan.symbols.shows_empty_cells()
    {
        offer_inline(sheet, offer);
        return Ok(());
    }
    // Blank lines are never rows in a pack, or beside labels.
    let may_have_blank_rows = may_be_trimmed
        && !sheet.options.is_in_pack
        && !sheet.labels.any()
        && !scan.symbols.has(Symbol::Dot);
    if let Ok(mut body) = body {
        // If only lines of dashes show empty cells, they may be ruling beside a blank row.
        let below = &sheet.lines[body.end..scan.count];
        let has_margin = body.start > 1 || !matches!(below, [] | [Line { kind: Kind::Blank, .. }]);
        if may_have_blank_rows && has_margin && !has_dashed_rows {
            body = body.doubted(Unless3x3(Doubt::BlankLines));
        }
        offer_unruled(sheet, body, true, !may_have_blank_rows, offer);
    }
    if may_have_blank_rows {
        for lines in edges::choices(sheet) {
            offer_unruled(sheet, lines, false, true, offer);
            // Double spacing has at least three rows, and just an empty line between each two.
            let rows = Rows { pattern: Pattern::Gaps, skips_ruling: true, ..lines };
            let (count, length) = (sheet.count(rows), lines.range().len());
            let are_gaps_empty = filled(lines) == filled(rows);
            if are_gaps_empty && count > 2 && length % 2 == 1 && !scan.symbols.shows_empty_cells() {
                spaces::offer(sheet, rows.doubted(Always(Doubt::DoubleSpacing)), offer);
            }
        }
    }
    body.map(drop)
}

fn may_be_ruling(line: &Facts, sheet: &Sheet<'_>) -> bool {
    (sheet.has_side_bars || sheet.may_be_trimmed()) && line.symbols.is_drawing()
}

/// Measures the lines that cannot be ruling.
fn marked_rows(sheet: &Sheet<'_>) -> Facts {
    let kind_of =
        |line: &Facts| if may_be_ruling(line, sheet) { Kind::Dashes } else { Kind::Cells };
    let lines = &sheet.classify(&|line, _| Line::of(kind_of(line)));
    Sheet { lines, ..*sheet }.measure_kind(sheet.all, Kind::Cells)
}

/// `line` is what stands between any side bars of the `whole` line.
fn kind_of(line: &Facts, whole: Span<'_>, marked: &Facts, sheet: &Sheet<'_>) -> Kind {
    let (dashes, cells) = (line.visible.most, marked.visible.most);
    // `-----` below `X - O`
    let fills_the_gaps = marked.symbols.has(Symbol::Dash)
        && !marked.are_solid()
        && line.are_solid()
        && dashes > cells;
    let is_frame = sheet.has_side_bars && !whole.has(Symbol::Bar);
    match may_be_ruling(line, sheet) {
        true if line.symbols.has_rule() || is_frame || fills_the_gaps => Kind::Ruling,
        // A line that is too short for ruling, such as `--` below `X-O`, is a row with a cell missing.
        true if dashes >= cells => Kind::Dashes,
        _ => Kind::Cells,
    }
}

/// Offers the layouts of these lines whose rows show their empty cells, or have spaces for them.
fn offer_unruled(
    sheet: &Sheet<'_>,
    lines: Rows,
    wants_shown: bool,
    wants_spaces: bool,
    offer: Offer<'_>,
) {
    ruling::readings(
        sheet,
        lines,
        &mut |rows| match sheet.measure(rows).symbols.shows_empty_cells() {
            true if wants_shown => offer(sheet.layout(rows, Cut::Visible, Never)),
            false if wants_spaces => spaces::offer(sheet, rows, offer),
            _ => {}
        },
    );
}

/// Rows of only marks and spaces, all on one line: `X  / O /   `.
fn offer_inline(sheet: &Sheet<'_>, offer: Offer<'_>) {
    let (lines, rows) = (sheet.all, Rows { skips_empty: true, ..sheet.all });
    // Between a final `/` and a line break, an editor may have trimmed away an empty row.
    let last = sheet.first(Rows { start: lines.end - 1, ..lines });
    let may_lack_a_row = last.is_empty() && last.end < sheet.scan.text.end;
    let guess = Always(Doubt::BlankLines).unless(!may_lack_a_row);
    spaces::offer(sheet, rows.doubted(guess), offer);
    let facts = sheet.measure(rows);
    if may_lack_a_row && facts.length.is_same() {
        offer(sheet.layout(
            lines.doubted(guess),
            Cut::Columns { first: 0, step: 1, width: facts.length.most },
            Never,
        ));
    }
}
