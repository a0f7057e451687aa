//! How much of a line some symbols take.

use super::settings::DisplayCheck;

#[derive(Clone, Copy, Default)]
pub(super) struct Width {
    pub columns: usize,
    /// The farthest right that the ink or the pen has reached.
    pub pixels: i64,
    pen: i64,
}

impl Width {
    /// The width after one more symbol. One that the font lacks takes no pixels.
    pub(super) fn and(self, symbol: char, display: &DisplayCheck) -> Self {
        let (columns, font) =
            (self.columns + 1, display.bitmap_font().filter(|_| display.pixels.is_some()));
        let Some(glyph) = font.and_then(|font| font.glyphs.get(&symbol)) else {
            return Self { columns, ..self };
        };
        let reach = glyph.advance.max(glyph.ink.unwrap_or(0));
        let pixels = self.pixels.max(self.pen + i64::from(reach));
        Self { columns, pixels, pen: self.pen + i64::from(glyph.advance) }
    }

    pub(super) fn has_too_many_columns(self, display: &DisplayCheck) -> bool {
        display.columns.is_some_and(|limit| self.columns > limit)
    }

    pub(super) fn has_too_many_pixels(self, display: &DisplayCheck) -> bool {
        display.pixels.is_some_and(|limit| self.pixels.unsigned_abs() > limit as u64)
    }

    pub(super) fn fits(self, display: &DisplayCheck) -> bool {
        !self.has_too_many_columns(display) && !self.has_too_many_pixels(display)
    }
}
