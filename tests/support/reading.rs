//! The reader alone, for grids whose size is not known to the compiler, or that are not legal.

use ttt::__host::{Case, Reader};
use ttt::{Player, Rules};

use super::reference::Plain;

pub fn read(text: &str, rules: Rules) -> Option<Plain> {
    let grid = Reader::new(&rules, Case::Either, &mut |_| {}).text(text)?;
    let cell = |index: usize| {
        [Player::X, Player::O]
            .into_iter()
            .find(|&player| grid.rows(player)[index / grid.width] >> (index % grid.width) & 1 == 1)
    };
    Some(Plain {
        cells: (0..grid.width * grid.height).map(cell).collect(),
        ..Plain::empty(grid.width, grid.height, 3)
    })
}
