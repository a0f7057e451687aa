//! Playing a list of moves.

pub(crate) mod list;

use core::ops::Range;

use list::MoveList;

use super::{Board, Status};
use crate::basics::{ListedMove, Player, Size, Square};
use crate::error::{Caller, Error, Mistake, MoveError, Problem};

impl<const W: usize, const H: usize, const K: usize> Board<W, H, K> {
    /// The position after a list of moves, in a game that `first` started.
    ///
    /// A move is a name such as `b2`, whose row 1 is the bottom row. Or it is a pair such as `(1, 1)`,
    /// the row and the column of a [`Square`].
    ///
    /// # Errors
    ///
    /// When the text is no such list, or a move is off the board, taken, or made after the game ended.
    ///
    /// # Examples
    ///
    /// ```
    /// use ttt_core::{Board, Player};
    ///
    /// let board = Board::<3, 3>::from_moves("b2 a1 c3", Player::X)?;
    /// assert_eq!(board, "..X/.X./O..".parse()?);
    /// assert_eq!(board, Board::from_moves("[[1, 1], [2, 0], [0, 2]]", Player::X)?);
    /// # Ok::<(), ttt_core::Error>(())
    /// ```
    pub fn from_moves(text: &str, first: Player) -> Result<Self, Error> {
        let () = Self::HAS_ITS_K;
        let mut board = Self::empty(first);
        match replay(|| MoveList::new(text), Size::new(W, H), first, |square| board.play(square)) {
            Ok(()) => Ok(board),
            Err(mistake) => Err(Error::in_text(mistake, Caller::Constructor, text, None)),
        }
    }
}

/// Hands each move of a list to `play`, and stops at the first mistake.
pub(crate) fn replay<I: Iterator<Item = Result<(ListedMove, Range<usize>), Mistake>>>(
    moves: impl Fn() -> I,
    size: Size,
    first: Player,
    mut play: impl FnMut(Square) -> Result<Status, MoveError>,
) -> Result<(), Mistake> {
    let mut status = Status::Ongoing;
    for (number, found) in (1..).zip(moves()) {
        let (listed, place) = found?;
        let square = listed.square(size);
        let problem = match (square.map(&mut play), status) {
            (Some(Ok(after)), _) => {
                status = after;
                continue;
            }
            (None, _) => Problem::MoveOffBoard { number, listed, size },
            (_, Status::Win(winner)) => Problem::MoveAfterWin { number, listed, winner },
            // After a draw, too, the square is taken.
            _ => {
                let before = moves().flatten().take_while(|&(other, _)| other != listed);
                let earlier = before.count() as u16 + 1;
                let by = if earlier % 2 == 1 { first } else { first.opponent() };
                Problem::MoveTaken { number, listed, by, earlier }
            }
        };
        return Err(Mistake { square, ..problem.at(place) });
    }
    Ok(())
}

/// Whether a text that is no board is a list of moves. `X0` is likelier a typo than a name.
pub(crate) fn is_move_list(text: &str) -> bool {
    let is_move = |found| !matches!(found, Err(_) | Ok((ListedMove::Name { row: 0, .. }, _)));
    MoveList::new(text).next().is_some() && MoveList::new(text).all(is_move)
}

/// Whether a text starts as an SGF record does, or as the moves of one: `(;GM[4]` or `;B[hh]`.
pub(crate) fn is_sgf(mut text: &[u8]) -> bool {
    while let [b'(' | b';' | b' ' | b'\t' | b'\r' | b'\n', rest @ ..] = text {
        text = rest;
    }
    matches!(text, [b'B' | b'W', b'[', ..] | [b'A'..=b'Z', b'A'..=b'Z', b'[', ..])
}
