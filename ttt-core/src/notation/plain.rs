//! Rows with nothing between their cells but, perhaps, spaces.

use super::alphabet::{Seen, Symbol};
use super::cells::Cells;
use super::rows::{Ends, Rows};
use super::ruling;
use super::spaces::{self, Layout};
use super::span::Span;
use crate::Error;

pub(super) fn read(
    rows: &mut Rows<'_>,
    mut seen: Seen,
    cells: &mut Cells<'_, '_>,
) -> Result<(), Error> {
    if matches!(rows.ends, Ends::Lines | Ends::Bars)
        && (seen.has_dash() || seen.has(Symbol::Ruling))
        && let Some(unruled) = ruling::drop_from_plain_rows(rows, cells.width())
    {
        *rows = unruled;
        seen = rows.seen();
    }
    let layout = if seen.has(Symbol::Empty) {
        rows.drop_margins(&Span::is_blank)?;
        Layout::Padded
    } else {
        spaces::layout(rows, cells.width(), cells.in_pack())?
    };
    if rows.is_flat() {
        let line = rows.get(0);
        match layout {
            Layout::Padded => cells.wrap(line.visible(), line.trim().range())?,
            _ => cells.wrap(line.length(), line.range())?,
        }
    }
    for row in rows.iter() {
        let mut rest = row;
        if let Layout::Columns { first, step, width } = layout {
            for col in 0..width {
                let token = rest.nth(if col == 0 { first } else { step - 1 });
                cells.cell(token, token.map_or(row.range(), |token| token.range()))?;
            }
        } else {
            while let Some(token) =
                if let Layout::Padded = layout { rest.next_visible() } else { rest.next() }
            {
                cells.cell(Some(token), token.range())?;
            }
        }
        cells.end_row(row.range())?;
    }
    Ok(())
}
