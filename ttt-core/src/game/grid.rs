use super::runs;
use super::runs::Runs;
use crate::basics::limits::MAX_SIDE;
use crate::basics::{Player, Square};

/// Marks on a rectangle whose size is known only at run time. They need not be a legal position.
#[derive(Clone)]
pub struct Grid {
    /// Cells in a row.
    pub width: usize,
    /// Cells in a column.
    pub height: usize,
    /// The bitboards of X and O.
    marks: [[u32; MAX_SIDE]; 2],
}

impl Grid {
    pub(crate) const fn empty(width: usize, height: usize) -> Self {
        Self { width, height, marks: [[0; MAX_SIDE]; 2] }
    }

    /// Leaves no cells, with no second grid on the stack.
    pub(crate) fn reset(&mut self) {
        (self.width, self.height) = (0, 0);
        self.marks.as_flattened_mut().fill(0);
    }

    /// Makes a square with this side of the cells in the first row.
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

    /// One player's bitboard.
    pub const fn rows(&self, player: Player) -> &[u32] {
        self.marks[player as usize].split_at(self.height).0
    }

    /// Both players' runs of `k`.
    pub const fn runs(&self, k: usize) -> Runs {
        Runs { x: runs::count(self.rows(Player::X), k), o: runs::count(self.rows(Player::O), k) }
    }

    pub(crate) const fn count(&self, player: Player) -> u16 {
        let (mut marks, mut row) = (0, 0);
        while row < self.height {
            marks += self.marks[player as usize][row].count_ones();
            row += 1;
        }
        marks as u16
    }

    /// The number of marks of both players.
    pub(crate) const fn marks(&self) -> u16 {
        self.count(Player::X) + self.count(Player::O)
    }

    pub(crate) const fn longer_side(&self) -> usize {
        if self.width > self.height { self.width } else { self.height }
    }

    /// The grid as indented lines of text, with the cells of the runs of `k` in brackets.
    #[cfg(feature = "__host")]
    pub fn draw(&self, k: Option<usize>) -> alloc::string::String {
        let mut in_runs = Self::empty(self.width, self.height);
        for player in [Player::X, Player::O] {
            let mut walk = runs::Walk::START;
            while let Some(k) = k
                && let Some(run) = walk.next(self.rows(player), k)
            {
                (0..k).for_each(|step| in_runs.put(run.square(step), player));
            }
        }
        let mut text = alloc::string::String::new();
        for row in 0..self.height as u8 {
            text.push_str("\n  ");
            for square in (0..self.width as u8).map(|col| Square::new(row, col)) {
                let symbol = Player::symbol(self.cell(square));
                text.extend(match in_runs.cell(square) {
                    Some(_) => ['[', symbol, ']'],
                    None => [' ', symbol, ' '],
                });
            }
            text.truncate(text.trim_end().len());
        }
        text
    }

    /// Who holds a square.
    #[cfg(feature = "__host")]
    pub(crate) fn cell(&self, square: Square) -> Option<Player> {
        let (row, bit) = (usize::from(square.row), 1 << square.col);
        match (self.marks[0][row] & bit, self.marks[1][row] & bit) {
            (1.., _) => Some(Player::X),
            (_, 1..) => Some(Player::O),
            _ => None,
        }
    }
}
