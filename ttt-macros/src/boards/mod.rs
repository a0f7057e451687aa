//! The macros that check boards. Each sets up the engine, calls it, and writes its answer as a constant.

mod cells;
pub mod constants;
mod input;
mod into;
pub mod options;
pub mod packs;
pub mod single;

pub use packs::POSITIONS;
pub use single::{BOARD, POSITION, RUNS};
