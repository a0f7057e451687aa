//! The position that a search is at.
//!
//! Macros run unoptimised, so a move updates only the lines through its cell, and the loops that
//! run for every move are plain `while` loops over slices.

use alloc::boxed::Box;
use alloc::vec;
use alloc::vec::Vec;
use core::cmp::Reverse;

use super::symmetry;
use crate::basics::limits::MAX_SIDE;
use crate::basics::{Player, Square};
use crate::game::grid::Grid;
use crate::game::runs::Walk;
use crate::host::boards::Position;

/// The two players of a search.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Side {
    /// The player to move in the position that is being solved, which is the root.
    Us,
    Them,
}

impl Side {
    pub(super) fn other(self) -> Self {
        if let Self::Us = self { Self::Them } else { Self::Us }
    }
}

/// `k` cells in a row, where a run could be.
pub(super) struct WinLine {
    /// The marks of each side.
    pub marks: [usize; 2],
    /// Its cells that were empty at the root.
    pub cells: Box<[usize]>,
    /// The sum of its empty cells' indexes. When one cell is left, this is that cell.
    empty_index_sum: usize,
}

/// A cell that was empty at the root.
pub(super) struct Cell {
    pub square: Square,
    pub is_taken: bool,
    /// The lines through it.
    lines: Box<[usize]>,
    /// What a mark here adds to each of the position's keys.
    digits: [u128; 8],
}

/// A position that moves are made on and taken back from. A move is an index into `cells`.
pub(super) struct Node {
    /// The cell with the most open lines through it comes first.
    pub cells: Box<[Cell]>,
    pub empty_count: usize,
    pub mover: Side,
    pub k: usize,
    pub lines: Box<[WinLine]>,
    /// For each side and number of marks, how many lines hold that many and no mark of the other side.
    open: [[usize; MAX_SIDE + 1]; 2],
    /// The cells as a number in base 3, under each symmetry that the root has. That is
    /// exact up to 80 cells, and a 128-bit hash above.
    keys: [u128; 8],
    symmetry_count: usize,
}

impl Node {
    pub(super) fn new(&Position { ref grid, k, .. }: &Position, mover: Player) -> Self {
        let (mut lines, mut lines_through) = all_lines(grid, k, mover);
        let mut open = [[0; MAX_SIDE + 1]; 2];
        for &WinLine { marks: [own, others], .. } in &lines {
            open[0][own] += usize::from(others == 0);
            open[1][others] += usize::from(own == 0);
        }

        let free = heaviest_first(grid, &lines, &lines_through);
        let (mut digit_at, mut digit) = (vec![0; lines_through.len()], 1_u128);
        for &square in &free {
            digit_at[square.index(grid.width)] = digit;
            digit = digit.wrapping_mul(3);
        }
        let symmetries = symmetry::of(grid);
        let (mut cells, mut cells_in) =
            (Vec::with_capacity(free.len()), vec![Vec::new(); lines.len()]);
        for &square in &free {
            let mut digits = [0; 8];
            for (digit, &symmetry) in digits.iter_mut().zip(&symmetries) {
                *digit = digit_at[symmetry::image(grid, symmetry, square).index(grid.width)];
            }
            let through = core::mem::take(&mut lines_through[square.index(grid.width)]);
            for &line in &through {
                lines[line].empty_index_sum += cells.len();
                cells_in[line].push(cells.len());
            }
            cells.push(Cell { square, is_taken: false, lines: through.into(), digits });
        }
        for (line, cells) in lines.iter_mut().zip(cells_in) {
            line.cells = cells.into();
        }
        let (empty_count, symmetry_count) = (cells.len(), symmetries.len());
        let (cells, lines) = (cells.into(), lines.into());
        Self { cells, empty_count, mover: Side::Us, k, lines, open, keys: [0; 8], symmetry_count }
    }

    /// Puts the mover's mark in a cell. It gives a cell where that side now threatens to win.
    pub(super) fn play(&mut self, cell: usize) -> Option<usize> {
        let (side, other) = (self.mover as usize, 1 - self.mover as usize);
        let Cell { lines, is_taken, .. } = &mut self.cells[cell];
        let mut threat = None;
        let mut index = 0;
        while index < lines.len() {
            let line = &mut self.lines[lines[index]];
            let (own, others) = (line.marks[side], line.marks[other]);
            line.marks[side] = own + 1;
            line.empty_index_sum -= cell;
            if own == 0 {
                self.open[other][others] -= 1;
            }
            if others == 0 {
                self.open[side][own] -= 1;
                self.open[side][own + 1] += 1;
                if own + 2 == self.k {
                    threat = Some(line.empty_index_sum);
                }
            }
            index += 1;
        }
        *is_taken = true;
        self.add_to_keys(cell, side as u128 + 1);
        self.empty_count -= 1;
        self.mover = self.mover.other();
        threat
    }

