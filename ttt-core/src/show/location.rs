//! Lines and columns, as an editor counts them.

pub(crate) const BYTE_ORDER_MARK: char = '\u{feff}';

/// The line and the character in it, both from 1, where a byte of the text stands.
///
/// LF, CRLF and a lone CR each end one line.
pub fn line_and_column(text: &str, offset: usize) -> (usize, usize) {
    let (mut line, mut column) = (1, 1);
    for (start, character) in text[..offset].char_indices() {
        match character {
            '\r' if text.as_bytes().get(start + 1) == Some(&b'\n') => column += 1,
            '\n' | '\r' => (line, column) = (line + 1, 1),
            BYTE_ORDER_MARK if start == 0 => {}
            _ => column += 1,
        }
    }
    (line, column)
}
