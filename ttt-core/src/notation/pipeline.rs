//! The steps from rules and an input to a judged position: validate, read, fit and judge.
//!
//! Each step reports all its mistakes. A macro shows them all, and `Rules` keeps the first.

use super::build::{Case, Options, Report};
use super::rules::Rules;
use super::scan::{Alphabet, marks};
use crate::basics::limits::MAX_SIDE;
use crate::basics::{Player, Size};
use crate::error::Problem;
use crate::game::grid::Grid;
use crate::game::{Runs, State};

/// A board in some form, such as a text or a list of cells.
pub(crate) trait ReadGrid {
    /// Fills the grid and returns `true`, or else reports each mistake.
    fn read_grid(&self, options: &Options, grid: &mut Grid, report: Report<'_>) -> bool;
}

/// Rules that are known to be valid.
#[derive(Clone, Copy)]
pub(crate) struct Pipeline {
    pub k: usize,
    pub first: Player,
    pub alphabet: Alphabet,
    pub options: Options,
    /// The size that the board must have, as its type or its pack says.
    pub size: Option<Size>,
}

impl Pipeline {
    /// Validates the rules. An invalid option gets its default, so that the board is still checked.
    pub(crate) fn new(mut rules: Rules, report: Report<'_>) -> Self {
        if !(2..=MAX_SIDE).contains(&rules.k) {
            report(Problem::KOutOfRange { k: rules.k }.anywhere());
            rules.k = Rules::new().k;
        }
        if let Some(width) = rules.width.take_if(|width| !(1..=MAX_SIDE).contains(width)) {
            report(Problem::WidthOutOfRange { width }.anywhere());
        }
        if let Some(height) = rules.height.take_if(|height| !(1..=MAX_SIDE).contains(height)) {
            report(Problem::HeightOutOfRange { height }.anywhere());
        }
        if let Some(Err(problem)) = rules.marks.as_ref().map(marks::validate) {
            report(problem.anywhere());
            rules.marks = None;
        }
        let Rules { k, first, marks, width, height } = rules;
        let options = Options { width, height, case: Case::Either, is_in_pack: false };
        Self { k, first, alphabet: Alphabet::new(marks), options, size: None }
    }

    /// Reads a position into the grid, and gives its state.
    pub(crate) fn state(
        &self,
        input: &(impl ReadGrid + ?Sized),
        grid: &mut Grid,
        report: Report<'_>,
    ) -> Option<State> {
        let Self { k, first, options, size, .. } = *self;
        if !input.read_grid(&options, grid, report) || !has_size(grid, size, report) {
            return None;
        }
        // The turn order is worth checking even if `k` does not fit.
        let fits = fits(grid, k, report);
        grid.judge(k, first).map_err(report).ok().filter(|_| fits)
    }

    /// Reads any grid, and counts its runs.
    pub(crate) fn runs(
        &self,
        input: &(impl ReadGrid + ?Sized),
        grid: &mut Grid,
        report: Report<'_>,
    ) -> Option<Runs> {
        let options = Options { case: Case::Upper, ..self.options };
        let is_sound = input.read_grid(&options, grid, report) && fits(grid, self.k, report);
        is_sound.then(|| grid.runs(self.k))
    }
}

pub(crate) fn has_size(grid: &Grid, wanted: Option<Size>, report: Report<'_>) -> bool {
    let found = grid.size();
    let Some(wanted) = wanted.filter(|&wanted| wanted != found) else {
        return true;
    };
    report(Problem::WrongSize { found, wanted }.anywhere());
    false
}

/// Whether a run of `k` fits on the grid.
fn fits(grid: &Grid, k: usize, report: Report<'_>) -> bool {
    let size = grid.size();
    if k > size.longer_side() {
        report(Problem::KDoesNotFit { k, size }.anywhere());
    }
    k <= size.longer_side()
}
