use alloc::vec::Vec;

use crate::basics::Player;
use crate::game::State;
use crate::game::bitboard::{is_small, place_of_row};
use crate::game::grid::Grid;
use crate::game::packed::STATUSES;

/// A legal position, whose size is known only at run time. Its methods give what an expansion
/// passes to the hidden constructors.
pub struct Position {
    pub(in crate::host) grid: Grid,
    pub(in crate::host) k: usize,
    /// Who moved first.
    pub first: Player,
    /// Its state. With `legal = false` nothing is judged, and only `cells` is of use.
    pub state: State,
}

impl Position {
    /// The `W`, `H` and `K` of its `Board`.
    pub fn dimensions(&self) -> [usize; 3] {
        [self.grid.width, self.grid.height, self.k]
    }

    /// Who holds each cell, in reading order.
    pub fn cells(&self) -> Vec<Option<Player>> {
        self.grid.squares().map(|square| self.grid.cell(square)).collect()
    }

    /// The rows of the player who started and of the other, for `__from_parts`.
    pub fn sides(&self) -> [&[u32]; 2] {
        [self.grid.rows(self.first), self.grid.rows(self.first.opponent())]
    }

    /// Appends the bytes that `Board::__unpack` reads.
    pub fn pack(&self, bytes: &mut Vec<u8>) {
        let mut add = |low: u32, high: u32| {
            bytes.extend_from_slice(&((u64::from(high) << 32) + u64::from(low)).to_le_bytes())
        };
        let status = STATUSES.iter().take_while(|&&status| status != self.state.status()).count();
        add(status as u32, self.state.moves().into());
        let next = usize::from(self.state.moves() % 2);
        let (nexts, lasts) = (self.words(self.sides()[next]), self.words(self.sides()[1 - next]));
        for (next, last) in nexts.into_iter().zip(lasts) {
            add(next, last);
        }
    }

    /// The words that a `Bitboard` of these rows uses.
    fn words(&self, rows: &[u32]) -> Vec<u32> {
        let mut words = Vec::new();
        for (row, columns) in rows.iter().enumerate() {
            let (word, shift) = place_of_row(is_small(self.grid.width, rows.len()), row);
            words.resize(word + 1, 0);
            words[word] |= columns << shift;
        }
        words
    }
}
