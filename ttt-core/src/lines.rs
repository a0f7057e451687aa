//! Lines and columns, as an editor counts them.

use core::ops::Range;

pub(crate) const BYTE_ORDER_MARK: char = '\u{feff}';

/// The length of the first line, without its end and with it. LF, CRLF and a lone CR each end a line.
pub(crate) fn first_line(text: &[u8]) -> (usize, usize) {
    let length = text.iter().position(|byte| matches!(byte, b'\n' | b'\r')).unwrap_or(text.len());
    match text[length..] {
        [] => (length, length),
        [b'\r', b'\n', ..] => (length, length + 2),
        _ => (length, length + 1),
    }
}

/// The line where a byte of the text stands: its number from 1, and its bytes without the line end.
pub fn line_at(text: &str, offset: usize) -> (usize, Range<usize>) {
    let (mut number, mut start) = (1, 0);
    loop {
        let (length, with_end) = first_line(&text.as_bytes()[start..]);
        if offset < start + with_end || length == with_end {
            return (number, start..start + length);
        }
        (number, start) = (number + 1, start + with_end);
    }
}

/// The line and the character in it, both from 1, where a byte of the text stands.
pub fn line_and_column(text: &str, offset: usize) -> (usize, usize) {
    let (number, line) = line_at(text, offset);
    let has_mark = line.start == 0 && offset > 0 && text.starts_with(BYTE_ORDER_MARK);
    let before = (line.start..offset).filter(|&index| text.is_char_boundary(index)).count();
    (number, before + 1 - usize::from(has_mark))
}

#[test]
fn only_a_leading_byte_order_mark_takes_no_column() {
    assert_eq!(line_and_column("\u{feff}a\u{feff}b", 7), (1, 3));
}
