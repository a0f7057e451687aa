//! The user's own `marks`. They replace the usual marks and outrank all punctuation.

use super::number::Number;
use super::symbol::{Symbol, usual_symbol};
use crate::basics::Word;
use crate::error::Problem;
use crate::lines::BYTE_ORDER_MARK;
use crate::symbols::starts_with_selector;

/// The marks for X, O and an empty cell.
pub(crate) type Marks = [Word; 3];

/// What the characters of a text mean.
#[derive(Clone, Copy)]
pub(crate) struct Alphabet<'m> {
    pub marks: Option<Marks>,
    /// Further marks for those cells, which only the macros take.
    further: &'m [(Word, Symbol)],
    /// Some mark has several characters, so every cell must be set apart from the next.
    pub has_words: bool,
    /// The symbol at a byte of a text, and its length in bytes. It is a pointer so that firmware
    /// that names no marks can leave the code for them out.
    pub(super) symbol_at: fn(&Alphabet<'_>, &str, usize) -> (Symbol, usize),
}

impl<'m> Alphabet<'m> {
    pub(crate) const USUAL: Self = Self {
        marks: None,
        further: &[],
        has_words: false,
        symbol_at: |_, text, start| usual_symbol(text, start),
    };

    /// It fails if a mark is too long, is invisible or stands for two kinds of cell.
    pub(crate) fn new(marks: Marks, further: &'m [(Word, Symbol)]) -> Result<Self, Problem> {
        let mut own = Self { marks: Some(marks), further, ..Self::USUAL };
        own.symbol_at = |own, text, start| own.own_symbol(text, start);
        let mut has_words = false;
        for (&mark, cell) in own.all() {
            let (text, number) = (mark.as_str(), Number::of(&mark));
            let is_same =
                |other: &Word| mark == *other || (number.is_some() && number == Number::of(other));
            let is_visible =
                !text.is_empty() && text.trim() == text && !text.contains(char::is_control);
            if mark.is_cut {
                return Err(Problem::LongMark { mark });
            } else if own.all().any(|(other, its_cell)| its_cell != cell && is_same(other)) {
                return Err(Problem::RepeatedMark { mark });
            } else if !(is_visible || (cell == Symbol::Dot && matches!(text, "" | " "))) {
                return Err(Problem::InvisibleMark);
            }
            has_words |= text.chars().nth(1).is_some();
        }
        Ok(Self { has_words, ..own })
    }

    /// Each of the user's marks, and its cell. A chain of two iterators takes more flash.
    fn all(&self) -> impl Iterator<Item = (&Word, Symbol)> {
        (0..).map_while(|index| match index {
            0..3 => {
                Some((&self.marks.as_ref()?[index], [Symbol::X, Symbol::O, Symbol::Dot][index]))
            }
            _ => self.further.get(index - 3).map(|(mark, cell)| (mark, *cell)),
        })
    }

    pub(crate) fn has_mark(&self, mark: Word) -> bool {
        self.all().any(|(own, _)| *own == mark)
    }

    fn own_symbol(&self, text: &str, start: usize) -> (Symbol, usize) {
        if let Some(found) = self.mark_at(text, start) {
            return found;
        }
        let (rest, (symbol, length)) = (&text[start..], usual_symbol(text, start));
        let symbol = match symbol {
            Symbol::Dot if rest.starts_with(['n', 'N']) => symbol,
            Symbol::X | Symbol::O | Symbol::Dot => Symbol::Unknown,
            Symbol::Dash => Symbol::Rule,
            _ => symbol,
        };
        // Among words, an error names the whole word.
        if self.has_words
            && (symbol == Symbol::Unknown || matches!(rest.as_bytes(), [b'-', b'0'..=b'9', ..]))
        {
            return (Symbol::Unknown, rest.find(is_separator).unwrap_or(rest.len()));
        }
        (symbol, length)
    }

    /// The longest mark that stands at a byte of a text.
    fn mark_at(&self, text: &str, start: usize) -> Option<(Symbol, usize)> {
        let rest = &text.as_bytes()[start..];
        let is_set_apart = |length| starts_word(text, start) && ends_word(text, start + length);
        // If `.` is a mark, `1.0` is three cells.
        let may_be_number = matches!(rest, [b'0'..=b'9' | b'-' | b'+', ..])
            && starts_word(text, start)
            && (self.has_words || !self.has_mark(const { Word::of('.') }));
        let number = if may_be_number { Number::parse(rest) } else { None };
        let mut found = None;
        for (mark, symbol) in self.all() {
            let bytes = mark.as_bytes();
            let length = match number {
                Some((value, length))
                    if is_set_apart(length) && Number::of(mark) == Some(value) =>
                {
                    length
                }
                _ if matches!(bytes, b"" | b" ") || !rest.starts_with(bytes) => continue,
                _ if self.has_words && !is_set_apart(bytes.len()) => continue,
                _ => bytes.len(),
            };
            if found.is_none_or(|(_, longest)| length > longest) {
                let is_dash = symbol == Symbol::Dot && matches!(bytes, b"-" | b"_");
                found = Some((if is_dash { Symbol::Dash } else { symbol }, length));
            }
        }
        found
    }
}

fn is_separator(character: char) -> bool {
    Symbol::usual(character).is_separator()
}

/// Whether a separator, or nothing, stands before this byte of a text.
fn starts_word(text: &str, start: usize) -> bool {
    let before = text.get(..start).and_then(|before| before.chars().next_back());
    before.is_none_or(|before| is_separator(before) || before == BYTE_ORDER_MARK)
}

/// Whether a separator, or nothing, stands at this byte of a text.
fn ends_word(text: &str, end: usize) -> bool {
    let (rest, is_end) = (text.get(end..).unwrap_or(""), |next| is_separator(next) || next == '\0');
    rest.chars().next().is_none_or(is_end) || starts_with_selector(rest.as_bytes())
}
