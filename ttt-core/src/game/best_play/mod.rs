//! The results of best play that a program keeps. The searches that find them are in `host`.

pub(crate) mod key;
pub(crate) mod puzzle;
mod solution;
mod strategy;
pub(crate) mod xor_table;

pub use puzzle::Puzzle;
pub use solution::Solution;
pub use strategy::Strategy;
