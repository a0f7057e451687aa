/// The characters that a display's font can draw. The option `font` takes the same names.
///
/// Each but `HD44780_A00` holds the printable characters of the mapping of that name in
/// embedded-graphics 0.8.
///
/// ```
/// use ttt_core::Charset;
///
/// const MENU: [&str; 2] = ["Новая игра", "Отменить"];
/// const _: () = assert!(Charset::ISO_8859_5.first_missing(MENU[0]).is_none());
/// assert_eq!(Charset::ASCII.first_missing(MENU[1]), Some('О'));
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Charset(
    /// The first and the last code point of each range, in order.
    pub(super) &'static [(u16, u16)],
);

impl Charset {
    /// Whether the font has a glyph for this symbol.
    ///
    /// ```
    /// use ttt_core::Charset;
    ///
    /// assert!(Charset::ISO_8859_15.contains('€') && !Charset::ISO_8859_1.contains('€'));
    /// ```
    #[must_use]
    pub const fn contains(&self, symbol: char) -> bool {
        let mut ranges = self.0;
        while let [(first, last), rest @ ..] = ranges {
            if symbol as u32 <= *last as u32 {
                return symbol as u32 >= *first as u32;
            }
            ranges = rest;
        }
        false
    }

    /// The first symbol of a text that has no glyph. A line feed needs none.
    ///
    /// It takes the text as it is, and does not normalise it.
    #[must_use]
    pub const fn first_missing(&self, text: &str) -> Option<char> {
        // `str::chars` does not work in a `const fn`.
        let mut bytes = text.as_bytes();
        while let [first, rest @ ..] = bytes {
            let mut code = (*first & 0x7f >> first.leading_ones()) as u32;
            bytes = rest;
            while let [next @ 0x80..0xc0, rest @ ..] = bytes {
                (code, bytes) = (code << 6 | (*next & 0x3f) as u32, rest);
            }
            if let Some(symbol) = char::from_u32(code)
                && symbol != '\n'
                && !self.contains(symbol)
            {
                return Some(symbol);
            }
        }
        None
    }
}
