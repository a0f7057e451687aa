//! The items of a bracketed list.

use super::slice::TextSlice;
use super::symbol::Symbol;

impl TextSlice<'_> {
    pub(crate) fn items(mut self) -> impl Iterator<Item = Self> {
        core::iter::from_fn(move || self.next_item())
    }

    /// Takes the next item: a quoted string, a list, or whatever stands before a comma or a blank.
    pub(crate) fn next_item(&mut self) -> Option<Self> {
        let mut token = self.next_visible()?;
        if token.symbol == Symbol::Comma {
            token = self.next_visible()?;
        }
        let (start, mut depth, mut is_quoted) = (token.start, 0, false);
        loop {
            self.start = token.end;
            match token.symbol {
                Symbol::Quote => is_quoted = !is_quoted,
                Symbol::Open => depth += 1,
                Symbol::Close if depth == 1 => break,
                Symbol::Close => depth -= 1,
                _ => {}
            }
            match { *self }.next() {
                Some(next)
                    if depth > 0
                        || is_quoted
                        || !(next.symbol.is_blank() || next.symbol == Symbol::Comma) =>
                {
                    token = next
                }
                _ => break,
            }
        }
        Some(self.at(start, self.start))
    }

    /// What stands between the brackets or the quotes at the two ends of the slice.
    pub(crate) fn unwrapped(self) -> Option<Self> {
        let ([b'[', .., b']'] | [b'(', .., b')'] | [b'"', .., b'"'] | [b'\'', .., b'\'']) =
            self.bytes()
        else {
            return None;
        };
        // The user's `marks` may include any of them.
        let are_punctuation =
            self.first()?.is_separator() && self.at(self.end - 1, self.end).first()?.is_separator();
        are_punctuation.then_some(self.at(self.start + 1, self.end - 1))
    }

    /// What is between the parentheses of a call such as `Some(…)`.
    pub(crate) fn arguments_of(self, function: &str) -> Option<Self> {
        self.bytes().strip_prefix(function.as_bytes())?;
        self.at(self.start + function.len(), self.end).unwrapped()
    }
}
