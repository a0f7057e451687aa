use super::code_table::{NO_CODE, Run, take_code_point};

/// The characters that a display's font can draw, and their codes. The option `font` takes the
/// same names.
///
/// Each but the two of the HD44780 holds what embedded-graphics 0.8 draws with the mapping of that name.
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
#[cfg(feature = "display")]
pub struct Charset(pub(crate) &'static [Run]);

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
        self.find(symbol).is_some()
    }

    /// The display's own code for a symbol, if it has one. A line feed has none.
    ///
    /// ```
    /// use ttt_core::Charset;
    ///
    /// assert_eq!(Charset::HD44780_A00.encode('°'), Some(0xdf));
    /// assert_eq!(Charset::ISO_8859_5.encode('Д'), Some(0xb4));
    /// assert_eq!(Charset::ASCII.encode('°'), None);
    /// ```
    #[must_use]
    pub const fn encode(&self, symbol: char) -> Option<u8> {
        match self.find(symbol) {
            Some(NO_CODE) => None,
            code => code,
        }
    }

    const fn find(&self, symbol: char) -> Option<u8> {
        let mut runs = self.0;
        while let [run, rest @ ..] = runs {
            let offset = (symbol as u32).wrapping_sub(run.first_symbol());
            if offset < run.len() {
                return Some(run.first_code() + offset as u8);
            }
            runs = rest;
        }
        None
    }

    /// The first symbol of a text that has no glyph. A line feed needs none.
    ///
    /// It takes the text as it is, and does not normalise it.
    #[must_use]
    pub const fn first_missing(&self, text: &str) -> Option<char> {
        let mut bytes = text.as_bytes();
        while let Some(code_point) = take_code_point(&mut bytes) {
            if let Some(symbol) = char::from_u32(code_point)
                && symbol != '\n'
                && !self.contains(symbol)
            {
                return Some(symbol);
            }
        }
        None
    }
}
