//! A mistake in a board as a macro words it, with the helps that only a macro can give.

use alloc::string::String;

use super::drawing::draw;
use super::fixture::{Fixture, Gives};
use super::options::{FIRST, GRAVITY, HEIGHT, K, LEGAL, MARKS, WIDTH};
use crate::error::{ErrorKind, Mistake, Problem};
use crate::game::grid::Grid;
use crate::host::diagnostic::{Diagnostic, Location};
use crate::host::option::OptionName;
use crate::notation::pipeline::Pipeline;

/// Words mistakes for a call with these options.
pub(super) struct Describer<'c> {
    pub pipeline: &'c Pipeline,
    pub fixture: &'c Fixture,
}

impl Describer<'_> {
    /// A mistake in a grid, in words. `has_runs` says whether `runs!` takes the grid.
    pub(super) fn describe(
        &self,
        mistake: Mistake,
        at: Location,
        grid: &Grid,
        has_runs: bool,
    ) -> Diagnostic {
        let (problem, k) = (mistake.problem, self.pipeline.k(grid.size()));
        let mut error = Diagnostic::of(mistake, self.pipeline.alphabet.marks, at);
        match problem {
            _ if is_about_k(problem) => error.location = Location::Option(K.name),
            _ if is_impossible(problem) => {
                error.drawing = draw(grid, k.filter(|_| problem.kind() == ErrorKind::PlayAfterWin));
                error.fixes.extend(self.fixture.fix_for_impossible(has_runs).map(String::from));
            }
            Problem::ListOfMoves if self.fixture.gives == Gives::Runs => {
                error.fixes[0] =
                    "write the position as a grid, or check the game with `board!`".into();
            }
            Problem::UnknownSymbol { .. } => error.fixes.push(SEVERAL_SYMBOLS.into()),
            _ => {}
        }
        with_dependencies(error)
    }
}

const SEVERAL_SYMBOLS: &str =
    "a cell may have several symbols, as in `marks = [x, o, [empty, another]]`";

/// Names the options that could have caused a mistake in a board, if they are wrong.
pub(super) fn with_dependencies(error: Diagnostic) -> Diagnostic {
    let options: &[OptionName] = match error.kind {
        Some(ErrorKind::WrongStarter) => &[MARKS.name, LEGAL.name, FIRST.name],
        Some(ErrorKind::MovedTwice) => &[MARKS.name, LEGAL.name],
        Some(ErrorKind::PlayAfterWin) => {
            &[MARKS.name, LEGAL.name, FIRST.name, K.name, GRAVITY.name]
        }
        Some(ErrorKind::InvalidOption) => {
            &[MARKS.name, LEGAL.name, K.name, GRAVITY.name, WIDTH.name, HEIGHT.name]
        }
        Some(ErrorKind::Ambiguous | ErrorKind::WrongSize) => &[MARKS.name, WIDTH.name, HEIGHT.name],
        _ => &[MARKS.name],
    };
    error.depending_on(options)
}

/// Whether the problem is that no game reaches the position.
pub(super) fn is_impossible(problem: Problem) -> bool {
    use ErrorKind::{MovedTwice, PlayAfterWin, WrongStarter};
    matches!(problem.kind(), WrongStarter | MovedTwice | PlayAfterWin)
}

/// Whether the problem is that a board of this size needs another `k`.
pub(super) fn is_about_k(problem: Problem) -> bool {
    matches!(problem, Problem::KDoesNotFit { .. } | Problem::MissingK { .. })
}
