//! The game: runs, which positions are legal, and a board to play on.

pub(crate) mod ascii;
pub(crate) mod bitboard;
mod board;
mod bytes;
pub(crate) mod grid;
mod legality;
mod lookahead;
mod outlook;
pub(crate) mod packed;
mod print;
pub(crate) mod runs;
mod state;
mod suggestions;

pub use board::Board;
pub use outlook::Outlook;
pub use runs::{Runs, count_runs};
pub use state::{State, Status};
