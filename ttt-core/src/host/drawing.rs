use alloc::format;
use alloc::string::String;

use crate::basics::{Player, Square};
use crate::game::grid::Grid;
use crate::game::runs::Walk;

/// The grid as indented lines of text, with the cells of any runs of `k` in brackets.
pub(super) fn draw(grid: &Grid, k: Option<usize>) -> String {
    let mut in_runs = Grid::empty(grid.width, grid.height);
    for player in [Player::X, Player::O] {
        let mut walk = Walk::START;
        while let Some(k) = k
            && let Some(run) = walk.next(grid.rows(player), k)
        {
            for step in 0..k {
                in_runs.put(run.square(step), player);
            }
        }
    }
    let mut text = String::new();
    for row in 0..grid.height as u8 {
        text.push_str("\n  ");
        for col in 0..grid.width as u8 {
            let square = Square::new(row, col);
            let symbol = Player::symbol(grid.cell(square));
            text += &match in_runs.cell(square) {
                Some(_) => format!("[{symbol}]"),
                None => format!(" {symbol} "),
            };
        }
        text.truncate(text.trim_end().len());
    }
    text
}
