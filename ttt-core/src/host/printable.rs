use alloc::format;
use alloc::string::{String, ToString};

use crate::show::Glyph;

/// The characters of a user's text that a message quotes.
const MAX_QUOTED: usize = 121;

/// The start of a text, with nothing in it that is invisible or could steer a terminal.
pub fn printable(text: &str) -> String {
    let mut shown = String::new();
    for (index, symbol) in text.chars().enumerate() {
        match Glyph(symbol) {
            _ if index == MAX_QUOTED => return shown + "…",
            glyph if symbol == ' ' || glyph.is_visible() => shown.push(symbol),
            glyph if symbol.is_ascii_whitespace() => shown += &glyph.to_string(),
            glyph => shown += &format!("<{glyph}>"),
        }
    }
    shown
}
