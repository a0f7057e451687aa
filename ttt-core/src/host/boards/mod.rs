//! Boards in the compiler: token grids, packs, puzzles and the search.

mod checker;
mod drawing;
mod input;
mod lookup;
pub mod options;
mod pack;
mod position;
mod puzzles;
mod search;

pub use checker::{Checker, refuse_move_list, split_marks};
pub use input::{GridToken, Input};
pub use position::Position;
pub use puzzles::{PuzzleRules, SolvedPuzzle, WinIn, puzzles};
pub use search::{Budget, Solved, StrategyTable, solve, tabulate};
