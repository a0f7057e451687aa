//! The macros that search for best play.

mod puzzles;
mod search;
#[cfg_attr(not(feature = "display"), path = "plain_titles.rs")]
mod titles;

pub use puzzles::PUZZLES;
pub use search::{SOLVE, STRATEGY};
