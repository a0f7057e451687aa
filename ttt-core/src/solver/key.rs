//! One number for a position and its mirror images, at little cost in flash or time.
//!
//! Trying all eight symmetries is slow. Instead the board is weighed once, and turned so that it
//! leans one way. Images of a board that balances may get different keys, which costs a few more
//! entries in the table but never a wrong move.

use crate::Square;

/// The bitboards of the player who started and of the other.
pub(super) type Sides<'a> = [&'a [u32]; 2];

/// A way to turn or mirror a board.
#[derive(Clone, Copy)]
pub(super) struct Orientation {
    width: usize,
    height: usize,
    flip_rows: bool,
    flip_cols: bool,
    /// Applied after the flips.
    transpose: bool,
}

impl Orientation {
    #[inline]
    pub(super) fn of(sides: Sides<'_>, width: usize) -> Self {
        let height = sides[0].len();
        let (mut down, mut right) = (0, 0);
        for_each_mark(sides, |side, row, col| {
            let (y, x) = (
                2 * row as i32 - (height as i32 - 1),
                2 * col as i32 - (width as i32 - 1),
            );
            // Weights that differ by player and by distance from the centre seldom cancel.
            let weight = x * x + y * y + 9 * side as i32 + 1;
            down += y * weight;
            right += x * weight;
        });
        Self {
            width,
            height,
            flip_rows: down < 0,
            flip_cols: right < 0,
            transpose: width == height && down.abs() < right.abs(),
        }
    }

    #[inline]
    fn flip(self, row: usize, col: usize) -> (usize, usize) {
        (
            if self.flip_rows {
                self.height - 1 - row
            } else {
                row
            },
            if self.flip_cols {
                self.width - 1 - col
            } else {
                col
            },
        )
    }

    /// The number that a cell has, in reading order, on the turned board.
    #[inline]
    pub(super) fn cell(self, row: usize, col: usize) -> usize {
        let (row, col) = self.flip(row, col);
        if self.transpose {
            col * self.width + row
        } else {
            row * self.width + col
        }
    }

    /// The inverse of `cell`.
    #[inline]
    pub(super) fn square(self, cell: usize) -> Square {
        let (row, col) = (cell / self.width, cell % self.width);
        let (row, col) = if self.transpose {
            self.flip(col, row)
        } else {
            self.flip(row, col)
        };
        Square::new(row as u8, col as u8)
    }

    /// The turned board itself up to 16 cells, and a 64-bit hash of it above.
    #[inline]
    pub(super) fn key(self, sides: Sides<'_>) -> u64 {
        let mut key = 0;
        for_each_mark(sides, |side, row, col| {
            let bit = 2 * self.cell(row, col) + side;
            key ^= if self.width * self.height <= 16 {
                u64::from(1_u32 << bit)
            } else {
                scramble(bit as u64 + 1)
            };
        });
        key
    }
}

#[inline]
fn for_each_mark(sides: Sides<'_>, mut visit: impl FnMut(usize, usize, usize)) {
    for (side, rows) in sides.iter().enumerate() {
        for (row, &(mut marks)) in rows.iter().enumerate() {
            let mut col = 0;
            while marks != 0 {
                if marks & 1 != 0 {
                    visit(side, row, col);
                }
                marks >>= 1;
                col += 1;
            }
        }
    }
}

/// Spreads a small number over 64 bits.
fn scramble(mut number: u64) -> u64 {
    for _ in 0..3 {
        number = number.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        number ^= number >> 31;
    }
    number
}
