//! Finding a grid's cells one by one, which firmware never does.

use crate::basics::{Player, Square};
use crate::game::grid::Grid;

impl Grid {
    /// Every square, in reading order.
    pub(super) fn squares(&self) -> impl Iterator<Item = Square> {
        (0..self.width * self.height).map(|index| Square::nth(index, self.width))
    }

    /// Who holds a square.
    pub(super) fn cell(&self, square: Square) -> Option<Player> {
        let (row, bit) = (usize::from(square.row), 1 << square.col);
        match (self.rows(Player::X)[row] & bit, self.rows(Player::O)[row] & bit) {
            (1.., _) => Some(Player::X),
            (_, 1..) => Some(Player::O),
            _ => None,
        }
    }
}

impl Square {
    /// The square's number in reading order, on a board of this width.
    pub(super) const fn index(self, width: usize) -> usize {
        self.row as usize * width + self.col as usize
    }
}
