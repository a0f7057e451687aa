//! The macros: each parses its input, calls the engine, and emits the answer as a constant.

mod board;
mod boards;
mod dependencies;
mod entry;
mod messages;
mod packs;
mod position;
mod positions;
mod puzzles;
mod runs;
mod solve;
mod strategy;
mod text_stats;
mod texts;
mod values;

pub use board::BOARD;
pub use messages::MESSAGES;
pub use position::POSITION;
pub use positions::POSITIONS;
pub use puzzles::PUZZLES;
pub use runs::RUNS;
pub use solve::SOLVE;
pub use strategy::STRATEGY;
pub use text_stats::TEXT_STATS;
pub use texts::TEXT;
