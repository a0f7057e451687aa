//! Rows with nothing between their cells but, perhaps, spaces.

use super::alphabet::{Seen, Symbol};
use super::cells::Cells;
use super::rows::{Ends, Rows};
use super::span::Span;
use super::{ruling, spaces};
use crate::Error;

pub(super) fn read(
    rows: &mut Rows<'_>,
    mut seen: Seen,
    cells: &mut Cells<'_, '_>,
) -> Result<(), Error> {
    if matches!(rows.ends, Ends::Lines | Ends::Bars)
        && ruling::drop_from_plain_rows(rows, cells.width())
    {
        seen = rows.symbols_seen();
    }
    if !seen.has(Symbol::Empty) {
        return spaces::read(rows, cells);
    }
    rows.drop_margins(Span::is_blank)?;
    read_padded(rows, cells)
}

/// Reads rows whose spaces are only padding.
pub(super) fn read_padded(rows: &Rows<'_>, cells: &mut Cells<'_, '_>) -> Result<(), Error> {
    if rows.is_flat() {
        cells.wrap(rows.get(0).visible().count(), rows.get(0).trim().range())?;
    }
    rows.iter()
        .try_for_each(|row| cells.row(row, &mut row.visible()))
}
