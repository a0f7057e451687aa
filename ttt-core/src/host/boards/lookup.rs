//! Finding a grid's cells one by one, which firmware never does.

use crate::basics::{Player, Square};
use crate::game::grid::Grid;

impl Grid {
    /// Every square, in reading order.
    pub(in crate::host) fn squares(&self) -> impl Iterator<Item = Square> {
        (0..self.width * self.height).map(|index| Square::nth(index, self.width))
    }

    /// Who holds a square.
    pub(in crate::host) fn cell(&self, square: Square) -> Option<Player> {
        let (row, bit) = (usize::from(square.row), 1 << square.col);
        match (self.rows(Player::X)[row] & bit, self.rows(Player::O)[row] & bit) {
            (1.., _) => Some(Player::X),
            (_, 1..) => Some(Player::O),
            _ => None,
        }
    }

    /// Whether a player's mark on this square is in a run. After each move of a list, this is much
    /// quicker than judging the whole grid.
    pub(in crate::host) fn has_run_through(
        &self,
        square: Square,
        player: Player,
        k: usize,
    ) -> bool {
        let rows = self.rows(player);
        let marks_towards = |down: i8, right: i8| {
            let (mut row, mut col, mut count) =
                (square.row as i8 + down, square.col as i8 + right, 0);
            while (row as usize) < rows.len()
                && (col as usize) < self.width
                && rows[row as usize] >> col & 1 == 1
            {
                (row, col, count) = (row + down, col + right, count + 1);
            }
            count
        };
        let is_run = |down: i8, right: i8| {
            marks_towards(down, right) + 1 + marks_towards(-down, -right) >= k
        };
        is_run(0, 1) || is_run(1, 0) || is_run(1, 1) || is_run(1, -1)
    }
}

impl Square {
    /// The square's number in reading order, on a board of this width.
    pub(in crate::host) const fn index(self, width: usize) -> usize {
        self.row as usize * width + self.col as usize
    }
}
