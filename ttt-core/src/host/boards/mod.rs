//! Boards in the compiler: token grids, packs, puzzles and the search.

mod checker;
mod corners;
mod drawing;
mod fixture;
mod game;
mod gravity;
mod input;
mod lookup;
pub mod options;
mod pack;
mod position;
mod puzzles;
mod search;
#[cfg(test)]
mod tests;

pub use checker::{Checker, refuse_move_list, split_marks};
pub use fixture::{Fixture, Gives};
pub use input::{GridToken, Input};
pub use position::Position;
pub use puzzles::{PuzzleRules, SolvedPuzzle, WinIn, puzzles};
pub use search::{Budget, Solved, StrategyTable, solve, tabulate};
