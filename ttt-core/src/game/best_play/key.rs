//! One number for a position and its mirror images, at little cost in flash or time.
//!
//! Trying all eight symmetries is slow. Instead each mark has a weight, and the board is flipped so
//! that its centre of weight lies down and to the right. If the centre lies on an axis, mirror images
//! may get different keys. That costs a few entries (662 for the 627 classes of 3×3), but never
//! gives a wrong move.

/// What a cell weighs with the starter's mark and with the other's. An empty cell weighs nothing.
pub(crate) const WEIGHTS: [u8; 2] = [1, 3];

/// A board's centre of weight, as a sum of moments down and to the right.
pub(crate) struct Balance {
    width: usize,
    height: usize,
    down: i32,
    right: i32,
}

impl Balance {
    #[inline]
    pub(crate) fn new(width: usize, height: usize) -> Self {
        Self { width, height, down: 0, right: 0 }
    }

    #[inline]
    pub(crate) fn add(&mut self, row: usize, col: usize, weight: u8) {
        let y = 2 * row as i32 + 1 - self.height as i32;
        let x = 2 * col as i32 + 1 - self.width as i32;
        // Corners and edges that count differently seldom cancel.
        let weight = i32::from(weight) * (x * x + y * y + 1);
        self.down += y * weight;
        self.right += x * weight;
    }

    #[inline]
    pub(crate) fn orientation(self) -> Orientation {
        let Self { width, height, down, right } = self;
        let (mut start, mut line_step, mut step) = (0, width, 1_usize);
        if down < 0 {
            (start, line_step) = ((height - 1) * width, line_step.wrapping_neg());
        }
        if right < 0 {
            (start, step) = (start + width - 1, step.wrapping_neg());
        }
        if width == height && down.abs() < right.abs() {
            (line_step, step) = (step, line_step);
        }
        Orientation { width, height, start, line_step, step }
    }
}

/// An order in which to visit a board's cells. A cell's rank is its place in this order, and its
/// index is its place in reading order. A step back is a wrapped number.
#[derive(Clone, Copy)]
pub(crate) struct Orientation {
    width: usize,
    height: usize,
    start: usize,
    line_step: usize,
    step: usize,
}

impl Orientation {
    #[inline]
    fn at(self, line: usize, place: usize) -> usize {
        self.start
            .wrapping_add(line.wrapping_mul(self.line_step))
            .wrapping_add(place.wrapping_mul(self.step))
    }

    /// The index of the cell with this rank.
    #[inline]
    pub(crate) fn index_of(self, rank: usize) -> usize {
        self.at(rank / self.width, rank % self.width)
    }

    /// The cells' weights in this order: exactly up to 16 cells, and as a 64-bit hash above.
    #[inline]
    pub(crate) fn key(self, weights: &[u8]) -> Option<u64> {
        let (mut exact, mut hash) = (0_u32, 0_u64);
        for line in 0..self.height {
            for place in 0..self.width {
                let weight = *weights.get(self.at(line, place))?;
                exact = (exact << 2) + u32::from(weight);
                hash =
                    (hash ^ u64::from(weight)).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29);
            }
        }
        Some(if weights.len() <= 16 { exact.into() } else { hash })
    }
}
