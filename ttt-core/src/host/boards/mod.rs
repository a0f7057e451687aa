//! Boards in the compiler: token grids, packs, move lists and gravity.

mod backslash;
pub(super) mod budget;
mod checker;
mod corners;
mod describe;
pub(super) mod drawing;
mod fixture;
mod game;
mod gravity;
mod input;
mod lookup;
pub mod options;
mod pack;
mod position;
mod surroundings;
#[cfg(test)]
mod tests;

pub use budget::Budget;
pub use checker::{Checker, split_marks};
pub use fixture::{Fixture, Gives};
pub use input::{GridToken, Input};
pub use position::Position;