    /// Takes back the last move.
    pub(super) fn undo(&mut self, cell: usize) {
        let (side, other) = (1 - self.mover as usize, self.mover as usize);
        let Cell { lines, is_taken, .. } = &mut self.cells[cell];
        let mut index = 0;
        while index < lines.len() {
            let line = &mut self.lines[lines[index]];
            let (own, others) = (line.marks[side] - 1, line.marks[other]);
            line.marks[side] = own;
            line.empty_index_sum += cell;
            if own == 0 {
                self.open[other][others] += 1;
            }
            if others == 0 {
                self.open[side][own] += 1;
                self.open[side][own + 1] -= 1;
            }
            index += 1;
        }
        *is_taken = false;
        self.add_to_keys(cell, (side as u128 + 1).wrapping_neg());
        self.empty_count += 1;
        self.mover = self.mover.other();
    }

    fn add_to_keys(&mut self, cell: usize, times: u128) {
        let digits = &self.cells[cell].digits;
        let mut index = 0;
        while index < self.symmetry_count {
            self.keys[index] = self.keys[index].wrapping_add(digits[index].wrapping_mul(times));
            index += 1;
        }
    }

    /// A number that this position shares only with its mirror images.
    pub(super) fn key(&self) -> u128 {
        let (mut least, mut index) = (self.keys[0], 1);
        while index < self.symmetry_count {
            if self.keys[index] < least {
                least = self.keys[index];
            }
            index += 1;
        }
        least
    }

    /// A number that only this position has.
    pub(super) fn unmirrored_key(&self) -> u128 {
        self.keys[0]
    }

    pub(super) fn has_won(&self, side: Side) -> bool {
        self.open[side as usize][self.k] > 0
    }

    /// Whether a side could win with one more move.
    pub(super) fn threatens(&self, side: Side) -> bool {
        self.open[side as usize][self.k - 1] > 0
    }

    /// Whether a side would win at once in this cell.
    pub(super) fn wins_at(&self, cell: usize, side: Side) -> bool {
        let is_threat = |&line: &usize| self.lines[line].marks[side as usize] + 1 == self.k;
        self.cells[cell].lines.iter().any(is_threat)
    }

    pub(super) fn is_to_move(&self, side: Side) -> bool {
        self.mover as u8 == side as u8
    }

    /// The moves that a side makes if the board fills up.
    pub(super) fn moves_left(&self, side: Side) -> usize {
        (self.empty_count + self.is_to_move(side) as usize) / 2
    }

    /// The weight of the open lines that a side could fill with so many moves. One with n marks
    /// weighs 2^n.
    pub(super) fn potential(&self, side: Side, moves: usize) -> u64 {
        let open = &self.open[side as usize];
        let (mut marks, mut potential) = (self.k.saturating_sub(moves), 0);
        while marks < self.k {
            potential += (open[marks] as u64) << marks;
            marks += 1;
        }
        potential
    }

    /// Whether a side has the potential to force a win in so many moves. A move at most doubles it.
    pub(super) fn has_potential(&self, side: Side, moves: usize) -> bool {
        self.potential(side, moves) << self.is_to_move(side) as u32 >= 1 << self.k
    }
}

/// Every line of the grid, and for each empty cell in reading order, the lines through it.
fn all_lines(grid: &Grid, k: usize, mover: Player) -> (Vec<WinLine>, Vec<Vec<usize>>) {
    let (mut lines, mut through) = (Vec::new(), vec![Vec::new(); grid.width * grid.height]);
    let (full, mut walk) = ([u32::MAX >> (32 - grid.width); MAX_SIDE], Walk::START);
    while let Some(run) = walk.next(&full[..grid.height], k) {
        let mut line = WinLine { marks: [0; 2], cells: Box::default(), empty_index_sum: 0 };
        for step in 0..k {
            match grid.cell(run.square(step)) {
                Some(player) => line.marks[usize::from(player != mover)] += 1,
                None => through[run.square(step).index(grid.width)].push(lines.len()),
            }
        }
        lines.push(line);
    }
    (lines, through)
}

/// The empty squares, by the weight of the open lines through each, the heaviest first.
///
/// Squares of equal weight stay in reading order. Another order would change what a user's `budget` reaches.
fn heaviest_first(grid: &Grid, lines: &[WinLine], lines_through: &[Vec<usize>]) -> Vec<Square> {
    let weight = |&line: &usize| match lines[line].marks {
        [marks, 0] | [0, marks] => 1_u64 << marks,
        _ => 0,
    };
    let mut free = Vec::from_iter(grid.squares().filter(|&square| grid.cell(square).is_none()));
    free.sort_by_cached_key(|square| {
        Reverse(lines_through[square.index(grid.width)].iter().map(weight).sum::<u64>())
    });
    free
}
