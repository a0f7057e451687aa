//! Boards as programs and people print them are read right or refused. The cases are model-labelled.

mod brackets;
mod corners;
mod doubts;
mod edges;
mod foreign;
mod labels;
mod marks;
pub(crate) mod printed;
mod printers;
mod rivals;
mod round_trip;
pub(crate) mod styles;

use super::Rules;
use super::pipeline::{Pipeline, ReadGrid};
use super::scan::Source;
use crate::basics::Player;
use crate::error::{Caller, Error, ErrorKind};
use crate::game::grid::Grid;
use crate::reference::Plain;

impl Plain {
    /// Cells at random, with anything from few marks to no empty cell.
    fn random(width: usize, height: usize, k: usize, rng: &mut fastrand::Rng) -> Self {
        let density = rng.f32() * 1.2;
        let cell =
            |_| (rng.f32() < density).then(|| if rng.bool() { Player::X } else { Player::O });
        Self { cells: (0..width * height).map(cell).collect(), ..Self::empty(width, height, k) }
    }
}

/// The reader alone, since these grids need not be legal: the grid, or else every error.
fn read_all(text: &str, rules: Rules) -> Result<Plain, Vec<Error>> {
    let (mut errors, mut grid) = (Vec::new(), Grid::empty(0, 0));
    let report =
        &mut |mistake| errors.push(Error::in_text(mistake, Caller::Rules, text, rules.marks));
    let pipeline = Pipeline::new(rules, report);
    let is_read =
        Source::new(text, pipeline.alphabet).read_grid(&pipeline.options, &mut grid, report);
    assert_eq!(is_read, errors.is_empty(), "{text:?}");
    if is_read { Ok(plain(&grid)) } else { Err(errors) }
}

pub(crate) fn read(text: &str, rules: Rules) -> Option<Plain> {
    read_all(text, rules).ok()
}

fn errors(text: &str, rules: Rules) -> Vec<Error> {
    read_all(text, rules).err().unwrap_or_default()
}

pub(crate) fn plain(grid: &Grid) -> Plain {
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

/// The cells that a text reads as, in the form `X../.O./...`.
fn cells(text: &str, rules: Rules) -> Option<String> {
    read(text, rules).map(|plain| plain.text().trim_end_matches('/').to_owned())
}

#[track_caller]
fn assert_all_read(rules: Rules, expected: &str, texts: &[&str]) {
    for text in texts {
        assert_eq!(cells(text, rules).as_deref(), Some(expected), "{:?}\n{text}", rules.runs(text));
    }
}

/// Each text gives exactly one error, of this kind and with this phrase.
#[track_caller]
fn assert_all_refused(rules: Rules, kind: ErrorKind, phrase: &str, texts: &[&str]) {
    for text in texts {
        let errors = errors(text, rules);
        let is_expected =
            |error: &Error| error.kind() == kind && error.to_string().contains(phrase);
        let messages: Vec<_> = errors.iter().map(ToString::to_string).collect();
        assert!(matches!(&errors[..], [error] if is_expected(error)), "{messages:#?}\n{text}");
    }
}
