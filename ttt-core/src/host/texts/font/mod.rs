//! The symbols that a font has.

pub(super) mod bdf;
mod iso_8859;
#[cfg(test)]
mod tests;

use alloc::rc::Rc;

pub use bdf::Bdf;

use crate::text::Charset;

/// The names that the option `font` takes.
pub const NAMED_FONTS: &[(&str, Charset)] = &[
    ("ASCII", Charset::ASCII),
    ("ISO_8859_1", Charset::ISO_8859_1),
    ("ISO_8859_2", Charset::ISO_8859_2),
    ("ISO_8859_3", Charset::ISO_8859_3),
    ("ISO_8859_4", Charset::ISO_8859_4),
    ("ISO_8859_5", Charset::ISO_8859_5),
    ("ISO_8859_7", Charset::ISO_8859_7),
    ("ISO_8859_9", Charset::ISO_8859_9),
    ("ISO_8859_10", Charset::ISO_8859_10),
    ("ISO_8859_13", Charset::ISO_8859_13),
    ("ISO_8859_14", Charset::ISO_8859_14),
    ("ISO_8859_15", Charset::ISO_8859_15),
    ("ISO_8859_16", Charset::ISO_8859_16),
    ("JIS_X0201", Charset::JIS_X0201),
    ("HD44780_A00", Charset::HD44780_A00),
];

/// The symbols that a display can draw.
#[derive(Clone)]
pub enum Font {
    /// One of `NAMED_FONTS`.
    Named(&'static str, Charset),
    /// A BDF font, which many calls may share.
    Bdf(Rc<Bdf>),
}

impl Font {
    pub(super) fn name(&self) -> &str {
        match self {
            Self::Named(name, _) => name,
            Self::Bdf(font) => &font.name,
        }
    }

    pub(super) fn has(&self, symbol: char) -> bool {
        match self {
            Self::Named(_, charset) => charset.contains(symbol),
            Self::Bdf(font) => font.advance(symbol).is_some(),
        }
    }
}
