//! Cells between commas, semicolons or tabs, as spreadsheets save them.

use super::cut::Cut;
use super::doubtful::Doubtful::{Always, Never, UnlessSquare};
use super::edges;
use super::facts::INDENT;
use super::offer::Offer;
use super::rows::{Edge, Fill, Kind, LineClass, Rows};
use super::sheet::Sheet;
use crate::error::{Doubt, Mistake};
use crate::notation::scan::{LineEnd, Symbol};

/// What stands between the cells, if the text is of this family.
#[inline(never)]
pub(super) fn separator(sheet: &Sheet<'_>) -> Option<Symbol> {
    let symbols = sheet.scan.symbols;
    if symbols.has(Symbol::Semicolon) && sheet.scan.lines.end == LineEnd::Break {
        return Some(Symbol::Semicolon);
    }
    if symbols.has(Symbol::Comma) {
        return Some(Symbol::Comma);
    }
    if !symbols.has(Symbol::Tab) {
        return None;
    }
    // A tab before every line is indentation, unless each field after it could be a single cell.
    let facts = Sheet { separator: Some(Symbol::Tab), ..*sheet }.measure(sheet.all);
    let are_single = facts.inner_field.most() <= 1 && facts.last_field.usual() <= 1;
    // So is a tab before only some lines, if it is their only one and a row such as `␣␣O` follows.
    let is_before_rows = facts.fields.most() == 2 && facts.last_field.most() >= 3;
    let is_uneven = !facts.margin.is_same() && !is_before_rows;
    let may_hold_cells = !symbols.shows_empty_cells() && (are_single || is_uneven);
    (facts.has_inner_tab || may_hold_cells).then_some(Symbol::Tab)
}

#[inline(never)]
pub(super) fn offer(sheet: &Sheet<'_>, separator: Symbol, offer: Offer<'_>) -> Result<(), Mistake> {
    let sheet = &Sheet { separator: Some(separator), ..*sheet };
    let shows_empty_cells = sheet.scan.symbols.shows_empty_cells();
    let has_blank_tab_rows =
        separator == Symbol::Tab && sheet.may_be_trimmed() && !shows_empty_cells;
    let all = sheet.measure(sheet.all);
    // Column labels show the board's width. Row labels do so only beside more than two fields.
    let is_bounded = sheet.labels.header.is_some() || (sheet.labels.any() && all.fields.most() > 2);
    let may_be_trimmed = has_blank_tab_rows && !all.ends_in_tab && !is_bounded;
    let mut lines = sheet.classify(&|line, _| LineClass::new(Kind::Cells, line.fill()));
    for (line, text) in lines.iter_mut().zip(sheet.scan.lines) {
        if has_blank_tab_rows && !may_be_trimmed && text.has(Symbol::Tab) && text.is_blank() {
            *line = LineClass::new(Kind::Cells, Fill::Unfilled);
        }
    }
    let sheet = &Sheet { lines: &lines, ..*sheet };
    if shows_empty_cells {
        offer_with_empty_marks(sheet, sheet.body()?, separator, offer);
        return Ok(());
    }
    // An editor trims no `""`, so then no cell and no row is missing.
    if may_be_trimmed && !all.has_quoted_blank {
        offer_trimmed(sheet, offer);
        return Ok(());
    }
    let may_lack_rows = has_blank_tab_rows && edges::under_labels(sheet).is_some();
    let rows = sheet.body()?.doubted(UnlessSquare(Doubt::BlankLines).unless(!may_lack_rows));
    offer(sheet.layout(rows, Cut::fields(separator, 0, 0), Never));
    if sheet.is_flat(rows) || may_be_trimmed {
        return Ok(());
    }
    // Spreadsheets and loops leave blank fields after a board, which look like its empty cells.
    // They may be spare if the user's size, or else a square, is left without them.
    let facts = sheet.measure(rows);
    // But no spreadsheet writes a space after a quote, so the last field of `"X",""␣` is a cell.
    let (columns, is_typed) = (facts.fields.most(), facts.has_quoted_blank && facts.is_padded);
    let side = if is_typed { columns } else { columns.min(facts.count) };
    let (width, height) = match (sheet.options.width, sheet.options.height) {
        (None, None) if side >= 3 => (side, side),
        (width, height) => (width.unwrap_or(columns), height.unwrap_or(facts.count)),
    };
    let (spare_columns, spare_rows) =
        (columns.saturating_sub(width), facts.count.saturating_sub(height));
    let end = rows.end - spare_rows;
    let are_blank = spare_columns <= facts.blank_right.least()
        && !sheet.measure(Rows { start: end, ..rows }).is_filled;
    if are_blank && facts.fields.is_same() && spare_columns + spare_rows > 0 {
        let guess = Always(Doubt::SpareFields);
        let rows = Rows { end, ..rows }.doubted(guess.unless(spare_rows == 0));
        let cut = Cut::fields(separator, 0, spare_columns);
        offer(sheet.layout(rows, cut, guess.unless(spare_columns == 0)));
    }
    Ok(())
}

/// Where empty cells are visible, the blank columns on each side are outside the board.
pub(super) fn offer_with_empty_marks(
    sheet: &Sheet<'_>,
    rows: Rows,
    separator: Symbol,
    offer: Offer<'_>,
) {
    let filled = Rows { skips_unfilled: true, ..rows };
    let cut = without_blank_sides(sheet, filled, separator);
    let guess = Always(Doubt::BlankRow).unless(sheet.count(rows) == sheet.count(filled));
    offer(sheet.layout(filled.doubted(guess), cut, Never));
    if guess != Never {
        offer(sheet.layout(rows.doubted(guess), cut, Never));
    }
}

#[inline(never)]
fn without_blank_sides(sheet: &Sheet<'_>, rows: Rows, separator: Symbol) -> Cut {
    let facts = sheet.measure(rows);
    Cut::fields(separator, facts.blank_left.least(), facts.blank_right.least())
}

/// Tab-separated rows that end in no tab. An editor may have trimmed their last empty cells.
fn offer_trimmed(sheet: &Sheet<'_>, offer: Offer<'_>) {
    for rows in edges::choices(sheet) {
        let (facts, edges) = (sheet.measure(rows), (rows.top, rows.bottom));
        let (is_even, longest) = (facts.fields.is_same(), facts.fields.most());
        let is_indented =
            (edges.0 == Edge::Kept || edges.1 == Edge::Kept) && facts.first_field.most() >= INDENT;
        let Some(rows) =
            edges::doubted(sheet, rows, &facts, is_even, is_even).filter(|_| !is_indented)
        else {
            continue;
        };
        // Each line of a board that is indented by a tab looks like two cells.
        let doubtful = match is_even {
            true if longest > 2 || facts.has_inner_tab => Never,
            false if longest > 2 && edges == (Edge::Row, Edge::Row) => UnlessSquare(Doubt::Trimmed),
            _ => Always(Doubt::Trimmed),
        };
        offer(sheet.layout(rows, Cut::Tabs { width: longest }, doubtful));
        let width = sheet.options.width.unwrap_or(3);
        if width > longest && !sheet.is_flat(rows) {
            offer(sheet.layout(rows, Cut::Tabs { width }, Always(Doubt::Trimmed)));
        }
    }
}
