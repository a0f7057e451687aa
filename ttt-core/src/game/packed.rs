//! A pack as bytes, which the compiler unpacks. An expression for each board would take it
//! quadratic time to check.
//!
//! A board is a list of pairs of little-endian `u32`s. The first pair is its status and its moves.
//! Each further pair is one word of the next player's bitboard and of the other's.

use super::bitboard::Bitboard;
use super::board::Board;
use super::state::Status;
use crate::basics::Player;

/// A status is stored as its index here.
pub(crate) const STATUSES: [Status; 4] =
    [Status::Ongoing, Status::Draw, Status::Win(Player::X), Status::Win(Player::O)];

#[doc(hidden)]
impl<const W: usize, const H: usize, const K: usize> Board<W, H, K> {
    #[must_use]
    pub const fn __unpack<const N: usize>(bytes: &[u8], first: Player) -> [Self; N] {
        let pairs = bytes.as_chunks::<8>().0;
        let mut boards = [Self::__from_parts([&[0; H]; 2], 0, first, Status::Ongoing); N];
        let mut index = 0;
        while index < N {
            let (board, start) = (&mut boards[index], index * (Bitboard::<W, H>::WORDS + 1));
            let [status, _, _, _, low, high, _, _] = pairs[start];
            board.status = STATUSES[status as usize];
            board.moves = high as u16 * 256 + low as u16;
            let mut word = 0;
            while word < Bitboard::<W, H>::WORDS {
                let pair = u64::from_le_bytes(pairs[start + 1 + word]);
                board.sides[0].0[word] = pair as u32;
                board.sides[1].0[word] = (pair >> 32) as u32;
                word += 1;
            }
            index += 1;
        }
        boards
    }
}

/// Joins arrays that were unpacked one by one, since rustc limits the steps of one constant.
pub const fn join<T: Copy, const N: usize>(mut parts: &[&[T]]) -> [T; N] {
    let mut joined = [parts[0][0]; N];
    let mut rest: &mut [T] = &mut joined;
    while let [part, later @ ..] = parts {
        let (place, after) = rest.split_at_mut(part.len());
        place.copy_from_slice(part);
        (rest, parts) = (after, later);
    }
    joined
}
