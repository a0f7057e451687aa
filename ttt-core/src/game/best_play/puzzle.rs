use super::solution::Solution;
use crate::basics::{Player, Square};
use crate::game::Board;

/// A board of a pack, with its title and its solution. `puzzles!` makes an array of them.
///
/// ```
/// # use ttt_macros::puzzles;
/// # use ttt_core::{Puzzle, Square};
/// static PACK: &[Puzzle<3, 3>] = &puzzles!("# Block and fork\nX.O/.O./..X", win_in = 2);
///
/// assert_eq!(PACK[0].title(), "Block and fork");
/// assert_eq!(PACK[0].board().state().moves(), 4);
/// assert_eq!(PACK[0].solution().best_moves(), [Square::new(2, 0)]);
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg(feature = "solver")]
pub struct Puzzle<const W: usize, const H: usize, const K: usize = 3> {
    title: &'static str,
    board: Board<W, H, K>,
    solution: Solution,
}

/// Squares from a byte for each row and column. rustc checks bytes far sooner than expressions.
pub const fn squares<const N: usize>(bytes: &[u8]) -> [Square; N] {
    let (mut squares, mut index) = ([Square::new(0, 0); N], 0);
    while index < N {
        squares[index] = Square { row: bytes[2 * index], col: bytes[2 * index + 1] };
        index += 1;
    }
    squares
}

/// A winner is packed as its index here.
pub(crate) const WINNERS: [Option<Player>; 3] = [None, Some(Player::X), Some(Player::O)];

impl<const W: usize, const H: usize, const K: usize> Puzzle<W, H, K> {
    /// The comment line just above the board, without its `#` and the spaces around it, in Unicode
    /// NFC. It is empty if that line is no comment.
    #[must_use]
    pub const fn title(&self) -> &'static str {
        self.title
    }

    /// The position to play from.
    #[must_use]
    pub const fn board(&self) -> Board<W, H, K> {
        self.board
    }

    /// How it ends with best play.
    #[must_use]
    pub const fn solution(&self) -> Solution {
        self.solution
    }

    /// The titles and the best moves of all the puzzles run together. A record is four
    /// little-endian `u32`s: the winner, the plies, the best moves and the bytes of the title.
    #[doc(hidden)]
    #[must_use]
    pub const fn __unpack<const N: usize>(
        boards: &[Board<W, H, K>; N],
        records: &[u8],
        mut titles: &'static str,
        mut best_moves: &'static [Square],
    ) -> [Self; N] {
        let blank =
            Self { title: "", board: boards[0], solution: Solution::__from_parts(None, 0, &[]) };
        let (mut puzzles, words, mut index) = ([blank; N], records.as_chunks().0, 0);
        while index < N {
            let [winner, plies, move_count, title_bytes] = words.as_chunks().0[index];
            let (title, own_moves);
            (title, titles) = titles.split_at(u32::from_le_bytes(title_bytes) as usize);
            (own_moves, best_moves) = best_moves.split_at(u32::from_le_bytes(move_count) as usize);
            let (winner, plies) = (WINNERS[winner[0] as usize], u32::from_le_bytes(plies) as u16);
            let solution = Solution::__from_parts(winner, plies, own_moves);
            puzzles[index] = Self { title, board: boards[index], solution };
            index += 1;
        }
        puzzles
    }
}
