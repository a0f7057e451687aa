//! A board on a wire: exactly `X../.O./...`, with nothing to infer.

use super::bitboard::Bitboard;
use super::board::Board;
use crate::basics::{Player, Size, Square};
use crate::error::{Error, Problem};

impl<const W: usize, const H: usize, const K: usize> Board<W, H, K> {
    /// Reads exactly what [`Board::ascii`] writes, in a game that `first` started.
    ///
    /// It takes a small part of the flash and the stack that `str::parse` does.
    ///
    /// # Errors
    ///
    /// When the text is anything but `H` rows of `W` cells, each `X`, `O` or `.`, with a `/` between
    /// every two rows; or when no game reaches the position. A final line break is an error too.
    ///
    /// # Examples
    ///
    /// ```
    /// use ttt_core::{Board, Player};
    ///
    /// let board = Board::<3, 3>::from_ascii(b"X../.O./...", Player::X)?;
    /// assert!(board.ascii().eq(*b"X../.O./..."));
    /// assert!(Board::<3, 3>::from_ascii(b"x../.o./...", Player::X).is_err());
    /// # Ok::<(), ttt_core::Error>(())
    /// ```
    pub const fn from_ascii(text: &[u8], first: Player) -> Result<Self, Error> {
        let (mut x, mut o) = (Bitboard::NONE, Bitboard::NONE);
        match read_marks(text, &mut x, &mut o) {
            Ok(()) => Self::from_marks(&mut x, &mut o, first),
            Err(index) => Err(error_at::<W, H>(text, index)),
        }
    }

    /// The bytes of `X../.O./...`: the cells row by row, with a `/` between every two rows.
    ///
    /// They do not say who started, which [`Board::first`] does.
    pub fn ascii(&self) -> impl Iterator<Item = u8> + use<W, H, K> {
        let ([next, last], player) = (&self.sides, self.next_player());
        let (next, last) = (next.copy(), last.copy());
        (0..(W + 1) * H - 1).map(move |index| match Square::nth(index, W + 1) {
            Square { col, .. } if usize::from(col) == W => b'/',
            square if next.has(square) => Player::symbol(Some(player)) as u8,
            square => Player::symbol(last.has(square).then_some(player.opponent())) as u8,
        })
    }
}

/// Adds the marks of such a text to empty bitboards, or else gives the first byte that is wrong.
pub(crate) const fn read_marks<const W: usize, const H: usize>(
    text: &[u8],
    x: &mut Bitboard<W, H>,
    o: &mut Bitboard<W, H>,
) -> Result<(), usize> {
    let (length, mut index) = ((W + 1) * H - 1, 0);
    while index < length && index < text.len() {
        let square = Square::nth(index, W + 1);
        match (text[index], square.col as usize == W) {
            (b'X', false) => x.toggle(square),
            (b'O', false) => o.toggle(square),
            (b'.', false) | (b'/', true) => {}
            _ => return Err(index),
        }
        index += 1;
    }
    if text.len() == length { Ok(()) } else { Err(index) }
}

/// The error for a text that is right up to this byte.
#[inline(never)]
pub(crate) const fn error_at<const W: usize, const H: usize>(text: &[u8], index: usize) -> Error {
    let square = Square::nth(index, W + 1);
    let found = if index < text.len() { Some(text[index]) } else { None };
    let mistake = match found {
        Some(byte) if byte != b'/' && (square.col as usize) < W => {
            Problem::NotAsciiCell { byte }.on(square)
        }
        _ => Problem::NotAsciiShape { found, size: Size::new(W, H) }.anywhere(),
    };
    Error::on_one_line(mistake, index)
}
