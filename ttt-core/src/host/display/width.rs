//! How much of a line some symbols take.

use core::ops::{Range, RangeInclusive};

use super::draft::Draft;
use super::hints::HINTS;
use super::settings::DisplayCheck;

#[derive(Clone, Copy, Default)]
pub(super) struct Width {
    pub columns: usize,
    /// The farthest right that the ink or the pen has reached.
    pub pixels: i64,
    pen: i64,
}

impl Width {
    /// The width after one more symbol, which may be any of these. One that the font lacks takes no pixels.
    pub(super) fn and(self, symbols: RangeInclusive<char>, display: &DisplayCheck) -> Self {
        let mut next = Self { columns: self.columns + 1, ..self };
        if let Some(font) = display.bitmap_font().filter(|_| display.pixels.is_some()) {
            let glyphs = symbols.filter_map(|symbol| font.glyphs.get(&symbol));
            let measures =
                glyphs.map(|glyph| (glyph.advance, glyph.advance.max(glyph.ink.unwrap_or(0))));
            let (advance, reach) = measures
                .reduce(|one, other| (one.0.max(other.0), one.1.max(other.1)))
                .unwrap_or_default();
            next.pixels = self.pixels.max(self.pen + i64::from(reach));
            next.pen += i64::from(advance);
        }
        next
    }

    /// The width after some bytes of a draft, less its hints.
    pub(super) fn and_all(
        self,
        draft: &Draft,
        bytes: Range<usize>,
        display: &DisplayCheck,
    ) -> Self {
        let symbols = draft.text[bytes.clone()].char_indices().filter(|it| !HINTS.contains(&it.1));
        symbols.fold(self, |width, (index, symbol)| {
            width.and(draft.shown_for(bytes.start + index, symbol), display)
        })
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
