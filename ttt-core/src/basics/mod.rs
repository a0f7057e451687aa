//! What every other module speaks of: players, squares, sizes, a user's marks and limits.

pub(crate) mod limits;
mod listed_move;
mod player;
mod size;
mod square;
mod word;

pub(crate) use listed_move::ListedMove;
pub use player::Player;
pub(crate) use size::Size;
pub use square::Square;
pub(crate) use word::Word;
