use super::key::{Balance, WEIGHTS};
use super::xor_table;
use crate::basics::Square;
use crate::game::bitboard::Bitboard;
use crate::game::{Board, Status};

/// A best move for every unfinished position that can follow from one board, for either player and
/// after any mistake. `strategy!` makes one; a lookup never searches.
///
/// ```
/// # use ttt_macros::strategy;
/// # use ttt_core::{Board, Square, Strategy};
/// static PERFECT: Strategy<3, 3> = strategy!(".../.../...");
///
/// let board: Board<3, 3> = "X../.../...".parse()?;
/// assert_eq!(PERFECT.best_move(&board), Some(Square::new(1, 1)));
/// # Ok::<(), ttt_core::Error>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg(feature = "solver")]
pub struct Strategy<const W: usize, const H: usize, const K: usize = 3> {
    /// The marks of the starter and of the other player on the board that the table was made from.
    root: [Bitboard<W, H>; 2],
    seed: u32,
    table: &'static [u8],
}

impl<const W: usize, const H: usize, const K: usize> Strategy<W, H, K> {
    #[doc(hidden)]
    #[must_use]
    pub const fn __from_parts(root: [&[u32]; 2], seed: u32, table: &'static [u8]) -> Self {
        Self { root: [Bitboard::from_rows(root[0]), Bitboard::from_rows(root[1])], seed, table }
    }

    /// A best move for the player to move.
    ///
    /// It is `None` when the game is over, and for a board that the table does not cover.
    #[must_use]
    #[inline]
    pub fn best_move(&self, board: &Board<W, H, K>) -> Option<Square> {
        // The table stores no keys, so first check that it covers this board. A board with no run
        // follows from the root exactly when it has all the root's marks.
        let [first, second] = board.sides_by_starter();
        if board.status() != Status::Ongoing
            || !first.has_all(&self.root[0])
            || !second.has_all(&self.root[1])
        {
            return None;
        }
        let (mut weights, mut balance) = ([[0; W]; H], Balance::new(W, H));
        for (row, weights) in weights.iter_mut().enumerate() {
            let (mut first, mut second) = (first.row(row), second.row(row));
            for (col, weight) in weights.iter_mut().enumerate() {
                *weight = WEIGHTS[0] * (first & 1) as u8 + WEIGHTS[1] * (second & 1) as u8;
                (first, second) = (first >> 1, second >> 1);
                balance.add(row, col, *weight);
            }
        }
        let orientation = balance.orientation();
        let key = orientation.key(weights.as_flattened())?;
        let rank = xor_table::get(self.table, self.seed, key, W * H)?;
        Some(Square::nth(orientation.index_of(rank), W))
    }

    /// The bytes that this value and its table take together.
    #[must_use]
    pub const fn size_in_bytes(&self) -> usize {
        size_of::<Self>() + self.table.len()
    }
}
