//! A mistake in a board as a macro words it, with the helps that only a macro can give.

use alloc::format;
use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;

use super::drawing::draw;
use super::fixture::{Fixture, Gives};
use super::gravity;
use super::options::{FIRST, GRAVITY, HEIGHT, K, LEGAL, MARKS, WIDTH};
use crate::basics::Player;
use crate::error::{ErrorKind, Mistake, Problem};
use crate::game::grid::Grid;
use crate::host::diagnostic::{Diagnostic, Location, in_words};
use crate::host::option::OptionName;
use crate::notation::pipeline::{CLASSIC_K, Pipeline};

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
        let problem = mistake.problem;
        let (cause, usual) = in_words(mistake, self.pipeline.alphabet.marks, None);
        let at = if is_about_k(problem) { Location::Option(K.name) } else { at };
        let mut error =
            Diagnostic::with_fixes(at, cause, self.fixes(problem, usual, grid, has_runs));
        if is_impossible(problem) {
            let k =
                self.pipeline.k(grid.size()).filter(|_| problem.kind() == ErrorKind::PlayAfterWin);
            error.drawing = draw(grid, k);
        }
        with_dependencies(error.of_kind(problem.kind()))
    }

    /// The helps for a problem, of which `usual` is the one that `Rules` gives too.
    fn fixes(&self, problem: Problem, usual: String, grid: &Grid, has_runs: bool) -> Vec<String> {
        match problem {
            Problem::PlayAfterWin { .. } => {
                let fixes = match self.other_starter(grid) {
                    Some(other) => {
                        vec![format!("if {other} started, give `first = {other}`"), usual]
                    }
                    None => vec![usual],
                };
                self.fixture.fixes_for_impossible(fixes, has_runs)
            }
            _ if is_impossible(problem) => self.fixture.fixes_for_impossible(vec![usual], has_runs),
            Problem::MissingK { legal_with: [Some(_), _], .. } => match self.other_starter(grid) {
                Some(other) => vec![
                    usual,
                    format!(
                        "if 3 in a row win and {other} started, the board is right: give `k = 3` and `first = {other}`"
                    ),
                ],
                None => vec![usual],
            },
            Problem::ListOfMoves if self.fixture.gives == Gives::Runs => {
                vec!["write the position as a grid, or check the game with `board!`".into()]
            }
            Problem::UnknownSymbol { .. } => vec![usual, SEVERAL_SYMBOLS.into()],
            _ => vec![usual],
        }
    }

    /// The player who is not `first`, if a game that they started reaches the grid.
    fn other_starter(&self, grid: &Grid) -> Option<Player> {
        let (k, other) =
            (self.pipeline.k(grid.size()).unwrap_or(CLASSIC_K), self.pipeline.first.opponent());
        let state = grid.clone().judge(k, other).ok()?;
        let has_order = || {
            gravity::check_stacked(grid).is_ok()
                && gravity::check_order(grid, state, (k, other), self.fixture).is_ok()
        };
        (!self.fixture.gravity || has_order()).then_some(other)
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
