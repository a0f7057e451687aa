//! The symbols that a font has.

mod bdf;
mod bitmap;
mod encoding;
mod glyph;
mod iso_8859;
mod lines;
mod named;
#[cfg(not(feature = "__u8g2"))]
mod no_u8g2;
#[cfg(test)]
mod tests;
#[cfg(feature = "__u8g2")]
mod u8g2;

use alloc::rc::Rc;

use crate::display::Charset;

pub use bitmap::{BitmapFont, FontFile};
pub use named::NAMED_FONTS;

/// The symbols that a display can draw.
#[derive(Clone)]
pub enum Font {
    /// One of `NAMED_FONTS`.
    Named(&'static str, Charset),
    /// A BDF or u8g2 font, which many calls may share.
    Bitmap(Rc<BitmapFont>),
}

impl Font {
    pub(in crate::host) fn name(&self) -> &str {
        match self {
            Self::Named(name, _) => name,
            Self::Bitmap(font) => &font.name,
        }
    }

    pub(in crate::host) fn has(&self, symbol: char) -> bool {
        match self {
            Self::Named(_, charset) => charset.contains(symbol),
            Self::Bitmap(font) => font.glyphs.get(&symbol).is_some_and(|glyph| glyph.draws(symbol)),
        }
    }

    /// Whether it is a character LCD's ROM, beside which a program can define glyphs of its own.
    pub(super) fn is_hd44780(&self) -> bool {
        matches!(self, Self::Named(name, _) if name.starts_with("HD44780"))
    }
}
