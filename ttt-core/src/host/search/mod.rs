//! The searches behind `solve!` and `strategy!`.

mod peeling;
mod position;
mod solve;
mod symmetry;
mod tabulate;

pub use position::OverBudget;
pub use solve::{Solved, solve};
pub use tabulate::{Table, tabulate};
