//! Lines and columns, as an editor counts them.

pub(crate) const BYTE_ORDER_MARK: char = '\u{feff}';

/// The line and the character in it, both from 1, where a byte of the text stands.
pub fn line_and_column(text: &str, offset: usize) -> (usize, usize) {
    let (mut line, mut column) = (1, 1);
    for (start, character) in text[..offset].char_indices() {
        match character {
            '\n' => (line, column) = (line + 1, 1),
            BYTE_ORDER_MARK if start == 0 => {}
            _ => column += 1,
        }
    }
    (line, column)
}
