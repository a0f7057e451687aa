//! Lines and columns, as an editor counts them.

pub(crate) const BYTE_ORDER_MARK: char = '\u{feff}';

/// The line and the character in it, both from 1, where a byte of the text stands.
///
/// LF, CRLF and a lone CR each end one line.
pub fn line_and_column(text: &str, offset: usize) -> (usize, usize) {
    let (bytes, mut line, mut column) = (text.as_bytes(), 1, 1);
    for index in 0..offset {
        match bytes[index..] {
            [b'\r', b'\n', ..] => column += 1,
            [b'\n' | b'\r', ..] => (line, column) = (line + 1, 1),
            [0xef, 0xbb, 0xbf, ..] if index == 0 => {} // A byte-order mark.
            _ => column += usize::from(text.is_char_boundary(index)),
        }
    }
    (line, column)
}

#[test]
fn only_a_leading_byte_order_mark_takes_no_column() {
    assert_eq!(line_and_column("\u{feff}a\u{feff}b", 7), (1, 3));
}
