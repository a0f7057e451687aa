//! A board as a device saves it. `docs/playing.md` states the format, which never changes.

use super::bitboard::Bitboard;
use super::board::Board;
use crate::basics::{Player, Size, Square};
use crate::error::{Caller, Error, Problem};

const VERSION: u8 = 1;

/// The version, and two bytes for the size, `k` and the starter.
const HEADER_BYTES: usize = 3;
const CHECKSUM_BYTES: usize = 2;

impl<const W: usize, const H: usize, const K: usize> Board<W, H, K> {
    /// The length of what [`Board::to_bytes`] gives: 5, and one for every four cells.
    pub const BYTES: usize = HEADER_BYTES + (W * H).div_ceil(4) + CHECKSUM_BYTES;

    /// From the lowest bit: `W - 1`, `H - 1` and `K - 1`, in five bits each. The top bit is the starter.
    const GAME: u16 = ((W - 1) | (H - 1) << 5 | (K - 1) << 10) as u16;

    /// The board for an EEPROM or a file: a format version, the size, `K`, the starter, two bits for
    /// each cell and a checksum. Every later release reads it.
    ///
    /// ```
    /// use ttt_core::Board;
    ///
    /// let board: Board<3, 3> = "X../.O./...".parse()?;
    /// let saved: [u8; Board::<3, 3>::BYTES] = board.to_bytes();
    /// assert_eq!((saved.len(), Board::from_bytes(&saved)), (8, Ok(board)));
    /// # Ok::<(), ttt_core::Error>(())
    /// ```
    ///
    /// Any length but [`Board::BYTES`] does not compile:
    ///
    /// ```compile_fail,E0080
    /// let saved: [u8; 9] = ttt_core::Board::<3, 3>::new().to_bytes();
    /// ```
    #[must_use]
    pub const fn to_bytes<const N: usize>(&self) -> [u8; N] {
        const { assert!(N == Self::BYTES, "the array's length must be `Board::<W, H, K>::BYTES`") };
        let mut bytes = [0; N];
        bytes[0] = VERSION;
        [bytes[1], bytes[2]] = (Self::GAME | (self.first as u16) << 15).to_le_bytes();
        let mut index = 0;
        while index < W * H {
            if let Some(player) = self.get(Square::nth(index, W)) {
                bytes[HEADER_BYTES + index / 4] |= (player as u8 + 1) << (index % 4 * 2);
            }
            index += 1;
        }
        [bytes[N - 2], bytes[N - 1]] = crc(bytes.split_at(N - CHECKSUM_BYTES).0).to_be_bytes();
        bytes
    }

    /// Reads what [`Board::to_bytes`] gave.
    ///
    /// # Errors
    ///
    /// | When | Its kind |
    /// |---|---|
    /// | The memory is blank: all `0x00` or all `0xFF` | `Empty` |
    /// | The length is wrong, or the board has another size or `K` | `WrongSize` |
    /// | The checksum is wrong, or the format is a later release's | `Damaged` |
    /// | No game reaches the position | As for `check` |
    ///
    /// # Examples
    ///
    /// ```
    /// use ttt_core::{Board, ErrorKind};
    ///
    /// let erased = [0xff; Board::<3, 3>::BYTES];
    /// assert_eq!(Board::<3, 3>::from_bytes(&erased).unwrap_err().kind(), ErrorKind::Empty);
    /// ```
    pub const fn from_bytes(bytes: &[u8]) -> Result<Self, Error> {
        let (mut x, mut o) = (Bitboard::NONE, Bitboard::NONE);
        let problem = match Self::check_frame(bytes) {
            Ok(()) if Self::read_cells(bytes.split_at(HEADER_BYTES).1, &mut x, &mut o) => {
                let first = if bytes[2] >> 7 == 0 { Player::X } else { Player::O };
                return Self::from_marks(&mut x, &mut o, first);
            }
            Ok(()) => Problem::Damaged,
            Err(problem) => problem,
        };
        Err(Error::new(problem.anywhere(), Caller::Constructor))
    }

    /// Adds the marks to empty bitboards. It returns `false` for bits that `to_bytes` never writes.
    const fn read_cells(cells: &[u8], x: &mut Bitboard<W, H>, o: &mut Bitboard<W, H>) -> bool {
        let (mut index, mut square) = (0, Square::new(0, 0));
        while index < (W * H).next_multiple_of(4) {
            match cells[index / 4] >> (index % 4 * 2) & 3 {
                0 => {}
                code @ (1 | 2) if index < W * H => {
                    if code == 1 { &mut *x } else { &mut *o }.toggle(square)
                }
                _ => return false,
            }
            (index, square) = (index + 1, square.next(W));
        }
        true
    }

    /// Checks all but the cells. The header is believed only if the checksum is right.
    const fn check_frame(bytes: &[u8]) -> Result<(), Problem> {
        // Bytes that end in their own CRC have a CRC of 0.
        let is_intact = crc(bytes) == 0;
        Err(match *bytes {
            _ if is_blank(bytes) => Problem::BlankMemory,
            [version, _, _, _, _, ..] if is_intact && version != VERSION => {
                Problem::UnknownVersion { version }
            }
            [_, low, high, _, _, ..]
                if is_intact && u16::from_le_bytes([low, high]) & 0x7fff != Self::GAME =>
            {
                let game = u16::from_le_bytes([low, high]) as usize;
                let size = Size::new((game & 31) + 1, (game >> 5 & 31) + 1);
                Problem::OtherGame { size, k: (game >> 10 & 31) as u8 + 1 }
            }
            _ if bytes.len() != Self::BYTES => {
                Problem::WrongLength { found: bytes.len(), wanted: Self::BYTES as u16 }
            }
            _ if !is_intact => Problem::Damaged,
            _ => return Ok(()),
        })
    }
}

const fn is_blank(bytes: &[u8]) -> bool {
    let [first @ (0x00 | 0xff), ..] = *bytes else { return false };
    let mut index = 0;
    while index < bytes.len() && bytes[index] == first {
        index += 1;
    }
    index == bytes.len()
}

/// CRC-16/IBM-3740, also called CCITT-FALSE. In any board, it catches up to three flipped bits.
#[inline(never)]
pub(crate) const fn crc(mut bytes: &[u8]) -> u16 {
    let mut crc = 0xffff_u16;
    while let [byte, rest @ ..] = bytes {
        crc ^= (*byte as u16) << 8;
        let mut bit = 0;
        while bit < 8 {
            crc = if crc >> 15 == 0 { crc << 1 } else { crc << 1 ^ 0x1021 };
            bit += 1;
        }
        bytes = rest;
    }
    crc
}
