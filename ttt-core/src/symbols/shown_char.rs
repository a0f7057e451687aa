//! Showing any character to a person, including those that draw nothing.

use core::fmt;

use super::invisible::{BLANKS, is_invisible};

/// A character as itself, or as a visible stand-in: `␣`, `\n` or `U+00A0`.
pub(crate) struct ShownChar(pub char);

impl ShownChar {
    /// Whether the character draws something when it stands alone.
    pub(crate) fn is_visible(&self) -> bool {
        self.0.is_ascii_graphic() || !is_invisible(self.0)
    }
}

impl fmt::Display for ShownChar {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            symbol if self.is_visible() => symbol.fmt(f),
            ' ' => f.pad("␣"),
            '\n' => f.pad("\\n"),
            '\r' => f.pad("\\r"),
            '\t' => f.pad("\\t"),
            symbol => {
                let padding = f.width().unwrap_or(0).saturating_sub(6);
                write!(f, "U+{:04X}{:padding$}", u32::from(symbol), "")
            }
        }
    }
}

/// Whether a text starts with U+FE0E or U+FE0F. These three bytes only say how to draw the emoji
/// before them.
pub(crate) const fn starts_with_selector(text: &[u8]) -> bool {
    matches!(text, [0xef, 0xb8, 0x8e | 0x8f, ..])
}

/// A character in a sentence, with its code point, and in words if it draws nothing.
pub(crate) struct Named(pub char);

impl fmt::Display for Named {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = match self.0 {
            symbol if ShownChar(symbol).is_visible() => {
                return write!(f, "`{symbol}` (U+{:04X})", u32::from(symbol));
            }
            ' ' => "a space",
            '\0' => "a NUL",
            '\t' => "a tab",
            '\n' => "a line feed",
            '\r' => "a carriage return, CR",
            '\u{a0}' | '\u{202f}' => "a no-break space",
            '\u{ad}' => "a soft hyphen",
            '\u{feff}' => "a byte-order mark",
            '\u{300}'..='\u{36f}' => "a combining accent",
            '\u{200b}'..='\u{200d}' | '\u{2060}' => "a zero-width character",
            '\u{fe00}'..='\u{fe0f}' => "a variation selector",
            symbol if BLANKS.contains(&symbol) => "a blank character",
            symbol if symbol.is_whitespace() => "a special space",
            symbol if symbol.is_control() => "a control character",
            _ => "a combining or invisible character",
        };
        write!(f, "U+{:04X} ({name})", u32::from(self.0))
    }
}
