//! Cells between commas, semicolons or tabs, as spreadsheets save them.

use super::cut::Cut;
use super::doubtful::Doubtful::{Always, Never, UnlessSquare};
use super::edges;
use super::facts::Flag::*;
use super::facts::Measure::*;
use super::offer::Offer;
use super::rows::Edge;
use super::rows::Rows;
use super::rows::kind;
use super::sheet::Sheet;
use super::spaces::INDENT;
use crate::error::{Doubt, Mistake};
use crate::notation::scan::{LineEnd, Symbol};

/// What stands between the cells, if the text is of this family.
#[inline(never)]
pub(super) fn separator(sheet: &mut Sheet<'_>) -> Option<Symbol> {
    let symbols = sheet.scan.symbols;
    if symbols.has(Symbol::Semicolon) && sheet.scan.lines.end == LineEnd::Break {
        return Some(Symbol::Semicolon);
    }
    if symbols.has(Symbol::Comma) {
        return Some(Symbol::Comma);
    }
    sheet.separator = Some(Symbol::Tab).filter(|&tab| symbols.has(tab));
    sheet.separator?;
    // Tabs that lead all lines alike are indentation, unless single cells could follow each.
    let facts = sheet.measure(sheet.lines);
    let are_single = facts.most(InnerField) <= 1 && facts.most(LastField) <= 1;
    let may_hold_cells = !symbols.shows_empty_cells() && (are_single || !facts.same(Margin));
    sheet.separator.filter(|_| facts.any(InnerTab) || may_hold_cells)
}

#[inline(never)]
pub(super) fn offer(
    sheet: &mut Sheet<'_>,
    separator: Symbol,
    offer: &mut Offer<'_>,
) -> Result<(), Mistake> {
    sheet.separator = Some(separator);
    sheet.classify(&|facts, _| {
        if facts.any(Filled) { kind::CELLS } else { kind::CELLS | kind::UNFILLED }
    });
    if sheet.scan.symbols.shows_empty_cells() {
        offer_with_empty_marks(sheet, sheet.body()?, separator, offer);
        return Ok(());
    }
    if separator == Symbol::Tab && sheet.may_be_trimmed() {
        if !sheet.measure(sheet.lines).any(EndsInTab) && !sheet.labels.any() {
            offer_trimmed(sheet, offer);
            return Ok(());
        }
        for (index, line) in sheet.scan.lines.enumerate() {
            if line.has(Symbol::Tab) && line.is_blank() {
                sheet.kinds[index] = kind::CELLS | kind::UNFILLED;
            }
        }
    }
    let rows = sheet.body()?;
    offer.add(sheet, rows, Cut::fields(separator, 0, 0), Never);
    if sheet.is_flat(rows) {
        return Ok(());
    }
    // Spreadsheets and loops leave blank fields after a board, which look like its empty cells.
    // They may be spare if the user's size, or else a square, is left without them.
    let facts = sheet.measure(rows);
    let (columns, side) = (facts.most(Fields), facts.most(Fields).min(facts.count));
    let (width, height) = match (sheet.options.width, sheet.options.height) {
        (None, None) if side >= 3 => (side, side),
        (width, height) => (width.unwrap_or(columns), height.unwrap_or(facts.count)),
    };
    let (spare_columns, spare_rows) =
        (columns.saturating_sub(width), facts.count.saturating_sub(height));
    let end = rows.end - spare_rows as u8;
    let are_blank = spare_columns <= facts.least(BlankRight)
        && !sheet.measure(Rows { start: end, ..rows }).any(Filled);
    if are_blank && facts.same(Fields) && spare_columns + spare_rows > 0 {
        let guess = Always(Doubt::SpareFields);
        let rows = Rows { end, ..rows }.doubted(guess.unless(spare_rows == 0));
        offer.add(
            sheet,
            rows,
            Cut::fields(separator, 0, spare_columns),
            guess.unless(spare_columns == 0),
        );
    }
    Ok(())
}

/// Where empty cells are visible, the blank columns on each side are outside the board.
pub(super) fn offer_with_empty_marks(
    sheet: &Sheet<'_>,
    rows: Rows,
    separator: Symbol,
    offer: &mut Offer<'_>,
) {
    let filled = rows.without(kind::UNFILLED);
    let facts = sheet.measure(filled);
    let cut = Cut::fields(separator, facts.least(BlankLeft), facts.least(BlankRight));
    let guess = Always(Doubt::BlankRow).unless(sheet.count(rows) == facts.count);
    offer.add(sheet, filled.doubted(guess), cut, Never);
    if guess != Never {
        offer.add(sheet, rows.doubted(guess), cut, Never);
    }
}

/// Tab-separated rows that end in no tab. An editor may have trimmed their last empty cells.
fn offer_trimmed(sheet: &Sheet<'_>, offer: &mut Offer<'_>) {
    for rows in edges::choices(sheet) {
        let (facts, edges) = (sheet.measure(rows), rows.edges);
        let (is_even, longest) = (facts.same(Fields), facts.most(Fields));
        let is_indented =
            (edges.0 == Edge::Kept || edges.1 == Edge::Kept) && facts.most(FirstField) >= INDENT;
        let Some(rows) =
            edges::doubted(sheet, rows, &facts, is_even, is_even).filter(|_| !is_indented)
        else {
            continue;
        };
        // Each line of a board that is indented by a tab looks like two cells.
        let doubtful = match is_even {
            true if longest > 2 || facts.any(InnerTab) => Never,
            false if longest > 2 && edges == (Edge::Row, Edge::Row) => UnlessSquare(Doubt::Trimmed),
            _ => Always(Doubt::Trimmed),
        };
        offer.add(sheet, rows, Cut::Tabs { width: longest.min(u8::MAX.into()) as u8 }, doubtful);
        let width = sheet.options.width.unwrap_or(3);
        if width > longest && !sheet.is_flat(rows) {
            offer.add(sheet, rows, Cut::Tabs { width: width as u8 }, Always(Doubt::Trimmed));
        }
    }
}
