//! The pixels of one glyph, and those of a BDF font's glyphs.

use alloc::vec::Vec;

use crate::host::display::font::lines::BdfLines;

/// A box of pixels, whose bottom left corner is `x` right of the pen and `y` above it.
#[derive(Default)]
pub(super) struct Picture {
    pub width: usize,
    pub height: usize,
    pub x: i32,
    pub y: i32,
    pub advance: i32,
    /// Row by row, from the top.
    pub pixels: Vec<bool>,
}

impl Picture {
    /// The glyph at the start of a text, in the smallest box. It is `None` unless the glyph has a
    /// `BBX`, and a `BITMAP` that fills it.
    pub(super) fn from_bdf(text: &str, advance: i32) -> Option<Self> {
        let mut lines = BdfLines::new(text);
        let mut glyph =
            core::iter::from_fn(|| lines.next_line().ok()).take_while(|it| it.keyword != "ENDCHAR");
        let bounds = glyph.find(|line| line.keyword == "BBX")?;
        let [width, height, x, y] = [0, 1, 2, 3].map(|index| bounds.number(index).ok());
        let (width, height) = (usize::try_from(width?).ok()?, usize::try_from(height?).ok()?);
        let mut pixels = Vec::new();
        for row in glyph.skip_while(|line| line.keyword != "BITMAP").skip(1) {
            let digits = row.keyword.chars().map_while(|digit| digit.to_digit(16));
            pixels.extend(
                digits.flat_map(|digit| [8, 4, 2, 1].map(|bit| digit & bit != 0)).take(width),
            );
        }
        let (x, y) = (x?, y?);
        (Some(pixels.len()) == width.checked_mul(height))
            .then(|| Self { width, height, x, y, advance, pixels }.trimmed())
    }

    pub(super) fn rows(&self) -> core::slice::Chunks<'_, bool> {
        self.pixels.chunks(self.width.max(1))
    }

    /// The column after the last that has ink, if any has.
    pub(super) fn ink_width(&self) -> Option<usize> {
        self.rows().filter_map(|row| Some(row.iter().rposition(|&is_ink| is_ink)? + 1)).max()
    }

    pub(super) fn top(&self) -> i32 {
        self.y.saturating_add(self.height as i32)
    }

    fn trimmed(self) -> Self {
        let has_ink = |row: &[bool]| row.contains(&true);
        let (Some(right), Some(top), Some(bottom)) =
            (self.ink_width(), self.rows().position(has_ink), self.rows().rposition(has_ink))
        else {
            return Self { advance: self.advance, ..Self::default() };
        };
        let left = self
            .rows()
            .filter_map(|row| row.iter().position(|&is_ink| is_ink))
            .fold(right, usize::min);
        Self {
            width: right - left,
            height: bottom + 1 - top,
            x: self.x.saturating_add(left as i32),
            y: self.y.saturating_add((self.height - 1 - bottom) as i32),
            advance: self.advance,
            pixels: self
                .rows()
                .take(bottom + 1)
                .skip(top)
                .flat_map(|row| &row[left..right])
                .copied()
                .collect(),
        }
    }
}
