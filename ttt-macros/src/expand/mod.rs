//! The macros: each parses its input, calls the engine, and emits the answer as a constant.

mod boards;
mod call;
mod dependencies;
mod entry;
mod messages;
mod packs;
mod setup;
#[cfg(test)]
mod tests;
mod texts;
mod values;

pub use boards::{BOARD, POSITION, RUNS, SOLVE, STRATEGY};
pub use messages::MESSAGES;
pub use packs::{POSITIONS, PUZZLES};
pub use texts::{TEXT, TEXT_STATS};
