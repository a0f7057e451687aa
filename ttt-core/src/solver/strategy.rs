use super::key::Orientation;
use super::xor_table;
use crate::{Board, Square, Status};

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
pub struct Strategy<const W: usize, const H: usize, const K: usize = 3> {
    /// The marks of the starter and of the other player on the board that the table was made from.
    root: [[u32; H]; 2],
    seed: u32,
    table: &'static [u8],
}

impl<const W: usize, const H: usize, const K: usize> Strategy<W, H, K> {
    #[doc(hidden)]
    #[must_use]
    pub const fn __from_parts(root: [[u32; H]; 2], seed: u32, table: &'static [u8]) -> Self {
        Self { root, seed, table }
    }

    /// A best move for the player to move.
    ///
    /// It is `None` when the game is over, and for a board that the table does not cover.
    #[must_use]
    #[inline]
    pub fn best_move(&self, board: &Board<W, H, K>) -> Option<Square> {
        // The table has no keys, so it cannot tell a stranger. This test is exact: a board with no
        // run follows from the root just when it has all the root's marks.
        let mut rows = self
            .root
            .as_flattened()
            .iter()
            .zip(board.sides.as_flattened());
        if board.status != Status::Ongoing || rows.any(|(root, row)| root & !row != 0) {
            return None;
        }
        let sides = [&board.sides[0][..], &board.sides[1][..]];
        let orientation = Orientation::of(sides, W);
        let cell = xor_table::get(self.table, self.seed, orientation.key(sides), W * H)?;
        Some(orientation.square(cell))
    }

    /// The bytes that this value and its table take together.
    #[must_use]
    pub const fn size_in_bytes(&self) -> usize {
        size_of::<Self>() + self.table.len()
    }
}
