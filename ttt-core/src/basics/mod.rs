//! What every other module speaks of: players, squares, sizes and limits.

pub(crate) mod limits;
mod player;
mod size;
mod square;

pub use player::Player;
pub(crate) use size::Size;
pub use square::Square;
