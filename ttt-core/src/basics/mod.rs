//! What every other module speaks of: the players, the squares and the limits.

pub(crate) mod limits;
mod player;
mod square;

pub use player::Player;
pub use square::Square;
