//! The reader alone, for grids whose size is not known to the compiler, or that are not legal.

use ttt::__host::{Case, Grid, Reader};
use ttt::{Error, Player, Rules};

use super::reference::Plain;

pub fn read(text: &str, rules: Rules) -> Option<Plain> {
    Reader::new(&rules, Case::Either, &mut |_| {}).text(text).as_ref().map(plain)
}

/// Every error that a macro would give for the text.
pub fn errors(text: &str, rules: Rules) -> Vec<Error> {
    let mut errors = Vec::new();
    Reader::new(&rules, Case::Either, &mut |error| errors.push(error)).text(text);
    errors
}

pub fn read_pack(text: &str, rules: Rules) -> (Vec<Plain>, Vec<Error>) {
    let (mut boards, mut errors) = (Vec::new(), Vec::new());
    Reader::new(&rules, Case::Either, &mut |error| errors.push(error))
        .pack(text, &mut |grid, _| boards.push(plain(&grid)));
    (boards, errors)
}

fn plain(grid: &Grid) -> Plain {
    let cell = |index: usize| {
        [Player::X, Player::O]
            .into_iter()
            .find(|&player| grid.rows(player)[index / grid.width] >> (index % grid.width) & 1 == 1)
    };
    Plain {
        cells: (0..grid.width * grid.height).map(cell).collect(),
        ..Plain::empty(grid.width, grid.height, 3)
    }
}
