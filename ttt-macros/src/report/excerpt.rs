//! Showing a place in a text. Stable Rust has no spans inside a string, so messages do it.

use std::ops::Range;

use ttt_core::__host::{line_at, printable};
use unicode_width::UnicodeWidthStr;

/// The characters shown on each side of the place, in a long line.
const CONTEXT: usize = 40;

/// The line where `range` starts, and carets under the range. It starts with a line break.
pub fn excerpt(text: &str, range: Range<usize>) -> String {
    let (number, line) = line_at(text, range.start);
    // The LF of a CRLF is on the line that the CR ends.
    let line_end = line.end.max(range.start);
    let end = range.end.min(line_end);

    let before = &text[line.start..range.start];
    let before = match before.char_indices().rev().nth(CONTEXT) {
        Some((index, _)) => format!("…{}", printable(&before[index..])),
        None => printable(before),
    };
    let after = text[end..line_end].trim_end();
    let mut place = printable(&text[range.start..end]);
    if place.is_empty() && range.end > end {
        place = printable(&text[end..=end]);
    }
    let number = number.to_string();
    let line = format!("{number} | {before}{place}{}", printable(after));
    let (margin, indent) = (number.len(), before.width());
    format!(
        "\n{}\n{:margin$} | {:indent$}{}",
        line.trim_end(),
        "",
        "",
        "^".repeat(place.width().max(1))
    )
}
