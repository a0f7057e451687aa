use core::fmt;

/// A cell's place, counted from 0 at the top left. Squares are ordered as they are read.
///
/// `Display` is for people, and counts from 1 as all messages do.
///
/// ```
/// use ttt_core::Square;
///
/// assert!(Square::new(0, 2) < Square::new(1, 0));
/// assert_eq!(Square::new(0, 2).to_string(), "row 1, column 3");
/// ```
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Square {
    /// The row, from the top.
    pub row: u8,
    /// The column, from the left.
    pub col: u8,
}

impl Square {
    /// The square in this row and column.
    #[must_use]
    #[inline]
    pub const fn new(row: u8, col: u8) -> Self {
        Self { row, col }
    }

    /// The next square in reading order. It is less code than `nth`, which divides.
    #[inline]
    pub(crate) const fn next(self, width: usize) -> Self {
        if self.col as usize + 1 < width {
            Self::new(self.row, self.col + 1)
        } else {
            Self::new(self.row + 1, 0)
        }
    }

    /// The square with this number in reading order.
    #[inline]
    pub(crate) const fn nth(index: usize, width: usize) -> Self {
        Self::new((index / width) as u8, (index % width) as u8)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (row, col) = (u16::from(self.row) + 1, u16::from(self.col) + 1);
        write!(f, "row {row}, column {col}")
    }
}
