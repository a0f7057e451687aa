//! Finding runs in one player's marks. They come as a `u32` for each row, with column 0 in bit 0.

use core::fmt;

use crate::basics::limits::MAX_SIDE;
use crate::basics::{Player, Square};

/// How many runs each player has.
///
/// A run is any k consecutive cells in a row, a column or a diagonal that hold one player's mark,
/// so four in a row is two runs of three.
///
/// ```
/// use ttt_core::{Rules, Runs};
///
/// assert_eq!(Rules::new().runs("XXXX/OOO.")?, Runs { x: 2, o: 1 });
/// # Ok::<(), ttt_core::Error>(())
/// ```
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Runs {
    /// The runs of X.
    pub x: u16,
    /// The runs of O.
    pub o: u16,
}

impl fmt::Display for Runs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "X {}, O {}", self.x, self.o)
    }
}

/// Counts the runs of `k` in a matrix, whether or not a game could reach it.
///
/// Exactly `'X'` and `'O'` are marks: any other character, `'x'` and `'0'` included, belongs to
/// neither player. A matrix larger than 32×32 does not compile.
///
/// # Panics
///
/// When `k` is less than 2.
///
/// # Examples
///
/// ```
/// use ttt_core::{Runs, count_runs};
///
/// const RUNS: Runs = count_runs(&[['X', 'X', 'X'], ['O', '0', 'O']], 3);
/// assert_eq!(RUNS, Runs { x: 1, o: 0 });
/// ```
#[must_use]
pub const fn count_runs<const W: usize, const H: usize>(cells: &[[char; W]; H], k: usize) -> Runs {
    const { assert!(W <= MAX_SIDE && H <= MAX_SIDE, "the limit is 32×32 cells") };
    assert!(k >= 2, "count_runs: k must be at least 2");
    let mut marks = [[0; H]; 2];
    let mut index = 0;
    while index < W * H {
        let (row, col) = (index / W, index % W);
        if let Some(player) = Player::with_symbol(cells[row][col]) {
            marks[player as usize][row] |= 1 << col;
        }
        index += 1;
    }
    Runs { x: count(&marks[0], k), o: count(&marks[1], k) }
}

/// The steps down and to the right along a row, a column and the two diagonals.
const DIRECTIONS: [(usize, isize); 4] = [(0, 1), (1, 0), (1, 1), (1, -1)];

/// The columns of `row` in which a run starts that goes in this direction.
#[inline]
const fn starts(rows: &[u32], k: usize, row: usize, (down, right): (usize, isize)) -> u32 {
    if k > MAX_SIDE || row + (k - 1) * down >= rows.len() {
        return 0;
    }
    let (mut starts, mut step) = (rows[row], 1);
    while step < k {
        let (marks, shift) = (rows[row + step * down], (step * right.unsigned_abs()) as u32);
        starts &= if right < 0 { marks.unbounded_shl(shift) } else { marks.unbounded_shr(shift) };
        step += 1;
    }
    starts
}

/// The number of runs of `k`.
pub(crate) const fn count(rows: &[u32], k: usize) -> u16 {
    let (mut walk, mut runs) = (Walk::START, 0);
    while walk.next(rows, k).is_some() {
        runs += 1;
    }
    runs
}

/// Whether there is a run of `k`.
#[inline]
pub(crate) const fn any(rows: &[u32], k: usize) -> bool {
    any_along(rows, k, DIRECTIONS)
}

/// As `any`, for rows that are the bytes of one word. A step down is then eight bits to the right.
#[inline]
pub(crate) const fn any_in_bytes(word: u32, k: usize) -> bool {
    any_along(&[word], k, [(0, 1), (0, 8), (0, 8 + 1), (0, 8 - 1)])
}

#[inline]
const fn any_along(rows: &[u32], k: usize, [a, b, c, d]: [(usize, isize); 4]) -> bool {
    let (mut found, mut row) = (0, 0);
    while row < rows.len() {
        if rows[row] != 0 {
            found |= starts(rows, k, row, a)
                | starts(rows, k, row, b)
                | starts(rows, k, row, c)
                | starts(rows, k, row, d);
        }
        row += 1;
    }
    found != 0
}

/// One run: where it starts, and which of the `DIRECTIONS` it goes in.
#[derive(Clone, Copy)]
pub(crate) struct Run {
    pub start: Square,
    direction: u8,
}

impl Run {
    /// The square this many steps from the start.
    pub(crate) const fn square(self, step: usize) -> Square {
        let (down, right) = DIRECTIONS[self.direction as usize % 4];
        Square::new(
            self.start.row + (step * down) as u8,
            self.start.col.wrapping_add_signed((step as isize * right) as i8),
        )
    }

    /// Whether one of the run's `k` cells is on this square.
    pub(super) const fn contains(self, square: Square, k: usize) -> bool {
        let step = match DIRECTIONS[self.direction as usize % 4] {
            (0, _) => square.col.wrapping_sub(self.start.col),
            _ => square.row.wrapping_sub(self.start.row),
        } as usize;
        let Square { row, col } = if step < k { self.square(step) } else { return false };
        row == square.row && col == square.col
    }
}

/// The run that a `Walk` meets first.
pub(super) const fn first(rows: &[u32], k: usize) -> Option<Run> {
    let mut walk = Walk::START;
    walk.next(rows, k)
}

/// An iterator over one player's runs that works in a `const fn`, and borrows nothing.
#[derive(Clone, Copy)]
pub(crate) struct Walk {
    /// Counts through the rows, and within each row through the directions.
    index: usize,
    visited_columns: u32,
}

impl Walk {
    pub(crate) const START: Self = Self { index: 0, visited_columns: 0 };

    pub(crate) const fn next(&mut self, rows: &[u32], k: usize) -> Option<Run> {
        while self.index < 4 * rows.len() {
            let (row, direction) = (self.index / 4, self.index % 4);
            let columns = starts(rows, k, row, DIRECTIONS[direction]) & !self.visited_columns;
            if columns != 0 {
                let col = columns.trailing_zeros();
                self.visited_columns |= 1 << col;
                let start = Square::new(row as u8, col as u8);
                return Some(Run { start, direction: direction as u8 });
            }
            self.index += 1;
            self.visited_columns = 0;
        }
        None
    }
}
