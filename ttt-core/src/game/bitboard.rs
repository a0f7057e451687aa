use core::iter;

use super::runs;
use crate::basics::Square;

/// One player's marks on a board, as bits.
///
/// A small board has all its rows in the first word, a byte to each, so that a move changes one
/// word. Any other has a word to each row. Stable Rust cannot size the array to suit.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(crate) struct Bitboard<const W: usize, const H: usize>(pub(super) [u32; H]);

/// Whether a board's rows fit in one word. The top bit of each byte stays clear,
/// so that no run wraps from one row to the next.
pub(crate) const fn is_small(width: usize, height: usize) -> bool {
    width < 8 && height <= 4
}

/// The word that holds a row, and the row's first bit.
#[inline]
pub(crate) const fn place_of_row(is_small: bool, row: usize) -> (usize, usize) {
    if is_small { (0, 8 * row) } else { (row, 0) }
}

impl<const W: usize, const H: usize> Bitboard<W, H> {
    const IS_SMALL: bool = is_small(W, H);
    pub(super) const WORDS: usize = if Self::IS_SMALL { 1 } else { H };
    const WHOLE_ROW: u32 = u32::MAX >> (32 - W);

    pub(crate) const NONE: Self = Self([0; H]);
    const ALL: Self = Self::from_rows(&[Self::WHOLE_ROW; H]);

    pub(crate) const fn from_rows(rows: &[u32]) -> Self {
        let (mut marks, mut row) = (Self::NONE, 0);
        while row < H {
            marks.add(row, rows[row]);
            row += 1;
        }
        marks
    }

    /// Marks these columns of a row.
    #[inline]
    pub(crate) const fn add(&mut self, row: usize, columns: u32) {
        let (word, shift) = place_of_row(Self::IS_SMALL, row);
        self.0[word] |= columns << shift;
    }

    /// The marked columns of a row.
    #[inline]
    pub(crate) const fn row(&self, row: usize) -> u32 {
        let (word, shift) = place_of_row(Self::IS_SMALL, row);
        (self.0[word] >> shift) & Self::WHOLE_ROW
    }

    pub(crate) const fn rows(&self) -> [u32; H] {
        let (mut rows, mut row) = ([0; H], 0);
        while row < H {
            rows[row] = self.row(row);
            row += 1;
        }
        rows
    }

    #[inline]
    pub(crate) const fn has(&self, square: Square) -> bool {
        let (word, shift) = place_of_row(Self::IS_SMALL, square.row as usize);
        self.0[word] & (1 << square.col << shift) != 0
    }

    #[inline]
    pub(crate) fn has_all(&self, other: &Self) -> bool {
        let mut missing = 0;
        for word in 0..Self::WORDS {
            missing |= other.0[word] & !self.0[word];
        }
        missing == 0
    }

    #[inline]
    pub(crate) const fn has_run(&self, k: usize) -> bool {
        if Self::IS_SMALL { runs::any_in_bytes(self.0[0], k) } else { runs::any(&self.0, k) }
    }

    /// The squares that neither player holds.
    #[inline]
    pub(crate) fn free([one, other]: &[Self; 2]) -> Self {
        let mut free = Self::ALL;
        for word in 0..Self::WORDS {
            free.0[word] &= !(one.0[word] | other.0[word]);
        }
        free
    }

    /// The marked squares, in reading order.
    #[inline]
    pub(crate) fn squares(self) -> impl Iterator<Item = Square> {
        let (mut word, mut bits) = (0, self.0[0]);
        iter::from_fn(move || {
            while bits == 0 {
                bits = *self.0[..Self::WORDS].get(word + 1)?;
                word += 1;
            }
            let bit = bits.trailing_zeros() as usize;
            bits &= bits - 1;
            Some(Square::nth(32 * word + bit, if Self::IS_SMALL { 8 } else { 32 }))
        })
    }
}
