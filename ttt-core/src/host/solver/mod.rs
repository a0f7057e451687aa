//! The searches behind `solve!`, `puzzles!` and `strategy!`. A program gets only their results.

mod moves;
mod node;
pub mod options;
mod peeling;
mod proof;
mod puzzles;
mod solve;
mod symmetry;
mod tabulate;
#[cfg(test)]
mod tests;

pub use puzzles::{PuzzleRules, SolvedPuzzle, TitleCheck, WinIn, puzzles};
pub use solve::{Solved, solve};
pub use tabulate::{StrategyTable, tabulate};
