use core::fmt;

use super::charset::Charset;
use super::code_table::take_code_point;
use crate::symbols::invisible::is_selector;

/// The glyphs that a program can define in an HD44780.
pub(crate) const CUSTOM_GLYPHS: usize = 8;

/// What a character LCD should show, in the codes of its font. It is the run-time twin of `text!`, and
/// knows no driver: write strings to it, and then send its [`rows`](Self::rows).
///
/// A line feed goes to the next row, at the column of the last [`at`](Self::at). A symbol with no code
/// is written as `?`, and what is past an edge is dropped. Either way the rest of the string is
/// written, and the result is an error.
///
/// ```
/// use core::fmt::Write;
/// use ttt_core::{Charset, Lcd};
///
/// let mut lcd = Lcd::<4, 2>::new(Charset::HD44780_A00, "ą");
/// write!(lcd.at(0, 1), "ąü\n{}°", 21)?;
/// assert!(lcd.rows().eq([(0x00, b" \0\xf5 "), (0x40, b" 21\xdf")]));
/// # Ok::<(), core::fmt::Error>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg(feature = "display")]
pub struct Lcd<const COLUMNS: usize, const ROWS: usize> {
    font: Charset,
    custom: &'static str,
    codes: [[u8; COLUMNS]; ROWS],
    row: usize,
    column: usize,
    /// The column that a line feed goes back to.
    margin: usize,
}

impl<const COLUMNS: usize, const ROWS: usize> Lcd<COLUMNS, ROWS> {
    /// A display of spaces. Each symbol of `custom` has its place in that string as its code, even if
    /// the font has it too. Your program defines those glyphs. A variation selector takes no code.
    ///
    /// A size that one HD44780 cannot drive does not compile. It has up to 4 rows and 80 cells, and
    /// three rows take as much of its memory as four.
    ///
    /// # Panics
    ///
    /// If `custom` has more than eight symbols. In a `const`, that is a compile error.
    ///
    /// ```compile_fail
    /// # use ttt_core::{Charset, Lcd};
    /// const NINE: Lcd<16, 2> = Lcd::new(Charset::HD44780_A00, "ąćęłńóśźż");
    /// ```
    #[must_use]
    pub const fn new(font: Charset, custom: &'static str) -> Self {
        const {
            let rows = if ROWS == 3 { 4 } else { ROWS };
            assert!(
                rows <= 4 && COLUMNS * rows <= 80,
                "an HD44780 drives at most 80×1, 40×2 or 20×4"
            );
        }
        let (mut rest, mut count) = (custom.as_bytes(), 0);
        while take_symbol(&mut rest).is_some() {
            count += 1;
        }
        assert!(count <= CUSTOM_GLYPHS, "an HD44780 has only 8 custom glyphs");
        Self { font, custom, codes: [[b' '; COLUMNS]; ROWS], row: 0, column: 0, margin: 0 }
    }

    /// Moves to a cell, counted from 0 at the top left.
    pub fn at(&mut self, row: usize, column: usize) -> &mut Self {
        (self.row, self.column, self.margin) = (row, column, column);
        self
    }

    /// Fills the display with spaces, and moves to the top left.
    pub fn clear(&mut self) {
        self.at(0, 0).codes = [[b' '; COLUMNS]; ROWS];
    }

    /// The codes of each row, with the address of its first cell in an HD44780.
    pub fn rows(&self) -> impl Iterator<Item = (u8, &[u8; COLUMNS])> {
        // The controller has two lines. The third and the fourth row carry them on.
        let address = |row: usize| (row % 2 * 0x40 + row / 2 * COLUMNS) as u8;
        self.codes.iter().enumerate().map(move |(row, codes)| (address(row), codes))
    }
}

impl<const COLUMNS: usize, const ROWS: usize> fmt::Write for Lcd<COLUMNS, ROWS> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let mut result = Ok(());
        for symbol in symbols(text) {
            if symbol == '\n' {
                (self.row, self.column) = (self.row.saturating_add(1), self.margin);
                continue;
            }
            let custom = symbols(self.custom).position(|own| own == symbol);
            let code = custom.map(|index| index as u8).or(self.font.encode(symbol));
            let cell = self.codes.get_mut(self.row).and_then(|row| row.get_mut(self.column));
            if code.is_none() || cell.is_none() {
                result = Err(fmt::Error);
            }
            if let Some(cell) = cell {
                *cell = code.unwrap_or(b'?');
                self.column += 1;
            }
        }
        result
    }
}

/// Takes the first code point that is no variation selector. A pasted emoji may end in one.
const fn take_symbol(bytes: &mut &[u8]) -> Option<u32> {
    loop {
        match take_code_point(bytes) {
            Some(code_point) if is_selector(code_point) => {}
            other => return other,
        }
    }
}

/// As `str::chars`, in less flash.
fn symbols(text: &str) -> impl Iterator<Item = char> {
    let mut rest = text.as_bytes();
    core::iter::from_fn(move || char::from_u32(take_symbol(&mut rest)?))
}
