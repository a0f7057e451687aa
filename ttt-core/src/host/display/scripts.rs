//! The scripts that come out wrong when one symbol is drawn after another, from the left.

use alloc::format;
use alloc::string::String;

use super::settings::DisplayCheck;
use crate::host::allow::RefusedSymbol;
use crate::host::diagnostic::{Diagnostic, Location};
use crate::symbols::Named;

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
    /// Whether a symbol is of such a script. One in `allow` is the program's to put in order.
    pub(super) fn needs_shaping(&self, symbol: char) -> bool {
        self.font.is_some() && shaping(symbol).is_some() && !self.allows(symbol)
    }

    pub(super) fn refuse_script(
        &self,
        RefusedSymbol { symbol, offset, .. }: RefusedSymbol,
    ) -> Diagnostic {
        let (name, how) = (Named(symbol), shaping(symbol).unwrap_or_default());
        let cause = format!(
            "{name} is of a script that {how}, and a bitmap font draws one symbol after another from the left"
        );
        let mut fix = String::from(
            "if your program puts the symbols in order and joins them itself, list them in `allow`",
        );
        if let Some(font) = self.font.as_ref().filter(|font| !font.has(symbol)) {
            fix = format!("use a font that has it, which {} does not; then, {fix}", font.name());
        }
        Diagnostic::new(Location::FirstAt(offset..offset + symbol.len_utf8()), cause, fix)
    }
}
