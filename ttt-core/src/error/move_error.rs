use core::fmt;

use crate::basics::Square;

/// Why [`Board::play`](crate::Board::play) refused a move.
///
/// ```
/// use ttt_core::{Board, MoveError, Square};
///
/// let square = Square::new(3, 0);
/// assert_eq!(Board::<3, 3>::new().play(square), Err(MoveError::OffBoard(square)));
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum MoveError {
    /// The game has been won or drawn.
    GameOver,
    /// The board has no such square.
    OffBoard(Square),
    /// The square already holds a mark.
    Taken(Square),
}

impl fmt::Display for MoveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::GameOver => f.write_str("the game is over; start a new one"),
            Self::OffBoard(square) => write!(f, "{square} is off the board; choose a square on it"),
            Self::Taken(square) => write!(f, "{square} is taken; choose an empty square"),
        }
    }
}

impl core::error::Error for MoveError {}
