//! Showing a place in a text. Stable Rust has no spans inside a string, so messages do it.

use std::ops::Range;

use ttt_core::__host::{line_and_column, printable};
use unicode_width::UnicodeWidthStr;

/// The characters shown on each side of the place, in a long line.
const CONTEXT: usize = 40;

const LINE_ENDS: [char; 2] = ['\n', '\r'];

/// The line where `range` starts, and carets under the range. It starts with a line break.
pub fn excerpt(text: &str, range: Range<usize>) -> String {
    // The LF of a CRLF is on the line that the CR ends.
    let is_in_crlf = text[..range.start].ends_with('\r') && text[range.start..].starts_with('\n');
    let earlier = &text[..range.start - usize::from(is_in_crlf)];
    let line_start = earlier.rfind(LINE_ENDS).map_or(0, |index| index + 1);
    let line_end =
        text[range.start..].find(LINE_ENDS).map_or(text.len(), |index| range.start + index);
    let end = range.end.min(line_end);

    let before = &text[line_start..range.start];
    let before = match before.char_indices().rev().nth(CONTEXT) {
        Some((index, _)) => format!("…{}", printable(&before[index..])),
        None => printable(before),
    };
    let after = text[end..line_end].trim_end();
    let mut place = printable(&text[range.start..end]);
    if place.is_empty() && range.end > end {
        place = printable(&text[end..=end]);
    }
    let number = line_and_column(text, range.start).0.to_string();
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
