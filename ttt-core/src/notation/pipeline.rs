//! The steps from rules and an input to a judged position: validate, read, fit and judge.
//!
//! Each step reports all its mistakes. A macro shows them all, and `Rules` keeps the first.

use super::build::{Case, Options, Report};
use super::rules::Rules;
use super::scan::Alphabet;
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

/// The `k` of the two classic exercises.
pub(crate) const CLASSIC_K: usize = 3;

/// Rules that are known to be valid.
#[derive(Clone, Copy)]
pub(crate) struct Pipeline {
    k: Option<u8>,
    pub first: Player,
    pub alphabet: Alphabet<'static>,
    pub options: Options,
    /// The size that the board must have, as its type or its pack says.
    pub size: Option<Size>,
}

impl Pipeline {
    /// Validates the rules. An invalid option is left out, so that the board is still checked.
    pub(crate) fn new(mut rules: Rules, report: Report<'_>) -> Self {
        if let Some(k) = rules.k.take_if(|k| !(2..=MAX_SIDE).contains(k)) {
            report(Problem::KOutOfRange { k }.anywhere());
        }
        if let Some(width) = rules.width.take_if(|width| !(1..=MAX_SIDE).contains(width)) {
            report(Problem::WidthOutOfRange { width }.anywhere());
        }
        if let Some(height) = rules.height.take_if(|height| !(1..=MAX_SIDE).contains(height)) {
            report(Problem::HeightOutOfRange { height }.anywhere());
        }
        let Rules { k, first, marks, width, height } = rules;
        let mut alphabet = Alphabet::USUAL;
        match marks.map(|marks| Alphabet::new(marks, &[])) {
            Some(Ok(own)) => alphabet = own,
            Some(Err(problem)) => report(problem.anywhere()),
            None => {}
        }
        let options = Options {
            width,
            height,
            case: Case::Either,
            is_in_pack: false,
            has_rivals: true,
            has_typed_size: false,
        };
        Self { k: k.map(|k| k as u8), first, alphabet, options, size: None }
    }

    /// The marks in a row that win on a board of this size. Only the classic sizes have a default.
    pub(crate) fn k(&self, size: Size) -> Option<usize> {
        let is_classic = size.width == size.height && matches!(size.width, 3 | 4);
        self.k.map(usize::from).or(is_classic.then_some(CLASSIC_K))
    }

    /// Reads a position into the grid, and gives its state.
    pub(crate) fn state(
        &self,
        input: &(impl ReadGrid + ?Sized),
        grid: &mut Grid,
        report: Report<'_>,
    ) -> Option<State> {
        let is_read = input.read_grid(&self.options, grid, report);
        if is_read && has_size(grid, self.size, report) { self.judge(grid, report) } else { None }
    }

    #[inline(never)] // So that its locals are not on the stack while the reader runs.
    fn judge(&self, grid: &mut Grid, report: Report<'_>) -> Option<State> {
        let (size, k) = (grid.size(), self.k(grid.size()));
        let judged = grid.judge(k.unwrap_or(CLASSIC_K), self.first);
        let Some(k) = k else {
            // A row may be missing, so this is the only mistake to report.
            let legal_with = match judged.map_err(|mistake| mistake.problem) {
                Err(Problem::PlayAfterWin { legal_with, .. }) => legal_with,
                _ => [None; 2],
            };
            report(Problem::MissingK { size, legal_with }.anywhere());
            return None;
        };
        // The turn order is worth checking even if `k` does not fit.
        let fits = fits(size, k, report);
        judged.map_err(report).ok().filter(|_| fits)
    }

    /// Reads any grid, and counts its runs.
    pub(crate) fn runs(
        &self,
        input: &(impl ReadGrid + ?Sized),
        grid: &mut Grid,
        report: Report<'_>,
    ) -> Option<Runs> {
        let options = Options { case: Case::Upper, ..self.options };
        let size = input.read_grid(&options, grid, report).then(|| grid.size())?;
        let Some(k) = self.k(size) else {
            report(Problem::MissingK { size, legal_with: [None; 2] }.anywhere());
            return None;
        };
        fits(size, k, report).then(|| grid.runs(k))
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

/// Whether a run of `k` fits on a board of this size.
fn fits(size: Size, k: usize, report: Report<'_>) -> bool {
    if k > size.longer_side() {
        report(Problem::KDoesNotFit { k, size }.anywhere());
    }
    k <= size.longer_side()
}
