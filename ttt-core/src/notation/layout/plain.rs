//! Rows with nothing between their cells but, perhaps, spaces.

use super::cut::Cut;
use super::doubtful::Doubtful::{Always, Never, Unless3x3};
use super::facts::Flag::*;
use super::facts::Measure::*;
use super::offer::Offer;
use super::rows::Rows;
use super::rows::{Pattern, kind};
use super::sheet::Sheet;
use super::{edges, ruling, spaces};
use crate::error::{Doubt, Mistake, Problem};
use crate::notation::scan::{LineEnd, Symbol};

pub(super) fn offer(sheet: &mut Sheet<'_>, offer: &mut Offer<'_>) -> Result<(), Mistake> {
    let (scan, may_be_trimmed) = (sheet.scan, sheet.may_be_trimmed());
    let has_dashed_rows = classify(sheet);
    let body = sheet.body();
    if scan.count < 3 && may_be_trimmed && sheet.count(sheet.lines.without(kind::EMPTY)) == 0 {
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
        let below = &sheet.kinds[body.range().end..scan.count];
        let has_margin = body.start > 1 || !matches!(below, [] | [kind::BLANK]);
        if may_have_blank_rows && has_margin && !has_dashed_rows {
            body = body.doubted(Unless3x3(Doubt::BlankLines));
        }
        offer_unruled(sheet, body, true, !may_have_blank_rows, offer);
    }
    if may_have_blank_rows {
        for lines in edges::choices(sheet) {
            offer_unruled(sheet, lines, false, true, offer);
            // Double spacing has at least three rows, and just an empty line between each two.
            let rows = Rows { pattern: Pattern::Gaps, ..lines.without(kind::RULING) };
            let (count, length) = (sheet.count(rows), lines.range().len());
            let are_gaps_empty =
                sheet.count(lines.without(kind::EMPTY)) == sheet.count(rows.without(kind::EMPTY));
            if are_gaps_empty && count > 2 && length % 2 == 1 && !scan.symbols.shows_empty_cells() {
                spaces::offer(sheet, rows.doubted(Always(Doubt::DoubleSpacing)), offer);
            }
        }
    }
    body.map(drop)
}

/// Tells ruling from rows, and returns whether a row with marks has a dash for an empty cell.
#[inline(never)]
fn classify(sheet: &mut Sheet<'_>) -> bool {
    sheet.separator = None;
    let has_side_bars = sheet.has_side_bars;
    let may_be_ruled = has_side_bars || sheet.may_be_trimmed();
    sheet.classify(&|line, _| {
        if may_be_ruled && line.symbols.is_drawing() { kind::DASHES } else { kind::CELLS }
    });
    let marked = sheet.measure(sheet.lines.of_kinds(kind::CELLS));
    let (cells, has_dashes) = (marked.most(Visible), marked.symbols.has(Symbol::Dash));
    sheet.classify(&|line, whole| match may_be_ruled && line.symbols.is_drawing() {
        true if line.symbols.has_rule() || (has_side_bars && !whole.has(Symbol::Bar)) => {
            kind::RULING
        }
        // `-----` below `X - O`
        true if has_dashes
            && !marked.all(Solid)
            && line.all(Solid)
            && line.most(Visible) > cells =>
        {
            kind::RULING
        }
        // A line that is too short for ruling is a row with a cell missing.
        true if line.most(Visible) >= cells => kind::DASHES,
        _ => kind::CELLS,
    });
    has_dashes
}

/// Offers the layouts of these lines whose rows show their empty cells, or have spaces for them.
fn offer_unruled(
    sheet: &Sheet<'_>,
    lines: Rows,
    wants_shown: bool,
    wants_spaces: bool,
    offer: &mut Offer<'_>,
) {
    for &rows in ruling::readings(sheet, lines).iter().flatten() {
        match shows_empty_cells(sheet, rows) {
            true if wants_shown => offer.add(sheet, rows, Cut::Visible, Never),
            false if wants_spaces => spaces::offer(sheet, rows, offer),
            _ => {}
        }
    }
}

#[inline(never)]
fn shows_empty_cells(sheet: &Sheet<'_>, rows: Rows) -> bool {
    sheet.measure(rows).symbols.shows_empty_cells()
}

/// Rows of only marks and spaces, all on one line: `X  / O /   `.
#[inline(never)]
fn offer_inline(sheet: &Sheet<'_>, offer: &mut Offer<'_>) {
    let (lines, rows) = (sheet.lines, sheet.lines.without(kind::EMPTY));
    // Between a final `/` and a line break, an editor may have trimmed away an empty row.
    let last = sheet.first(lines.of_kinds(kind::BLANK | kind::EMPTY));
    let may_lack_a_row = last.is_empty() && last.end < sheet.scan.text.end;
    let guess = Always(Doubt::BlankLines).unless(!may_lack_a_row);
    spaces::offer(sheet, rows.doubted(guess), offer);
    let facts = sheet.measure(rows);
    if may_lack_a_row && facts.same(Length) {
        offer.add(sheet, lines.doubted(guess), Cut::columns(0, 1, facts.most(Length)), Never);
    }
}
