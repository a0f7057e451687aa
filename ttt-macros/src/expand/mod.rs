//! The macros: each reads its input, asks the engine, and writes the answer as a constant.

mod board;
pub mod call;
mod game;
mod position;
mod positions;
mod runs;
mod solve;
mod strategy;
mod text_stats;
mod values;

pub use board::BOARD;
pub use position::POSITION;
pub use positions::POSITIONS;
pub use runs::RUNS;
pub use solve::SOLVE;
pub use strategy::STRATEGY;
pub use text_stats::TEXT_STATS;
