//! The macros that search for best play.

mod puzzles;
mod search;

pub use puzzles::PUZZLES;
pub use search::{SOLVE, STRATEGY};
