//! What a call says about its positions, beyond the `Rules` for reading them.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::budget::Budget;
use super::drawing::draw;
use super::options::{BUDGET, CORNERS, FIRST, GRAVITY, HEIGHT, K, LEGAL, MARKS, TO_MOVE, WIDTH};
use crate::basics::Player;
use crate::game::grid::Grid;
use crate::game::{State, Status};
use crate::host::diagnostic::{Diagnostic, Diagnostics, Location};
use crate::notation::Rules;

/// The default asks for a legal position that is written as a grid.
#[derive(Default)]
pub struct Fixture {
    /// The input is `moves`.
    pub has_moves: bool,
    /// The option `marks`, in place of that of the `Rules`. Each entry has at least one symbol.
    pub marks: Option<[Vec<String>; 3]>,
    /// The option `corners`.
    pub corners: Option<String>,
    /// The option `to_move`.
    pub to_move: Option<Player>,
    /// The call has `legal = false`.
    pub takes_any_grid: bool,
    /// The option `gravity`.
    pub gravity: bool,
    /// The option `budget`, if it is given and the macro has no search of its own.
    pub budget: Option<Budget>,
    /// What the call makes of each position.
    pub gives: Gives,
}

/// What a call makes of a position.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Gives {
    /// A `State`.
    #[default]
    State,
    /// The `Runs` of any grid.
    Runs,
    /// A `Board`, though with `into` it could give cells.
    Board,
    /// The cells of `into`.
    Cells,
    /// What the solver finds.
    Solution,
}

impl Fixture {
    /// Adds an error for each option that does not go with the others.
    pub(super) fn validate(&self, rules: &Rules, errors: &mut Diagnostics) {
        let mut refuse = |name, cause: &str, fix: &str| {
            // An option whose value is wrong only seems to be missing.
            let depends_on: &[_] = match name {
                _ if name == BUDGET.name => &[GRAVITY.name],
                _ if name == GRAVITY.name => &[K.name, WIDTH.name, HEIGHT.name],
                _ => &[],
            };
            errors.add(|| {
                Diagnostic::new(Location::Option(name), cause, fix).depending_on(depends_on)
            });
        };
        if self.has_moves && rules.marks.is_some() {
            refuse(
                MARKS.name,
                "`marks` has no use with `moves`, which names squares",
                "leave it out",
            );
        }
        if self.corners.is_some() && !self.has_moves {
            let cause = "`corners` names the squares of a move list, and there is no `moves`";
            refuse(CORNERS.name, cause, "give the list as `moves = …`, or leave `corners` out");
        }
        if self.takes_any_grid && (self.has_moves || self.to_move.is_some()) {
            let other = if self.has_moves { "moves" } else { "to_move" };
            let cause =
                format!("`legal = false` does not go with `{other}`, which needs a real game");
            refuse(LEGAL.name, &cause, "leave one of them out");
        } else if self.takes_any_grid && self.gives != Gives::Cells {
            let cause = "`legal = false` needs `into`, because a `Board` is always legal";
            refuse(
                LEGAL.name,
                cause,
                "add your own values for X, O and an empty cell, as in `into = [1, -1, 0]`",
            );
        }
        if self.budget.is_some() && !self.gravity {
            let cause = "`budget` has no use here without `gravity`, since nothing is searched";
            refuse(BUDGET.name, cause, "leave it out");
        }
        let (cause, fix) = match self.gives {
            _ if !self.gravity => return,
            Gives::Board => (
                "`gravity` needs `into`, because a `Board` plays without gravity",
                "add your own values for X, O and an empty cell, as in `into = [1, 2, 0]`, or use `board!`",
            ),
            Gives::Solution => (
                "the solver plays without `gravity`",
                "leave it out, or check the position with `board!`",
            ),
            _ if self.has_moves && (rules.width.is_none() || rules.height.is_none()) => (
                "a list of moves with `gravity` needs both `width` and `height`",
                "give the number of columns as `width`, and the number of rows as `height`",
            ),
            _ if rules.k.is_some() || self.takes_any_grid => return,
            _ => (
                "`gravity` needs `k`, the marks in a row that win",
                "for Connect Four, give `k = 4`",
            ),
        };
        refuse(GRAVITY.name, cause, fix);
    }

    /// The helps for a grid that no game reaches: its own `fixes`, and then what else to try. `has_runs`
    /// says whether `runs!` takes it.
    pub(super) fn fixes_for_impossible(
        &self,
        mut fixes: Vec<String>,
        has_runs: bool,
    ) -> Vec<String> {
        let any_grid = match self.gives {
            Gives::Cells => "to take any grid, possible or not, give `legal = false`",
            Gives::Board => {
                "to take any grid, possible or not, give `into = [x, o, empty]` and `legal = false`"
            }
            _ => {
                "`position!` with `into = [x, o, empty]` and `legal = false` gives the cells of any grid, possible or not"
            }
        };
        let may_want_runs = matches!(self.gives, Gives::State | Gives::Solution)
            && !self.gravity
            && self.to_move.is_none();
        fixes.push(any_grid.into());
        if has_runs && may_want_runs {
            fixes.push("`runs!` counts the runs on any grid".into());
        }
        fixes
    }

    /// Checks a legal position against `to_move`.
    pub(super) fn check_turn(&self, grid: &Grid, state: State, k: usize) -> Result<(), Diagnostic> {
        let Some(wanted) = self.to_move.filter(|&wanted| state.to_move() != Some(wanted)) else {
            return Ok(());
        };
        let (truth, other_fix) = match state.status() {
            Status::Win(winner) => (format!("the game is over: {winner} has won"), String::new()),
            Status::Draw => ("the game is over: it is a draw".into(), String::new()),
            Status::Ongoing => (
                format!("it is {}'s turn", wanted.opponent()),
                match state.moves() % 2 {
                    0 => format!(", or give `first = {wanted}` if {wanted} started"),
                    _ => String::new(),
                },
            ),
        };
        let cause = format!("`to_move` is {wanted}, but {truth}");
        let error = Diagnostic::new(
            Location::Board,
            cause,
            format!("correct the position or `to_move`{other_fix}"),
        );
        Err(Diagnostic { drawing: draw(grid, Some(k)), ..error }.depending_on(&[
            MARKS.name,
            FIRST.name,
            K.name,
            TO_MOVE.name,
            CORNERS.name,
            GRAVITY.name,
        ]))
    }
}
