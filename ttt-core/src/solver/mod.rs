//! Best play. The search runs only inside the compiler; a program gets its results.

mod key;
#[cfg(feature = "__host")]
mod position;
#[cfg(feature = "__host")]
mod search;
mod solution;
mod strategy;
#[cfg(feature = "__host")]
mod symmetry;
#[cfg(feature = "__host")]
mod tabulate;
mod xor_table;

#[cfg(feature = "__host")]
pub use {
    position::OverBudget,
    search::{Solved, solve},
    tabulate::{Table, tabulate},
};
pub use {solution::Solution, strategy::Strategy};
