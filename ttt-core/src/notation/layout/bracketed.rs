//! Lists of cells: `["X", null, "O"]`, `[ 1  0 -1]` or `[X][ ][O]`.

use super::cut::Cut;
use super::doubtful::Doubtful::{Always, Never};
use super::offer::Offer;
use super::rows::{Kind, LineClass};
use super::sheet::Sheet;
use crate::error::{Doubt, Mistake, Problem};
use crate::notation::scan::{Symbol, TextSlice};

#[inline(never)]
pub(super) fn offer(sheet: &Sheet<'_>, offer: Offer<'_>) -> Result<(), Mistake> {
    let lines = &sheet.classify(&|_, _| LineClass::of(Kind::Cells));
    let sheet = &Sheet { separator: Some(Symbol::Comma), lines, ..*sheet };
    let rows = sheet.body()?;
    let (facts, symbols) = (sheet.measure(rows), sheet.scan.symbols);
    // Go prints the strings "X", " " and "O" as `[X   O]`, and Java as `[X,  , O]`.
    let may_hide_cells = !symbols.shows_empty_cells() && !symbols.has(Symbol::Quote);
    let (cut, doubtful) = if symbols.has(Symbol::Open) {
        // Cells have brackets of their own, which may hold a comma: `[X][ ]` or `Some(X,)`.
        (Cut::Items, Never)
    } else if symbols.has(Symbol::Comma) {
        // `{:#?}` prints a comma and a line break after the last item.
        let has_final_comma =
            !facts.has_last_field && (!may_hide_cells || facts.last_field.least() > 2);
        (Cut::fields(Symbol::Comma, 0, has_final_comma.into()), Never)
    } else if symbols.has(Symbol::Quote) || sheet.scan.text.source.alphabet.marks.is_some() {
        (Cut::Items, Never)
    } else if let Some(dots) = { sheet.scan.lines }.find_map(ellipsis) {
        return Err(dots.mistake(Problem::Abridged));
    } else {
        let is_full = facts.are_spaced() && facts.indent.most() == 0 && !facts.is_padded;
        (Cut::Visible, Always(Doubt::Padding).unless(!may_hide_cells || is_full))
    };
    offer(sheet.layout(rows, cut, doubtful));
    Ok(())
}

/// The `...` of `[X . ... . O]`, where all other items are single cells.
fn ellipsis(row: TextSlice<'_>) -> Option<TextSlice<'_>> {
    let dots = row.items().find(|item| item.bytes() == b"...")?;
    (row.visible_count() == row.items().count() + 2 && dots.end < row.trim().end).then_some(dots)
}
