use super::legality::{self, Game};
use super::runs::{self, Packing, Runs};
use super::state::{State, Status};
use super::suggestions;
use crate::basics::limits::MAX_SIDE;
use crate::basics::{Player, Size, Square};
use crate::error::{Mistake, Problem};

/// Marks on a rectangle whose size is known only at run time. They need not be a legal position.
#[derive(Clone, PartialEq)]
pub(crate) struct Grid {
    pub width: usize,
    pub height: usize,
    /// The rows of X and of O, with column 0 in bit 0.
    marks: [[u32; MAX_SIDE]; 2],
}

impl Grid {
    pub(crate) const fn empty(width: usize, height: usize) -> Self {
        // Without `const`, the rows are built on the stack and then copied.
        Self { width, height, marks: const { [[0; MAX_SIDE]; 2] } }
    }

    /// Makes the grid 0×0. Assigning an empty one would put a second grid on the stack.
    pub(crate) fn reset(&mut self) {
        (self.width, self.height) = (0, 0);
        self.marks.as_flattened_mut().fill(0);
    }

    /// Cuts the first row into the rows of a square with this side.
    pub(crate) fn fold_first_row(&mut self, side: usize) {
        self.width = side;
        for rows in &mut self.marks {
            let cells = rows[0];
            for (index, row) in rows[..side].iter_mut().enumerate() {
                *row = cells >> (side * index) & ((1 << side) - 1);
            }
        }
    }

    pub(crate) const fn put(&mut self, square: Square, player: Player) {
        self.marks[player as usize][square.row as usize] |= 1 << square.col;
    }

    pub(crate) const fn size(&self) -> Size {
        Size::new(self.width, self.height)
    }

    /// One player's marks.
    pub(crate) const fn rows(&self, player: Player) -> &[u32] {
        self.marks[player as usize].split_at(self.height).0
    }

    /// Both players' runs of `k`.
    pub(crate) const fn runs(&self, k: usize) -> Runs {
        Runs { x: runs::count(self.rows(Player::X), k), o: runs::count(self.rows(Player::O), k) }
    }

    /// The state of the position, or else why no game reaches it, with any `k` that would let one.
    pub(crate) const fn judge(&mut self, k: usize, first: Player) -> Result<State, Mistake> {
        let (height, longer_side) = (self.height, self.size().longer_side());
        let game = Game { cell_count: self.width * height, k, first, packing: Packing::Rows };
        let [x, o] = &mut self.marks;
        let marks = &mut [x.split_at_mut(height).0, o.split_at_mut(height).0];
        match legality::judge(marks, game) {
            Ok((status, moves)) => {
                let runs = if let Status::Win(winner) = status {
                    runs::count(marks[winner as usize], k)
                } else {
                    0
                };
                let next = if moves.is_multiple_of(2) { first } else { first.opponent() };
                Ok(State::new(status, next, runs, moves))
            }
            Err(mut mistake) => {
                if let Problem::PlayAfterWin { legal_with, .. } = &mut mistake.problem {
                    *legal_with = suggestions::larger_k(marks, game, longer_side);
                }
                Err(mistake)
            }
        }
    }
}
