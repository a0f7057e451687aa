//! The symmetries of a grid. Each is three bits: flip the rows, flip the columns, and transpose.

use alloc::vec::Vec;

use crate::basics::Square;
use crate::game::grid::Grid;

/// Those that leave the grid as it is. The first is the identity.
pub(super) fn of(grid: &Grid) -> Vec<usize> {
    let holds = |&symmetry: &usize| {
        grid.squares().all(|square| grid.cell(square) == grid.cell(image(grid, symmetry, square)))
    };
    (0..if grid.width == grid.height { 8 } else { 4 }).filter(holds).collect()
}

pub(super) fn image(grid: &Grid, symmetry: usize, Square { mut row, mut col }: Square) -> Square {
    if symmetry & 1 != 0 {
        row = grid.height as u8 - 1 - row;
    }
    if symmetry & 2 != 0 {
        col = grid.width as u8 - 1 - col;
    }
    if symmetry & 4 != 0 { Square::new(col, row) } else { Square::new(row, col) }
}
