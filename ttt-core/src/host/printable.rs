use alloc::format;
use alloc::string::{String, ToString};

use crate::symbols::ShownChar;

/// The characters of a user's text that a message quotes.
const MAX_QUOTED: usize = 121;

/// The start of a text, with nothing in it that is invisible or could steer a terminal.
pub fn printable(text: &str) -> String {
    let mut shown = String::new();
    for (index, symbol) in text.chars().enumerate() {
        match ShownChar(symbol) {
            _ if index == MAX_QUOTED => return shown + "…",
            stand_in if symbol == ' ' || stand_in.is_visible() => shown.push(symbol),
            stand_in if symbol.is_ascii_whitespace() => shown += &stand_in.to_string(),
            stand_in => shown += &format!("<{stand_in}>"),
        }
    }
    shown
}
