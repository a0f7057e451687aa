//! A position that a search moves through.
//!
//! Macros run unoptimised, so a move updates only the lines through its cell, and the loops that
//! run for every move are plain `while` loops over slices.

use alloc::boxed::Box;
use alloc::vec;
use alloc::vec::Vec;
use core::cmp::Reverse;

use crate::grid::{self, Grid};
use crate::limits::MAX_SIDE;
use crate::runs::Walk;
use crate::{Player, Square};

/// A search would have visited more positions than its budget.
#[derive(Debug)]
pub struct OverBudget;

/// `k` cells in a row, where a run could be.
#[derive(Clone, Copy)]
struct Line {
    /// The marks of each side.
    marks: [usize; 2],
    /// The sum of the empty cells' numbers. When one is left, this is it.
    empty: usize,
}

/// A cell that was empty when the search began.
pub(super) struct Cell {
    pub square: Square,
    pub is_taken: bool,
    lines: Box<[u16]>,
    /// What a mark here adds to each of the position's keys.
    digits: [u128; 8],
}

/// Sides are 0 for the player to move when the search began, and 1 for the other.
pub(super) struct Position {
    /// The most promising first.
    pub cells: Box<[Cell]>,
    pub empty: usize,
    pub mover: usize,
    k: usize,
    lines: Box<[Line]>,
    /// For each side and number of marks, the lines that hold that many and none of the other's.
    open: [[usize; MAX_SIDE + 1]; 2],
    /// The cells as a number in base 3, under each symmetry that the first position has. That is
    /// exact up to 80 cells, and a 128-bit hash above.
    keys: [u128; 8],
    symmetries: usize,
    budget: usize,
}

impl Position {
    pub(super) fn new(grid: &Grid, k: usize, mover: Player, budget: usize) -> Self {
        let (width, area) = (grid.width, grid.width * grid.height);
        let index = |square: Square| square.index(width);
        let side =
            |square| grid::cell(&grid.marks, square).map(|player| usize::from(player != mover));

        let mut lines = Vec::new();
        let mut lines_through = vec![Vec::new(); area];
        let (full, mut walk) = ([u32::MAX >> (32 - width); MAX_SIDE], Walk::START);
        while let Some(run) = walk.next(&full[..grid.height], k) {
            let mut line = Line {
                marks: [0; 2],
                empty: 0,
            };
            for square in (0..k).map(|step| run.square(step)) {
                match side(square) {
                    Some(side) => line.marks[side] += 1,
                    None => lines_through[index(square)].push(lines.len() as u16),
                }
            }
            lines.push(line);
        }

        let mut free: Vec<Square> = (0..area)
            .map(|cell| Square::nth(cell, width))
            .filter(|&square| side(square).is_none())
            .collect();
        let promise = |line: &u16| match lines[usize::from(*line)].marks {
            [marks, 0] | [0, marks] => 1_u64 << marks,
            _ => 0,
        };
        free.sort_by_cached_key(|&square| {
            Reverse(
                lines_through[index(square)]
                    .iter()
                    .map(promise)
                    .sum::<u64>(),
            )
        });

        let (mut digit_at, mut digit) = (vec![0; area], 1_u128);
        for &square in &free {
            digit_at[index(square)] = digit;
            digit = digit.wrapping_mul(3);
        }
        let symmetries = symmetries(grid);
        let mut cells = Vec::with_capacity(free.len());
        for (number, square) in free.into_iter().enumerate() {
            let mut digits = [0; 8];
            for (digit, &symmetry) in digits.iter_mut().zip(&symmetries) {
                *digit = digit_at[index(image(grid, symmetry, square))];
            }
            let through: Box<[u16]> = core::mem::take(&mut lines_through[index(square)]).into();
            through
                .iter()
                .for_each(|&line| lines[usize::from(line)].empty += number);
            cells.push(Cell {
                square,
                is_taken: false,
                lines: through,
                digits,
            });
        }

        let mut open = [[0; MAX_SIDE + 1]; 2];
        for (line, side) in lines.iter().flat_map(|line| [(line, 0), (line, 1)]) {
            open[side][line.marks[side]] += usize::from(line.marks[1 - side] == 0);
        }
        Self {
            empty: cells.len(),
            cells: cells.into(),
            mover: 0,
            k,
            lines: lines.into(),
            open,
            keys: [0; 8],
            symmetries: symmetries.len(),
            budget,
        }
    }

    /// Counts one more position against the budget.
    pub(super) fn spend(&mut self) -> Result<(), OverBudget> {
        if self.budget == 0 {
            return Err(OverBudget);
        }
        self.budget -= 1;
        Ok(())
    }

