//! Finding runs in one player's marks. They come as a `u32` for each row, with column 0 in bit 0,
//! unless a `Packing` says otherwise.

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
/// assert_eq!(Rules::new().k(3).runs("XXXX/OOO.")?, Runs { x: 2, o: 1 });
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

/// How a player's marks are laid out in words.
#[derive(Clone, Copy)]
pub(super) enum Packing {
    /// A word for each row.
    Rows,
    /// One word, with a byte for each row.
    Bytes,
}

/// A step: so many words down, and so many bits to the right.
type Direction = (u8, i8);

impl Packing {
    /// The steps along a row, a column and the two diagonals.
    #[inline]
    const fn directions(self) -> [Direction; 4] {
        [self.direction(0), self.direction(1), self.direction(2), self.direction(3)]
    }

    #[inline]
    const fn direction(self, index: usize) -> Direction {
        match self {
            Self::Rows => (const { &[(0, 1), (1, 0), (1, 1), (1, -1)] })[index],
            Self::Bytes => (0, (const { &[1, 8, 8 + 1, 8 - 1] })[index]),
        }
    }
}

/// The columns of `row` in which a run starts that goes in this direction.
#[inline]
const fn starts(rows: &[u32], k: usize, row: usize, (down, right): Direction) -> u32 {
    let (down, right) = (down as usize, right as isize);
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

/// Whether there is a run of `k`. It is written out for speed, since every move asks.
#[inline]
pub(super) const fn any(rows: &[u32], k: usize, packing: Packing) -> bool {
    let [a, b, c, d] = packing.directions();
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

/// The columns of `row` in which a mark would have `k - 1` others in line with it, and so make a run.
#[inline]
pub(super) fn gaps(rows: &[u32], k: usize, row: usize, packing: Packing) -> u32 {
    let mut gaps = 0;
    for (down, right) in packing.directions() {
        let right = isize::from(right);
        // The columns that have a mark this many steps away.
        let marks_at = |steps: isize| {
            let marks = *rows.get(row.wrapping_add_signed(steps * down as isize)).unwrap_or(&0);
            let shift = (steps * right).unsigned_abs() as u32;
            if steps * right < 0 { marks.unbounded_shl(shift) } else { marks.unbounded_shr(shift) }
        };
        let mut behind = u32::MAX;
        for count_behind in 0..k as isize {
            gaps |= (1..k as isize - count_behind).fold(behind, |all, steps| all & marks_at(steps));
            behind &= marks_at(-1 - count_behind);
        }
    }
    gaps
}

/// One run: where it starts, and the way it goes.
#[derive(Clone, Copy)]
#[repr(align(4))] // So that a small processor copies it whole.
pub(crate) struct Run {
    start: Square,
    direction: Direction,
}

impl Run {
    /// The square this many steps from the start.
    #[inline]
    pub(crate) const fn square(self, step: usize) -> Square {
        let (Square { row, col }, (down, right)) = (self.start, self.direction);
        Square::new(row + step as u8 * down, col.wrapping_add_signed(step as i8 * right))
    }
}

/// The word and the bit where the first run starts, as a row and a column.
#[inline(never)]
pub(super) const fn first(rows: &[u32], k: usize, packing: Packing) -> Option<Square> {
    let mut walk = Walk::START;
    match walk.next_along(rows, k, packing) {
        Some(run) => Some(run.start),
        None => None,
    }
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
        self.next_along(rows, k, Packing::Rows)
    }

    const fn next_along(&mut self, rows: &[u32], k: usize, packing: Packing) -> Option<Run> {
        while self.index < 4 * rows.len() {
            let (row, direction) = (self.index / 4, packing.direction(self.index % 4));
            let columns = starts(rows, k, row, direction) & !self.visited_columns;
            if columns != 0 {
                // `trailing_zeros` needs a table on a small processor.
                let mut col = 0;
                while columns >> col & 1 == 0 {
                    col += 1;
                }
                self.visited_columns |= 1 << col;
                let start = Square::new(row as u8, col as u8);
                return Some(Run { start, direction });
            }
            self.index += 1;
            self.visited_columns = 0;
        }
        None
    }
}
