use alloc::boxed::Box;
use alloc::string::String;

use crate::basics::{Player, Square};
use crate::game::grid::Grid;
use crate::game::runs::Walk;

/// The grid as indented lines of text, with the cells of any runs of `k` in brackets.
pub(in crate::host) fn draw(grid: &Grid, k: Option<usize>) -> Box<str> {
    let mut in_runs = Grid::empty(grid.width, grid.height);
    for player in [Player::X, Player::O] {
        let mut walk = Walk::START;
        while let Some(k) = k
            && let Some(run) = walk.next(grid.rows(player), k)
        {
            (0..k).for_each(|step| in_runs.put(run.square(step), player));
        }
    }
    with_brackets(grid, &in_runs)
}

/// The same with one cell in brackets.
pub(super) fn draw_with_cell(grid: &Grid, square: Square) -> Box<str> {
    let mut marked = Grid::empty(grid.width, grid.height);
    marked.put(square, Player::X);
    with_brackets(grid, &marked)
}

fn with_brackets(grid: &Grid, marked: &Grid) -> Box<str> {
    let mut text = String::new();
    for row in 0..grid.height as u8 {
        text.push_str("\n  ");
        for square in (0..grid.width as u8).map(|col| Square::new(row, col)) {
            let symbol = Player::symbol(grid.cell(square));
            text.extend(match marked.cell(square) {
                Some(_) => ['[', symbol, ']'],
                None => [' ', symbol, ' '],
            });
        }
        text.truncate(text.trim_end().len());
    }
    text.into()
}
