//! The searches behind `solve!` and `strategy!`. A program gets only their results.

mod budget;
mod moves;
mod node;
mod peeling;
mod proof;
mod solve;
mod symmetry;
mod tabulate;
#[cfg(test)]
mod tests;

pub use budget::Budget;
pub(super) use budget::Stop;
pub use solve::{Solved, solve};
pub use tabulate::{StrategyTable, tabulate};
