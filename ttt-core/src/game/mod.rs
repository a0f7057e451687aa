//! The game: runs, which positions are legal, a board to play on, move lists, and what a program keeps of a search.

pub(crate) mod ascii;
#[cfg(feature = "solver")]
pub(crate) mod best_play;
pub(crate) mod bitboard;
mod board;
pub(crate) mod bytes;
pub(crate) mod grid;
pub(crate) mod legality;
mod lookahead;
pub(crate) mod moves;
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
