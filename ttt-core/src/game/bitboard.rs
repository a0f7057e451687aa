use core::iter;

use super::runs::{self, Packing};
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
    pub(super) const PACKING: Packing = if Self::IS_SMALL { Packing::Bytes } else { Packing::Rows };
    const WHOLE_ROW: u32 = u32::MAX >> (32 - W);

    pub(crate) const NONE: Self = Self([0; H]);
    const ALL: Self = Self::from_rows(&[Self::WHOLE_ROW; H]);

    pub(crate) const fn from_rows(rows: &[u32]) -> Self {
        let (mut marks, mut row) = (Self::NONE, 0);
        while row < H {
            let (word, shift) = place_of_row(Self::IS_SMALL, row);
            marks.0[word] |= rows[row] << shift;
            row += 1;
        }
        marks
    }

    #[inline]
    pub(super) const fn add(&mut self, square: Square) {
        let (word, bit) = Self::place_of(square);
        self.0[word] |= bit;
    }

    /// Marks an empty square, or empties a marked one.
    #[inline]
    pub(super) const fn toggle(&mut self, square: Square) {
        let (word, bit) = Self::place_of(square);
        self.0[word] ^= bit;
    }

    /// The word that holds a square, and its bit.
    #[inline]
    const fn place_of(square: Square) -> (usize, u32) {
        let (word, shift) = place_of_row(Self::IS_SMALL, square.row as usize);
        (word, 1 << (shift as u8 | square.col))
    }

    /// Swaps two players' marks. Like `copy`, it touches only the words in use.
    #[inline]
    pub(super) const fn swap([one, other]: &mut [Self; 2]) {
        let mut word = 0;
        while word < Self::WORDS {
            (one.0[word], other.0[word]) = (other.0[word], one.0[word]);
            word += 1;
        }
    }

    /// A copy that reads only the words in use. A plain one would bring `memcpy` into firmware.
    #[inline]
    pub(super) const fn copy(&self) -> Self {
        let (mut copy, mut word) = (Self::NONE, 0);
        while word < Self::WORDS {
            copy.0[word] = self.0[word];
            word += 1;
        }
        copy
    }

    /// The words in use.
    #[inline]
    pub(super) const fn words(&mut self) -> &mut [u32] {
        self.0.split_at_mut(Self::WORDS).0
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
        let (word, bit) = Self::place_of(square);
        self.0[word] & bit != 0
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
        runs::any(self.0.split_at(Self::WORDS).0, k, Self::PACKING)
    }

    /// Those of the `free` squares where one more mark makes a run.
    pub(super) fn winning_squares(&self, free: &Self, k: usize) -> Self {
        let mut squares = Self::NONE;
        for word in 0..Self::WORDS {
            squares.0[word] =
                runs::gaps(&self.0[..Self::WORDS], k, word, Self::PACKING) & free.0[word];
        }
        squares
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0[..Self::WORDS].iter().all(|&word| word == 0)
    }

    /// The number of marks, or else some number above 1.
    pub(super) fn count_up_to_two(&self) -> u32 {
        let count =
            |word: &u32| u32::from(*word != 0) + u32::from(word & word.wrapping_sub(1) != 0);
        self.0[..Self::WORDS].iter().map(count).sum()
    }

    /// Whether the two players hold every square.
    #[inline]
    pub(super) const fn fill_the_board([one, other]: &[Self; 2]) -> bool {
        let mut word = 0;
        while word < Self::WORDS && one.0[word] | other.0[word] == Self::ALL.0[word] {
            word += 1;
        }
        word == Self::WORDS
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
            let bit = bits.trailing_zeros() as u8;
            bits &= bits - 1;
            Some(if Self::IS_SMALL {
                Square::new(bit / 8, bit % 8)
            } else {
                Square::new(word as u8, bit)
            })
        })
    }
}
