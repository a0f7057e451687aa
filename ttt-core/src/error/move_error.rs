use core::fmt;

use crate::basics::Square;

/// Why [`Board::play`](crate::Board::play) or [`Board::undo`](crate::Board::undo) refused a move.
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
    /// The square holds no mark that could have been the last move.
    NotLastMove(Square),
}

impl fmt::Display for MoveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::GameOver => f.write_str("the game is over; start a new one"),
            Self::OffBoard(square) => write!(f, "{square} is off the board; choose a square on it"),
            Self::Taken(square) => write!(f, "{square} is taken; choose an empty square"),
            Self::NotLastMove(square) => write!(
                f,
                "{square} was not the last move; choose a mark of the player who moved last, and after a win one that lies in every run"
            ),
        }
    }
}

impl core::error::Error for MoveError {}
