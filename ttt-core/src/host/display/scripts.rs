//! The scripts and the marks that come out wrong when one symbol is drawn after another, from the left.

use alloc::format;
use alloc::vec;

use unicode_normalization::char::is_combining_mark;

use super::font::Font;
use super::settings::DisplayCheck;
use crate::host::allow::RefusedSymbol;
use crate::host::allow::advice::refusal;
use crate::host::diagnostic::Diagnostic;
use crate::symbols::Named;
use crate::symbols::invisible::{is_combining, is_meant_to_be_invisible};

/// How a symbol's script is written, if a bitmap font cannot do that.
pub(super) fn shaping(symbol: char) -> Option<&'static str> {
    match u32::from(symbol) {
        // Hebrew to Arabic Extended-A, their presentation forms, and the two areas of further such scripts.
        0x590..=0x8ff
        | 0xfb1d..=0xfdff
        | 0xfe70..=0xfefe
        | 0x10800..=0x10fff
        | 0x1e800..=0x1efff => Some("is written right to left"),
        // Devanagari to Sinhala, Tibetan, Myanmar, Khmer, Mongolian, Tai Tham, Balinese, Javanese and extensions.
        0x900..=0xdff
        | 0xf00..=0x109f
        | 0x1780..=0x18af
        | 0x1a20..=0x1aaf
        | 0x1b00..=0x1b7f
        | 0xa8e0..=0xa8ff
        | 0xa980..=0xa9ff
        | 0xaa60..=0xaa7f => Some("joins, stacks or reorders its letters"),
        _ => None,
    }
}

impl DisplayCheck {
    /// Whether a symbol is of such a script, or is a mark that the font draws beside its letter. One in
    /// `allow` is the program's to place.
    pub(super) fn needs_shaping(&self, symbol: char) -> bool {
        self.font.is_some()
            && (shaping(symbol).is_some() || self.draws_mark_beside(symbol))
            && !self.allows(symbol)
    }

    /// Whether a combining mark has a glyph that moves the pen, and so gets a cell of its own.
    fn draws_mark_beside(&self, symbol: char) -> bool {
        // Each of the two tables has some symbols that rightly take room, such as the half-width `ﾞ`.
        let is_mark = || {
            is_combining(symbol) && is_combining_mark(symbol) && !is_meant_to_be_invisible(symbol)
        };
        let glyph = self.bitmap_font().and_then(|font| font.glyphs.get(&symbol));
        glyph.is_some_and(|glyph| glyph.advance != 0 && glyph.ink.is_some() && is_mark())
    }
}

/// The error for a symbol that needs shaping.
pub(super) fn refuse_shaping(font: &Font, refused: RefusedSymbol) -> Diagnostic {
    let (name, font_name) = (Named(refused.symbol), font.name());
    let Some(how) = shaping(refused.symbol) else {
        let cause = format!(
            "{name} is a combining mark, and the font {font_name} draws it beside its letter, in a cell of its own"
        );
        let fixes = vec![
            "use a font whose marks do not move the pen".into(),
            "if your program places the marks itself, list them in `allow`".into(),
        ];
        return refusal(refused, cause, fixes);
    };
    let cause = format!(
        "{name} is of a script that {how}, and a bitmap font draws one symbol after another from the left"
    );
    let allow =
        "if your program puts the symbols in order and joins them itself, list them in `allow`";
    let fix = match font.has(refused.symbol) {
        true => allow.into(),
        false => format!("use a font that has it, which {font_name} does not; then, {allow}"),
    };
    refusal(refused, cause, vec![fix])
}
