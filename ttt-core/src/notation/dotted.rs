//! The usual case, read in one pass with no search for a layout: `X`, `O` and `.`, in rows that
//! either line breaks or slashes end, or nine in one row.

use super::build::Options;
use super::scan::TextSlice;
use crate::basics::limits::{MAX_LINE_BYTES, MAX_LINES, MAX_SIDE};
use crate::basics::{Player, Square};
use crate::game::grid::Grid;

/// Fills the grid and returns `true` if the text is such a board. Anything else, a mistake
/// included, is left to the layouts, which give the same board for all that is read here.
pub(crate) fn read(text: TextSlice<'_>, options: &Options, grid: &mut Grid) -> bool {
    let bytes = text.bytes();
    if text.source.alphabet.marks.is_some() || bytes.len() > MAX_LINE_BYTES {
        return false;
    }
    let mut rows = bytes;
    while let [b' ' | b'\n' | b'\r', rest @ ..] | [rest @ .., b' ' | b'\n' | b'\r'] = rows {
        rows = rest;
    }
    // More blank lines than this may be past the limit.
    if bytes.len() - rows.len() >= MAX_LINES - MAX_SIDE {
        return false;
    }
    grid.reset();
    let (mut row, mut col, mut index) = (0, 0, 0);
    let (mut row_end, mut has_dot, mut has_space) = (0, false, false);
    while index < rows.len() {
        match rows[index] {
            cell @ (b'X' | b'O' | b'.') if col < MAX_SIDE && row < MAX_SIDE => {
                match Player::with_symbol(cell as char) {
                    Some(player) => grid.put(Square::new(row as u8, col as u8), player),
                    None => has_dot = true,
                }
                col += 1;
            }
            b' ' => has_space = true,
            b'\r' if rows[index + 1] == b'\n' => {}
            end @ (b'\n' | b'/') if row == 0 || (end == row_end && col == grid.width) => {
                (grid.width, row_end, row, col) = (col, end, row + 1, 0);
            }
            _ => return false,
        }
        index += 1;
    }
    if row == 0 && col == 9 {
        grid.fold_first_row(3);
        (row, col) = (2, 3);
    }
    grid.height = row + 1;
    // Spaces in an oblong board may be the gap between two boards side by side.
    let is_clear = has_dot && row > 0 && col == grid.width && (!has_space || col == grid.height);
    let is_as_stated =
        options.width.unwrap_or(col) == col && options.height.unwrap_or(row + 1) == row + 1;
    is_clear && is_as_stated
}
