use core::fmt;

use super::size::Size;
use super::square::Square;

/// A move as a list has it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum ListedMove {
    /// `b2`: the column from 0, and the row from 1 at the bottom.
    Name { col: u8, row: u16 },
    /// `(1, 1)`: as in a `Square`.
    Pair { row: u16, col: u16 },
}

impl ListedMove {
    /// Its square, if a board of this size has one.
    pub(crate) fn square(self, Size { width, height }: Size) -> Option<Square> {
        let (row, col) = match self {
            Self::Name { col, row } => (u16::from(height).checked_sub(row)?, col.into()),
            Self::Pair { row, col } => (row, col),
        };
        (row < height.into() && col < width.into()).then_some(Square::new(row as u8, col as u8))
    }
}

impl fmt::Display for ListedMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Name { col, row } => write!(f, "{}{row}", char::from(b'a' + col)),
            Self::Pair { row, col } => write!(f, "({row}, {col})"),
        }
    }
}