    /// Moves, and gives a cell where the same side now threatens to win.
    pub(super) fn play(&mut self, number: usize) -> Option<usize> {
        let (side, other) = (self.mover, 1 - self.mover);
        let cell = &mut self.cells[number];
        let mut threat = None;
        let mut index = 0;
        while index < cell.lines.len() {
            let line = &mut self.lines[cell.lines[index] as usize];
            let (own, others) = (line.marks[side], line.marks[other]);
            line.marks[side] = own + 1;
            line.empty -= number;
            if own == 0 {
                self.open[other][others] -= 1;
            }
            if others == 0 {
                self.open[side][own] -= 1;
                self.open[side][own + 1] += 1;
                if own + 2 == self.k {
                    threat = Some(line.empty);
                }
            }
            index += 1;
        }
        cell.is_taken = true;
        self.add_to_keys(number, side as u128 + 1);
        self.empty -= 1;
        self.mover = other;
        threat
    }

    /// Takes back the last move.
    pub(super) fn undo(&mut self, number: usize) {
        let (side, other) = (1 - self.mover, self.mover);
        let cell = &mut self.cells[number];
        let mut index = 0;
        while index < cell.lines.len() {
            let line = &mut self.lines[cell.lines[index] as usize];
            let (own, others) = (line.marks[side] - 1, line.marks[other]);
            line.marks[side] = own;
            line.empty += number;
            if own == 0 {
                self.open[other][others] += 1;
            }
            if others == 0 {
                self.open[side][own] += 1;
                self.open[side][own + 1] -= 1;
            }
            index += 1;
        }
        cell.is_taken = false;
        self.add_to_keys(number, (side as u128 + 1).wrapping_neg());
        self.empty += 1;
        self.mover = side;
    }

    fn add_to_keys(&mut self, number: usize, times: u128) {
        let digits = &self.cells[number].digits;
        let mut index = 0;
        while index < self.symmetries {
            self.keys[index] = self.keys[index].wrapping_add(digits[index].wrapping_mul(times));
            index += 1;
        }
    }

    /// A number that this position shares only with its mirror images.
    pub(super) fn key(&self) -> u128 {
        let (mut least, mut index) = (self.keys[0], 1);
        while index < self.symmetries {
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

    pub(super) fn has_won(&self, side: usize) -> bool {
        self.open[side][self.k] > 0
    }

    pub(super) fn threatens(&self, side: usize) -> bool {
        self.open[side][self.k - 1] > 0
    }

    /// Where a side would win at once, by a look at every line. A cell may come more than once.
    pub(super) fn threats(&self, side: usize) -> impl Iterator<Item = usize> {
        let is_threat =
            move |line: &&Line| line.marks[side] + 1 == self.k && line.marks[1 - side] == 0;
        self.lines.iter().filter(is_threat).map(|line| line.empty)
    }

    /// Whether `side` might force a win with this many moves of its own. `false` is certain.
    pub(super) fn might_win(&self, side: usize, moves: usize) -> bool {
        let (mut marks, mut most, mut potential) = (0, None, 0_u64);
        while marks < self.k {
            if self.open[side][marks] > 0 {
                most = Some(marks);
                potential += (self.open[side][marks] as u64) << marks;
            }
            marks += 1;
        }
        // Erdős and Selfridge: if the open lines, each weighed 2^marks, sum to less than one full
        // line with the defender to move, the defender can block them all. A move at most doubles the sum.
        let doubling = (self.mover == side) as u32;
        matches!(most, Some(most) if most + moves >= self.k) && potential << doubling >= 1 << self.k
    }
}

/// Which of the eight symmetries of a square leave the grid as it is. The first is the identity.
fn symmetries(grid: &Grid) -> Vec<u8> {
    let holds = |&symmetry: &u8| {
        (0..grid.width * grid.height)
            .map(|cell| Square::nth(cell, grid.width))
            .all(|square| {
                grid::cell(&grid.marks, square)
                    == grid::cell(&grid.marks, image(grid, symmetry, square))
            })
    };
    (0..if grid.width == grid.height { 8 } else { 4 })
        .filter(holds)
        .collect()
}

/// The bits of `symmetry` flip the rows, flip the columns and transpose.
fn image(grid: &Grid, symmetry: u8, Square { mut row, mut col }: Square) -> Square {
    if symmetry & 1 != 0 {
        row = grid.height as u8 - 1 - row;
    }
    if symmetry & 2 != 0 {
        col = grid.width as u8 - 1 - col;
    }
    if symmetry & 4 != 0 {
        Square::new(col, row)
    } else {
        Square::new(row, col)
    }
}
