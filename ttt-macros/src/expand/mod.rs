//! The macros: each parses its input, calls the engine, and emits the answer as a constant.

mod boards;
mod call;
mod dependencies;
mod entry;
#[cfg(feature = "__translations")]
mod messages;
#[cfg(not(feature = "__translations"))]
mod no_messages;
mod packs;
mod setup;
#[cfg(test)]
mod tests;
mod texts;
mod values;

pub use boards::{BOARD, POSITION, RUNS, SOLVE, STRATEGY};
#[cfg(feature = "__translations")]
pub use messages::messages;
#[cfg(not(feature = "__translations"))]
pub use no_messages::messages;
pub use packs::{POSITIONS, PUZZLES};
pub use texts::{TEXT, TEXT_STATS};
