use core::iter;
use core::ops::Range;

use super::marks::Alphabet;
use super::symbol::{Symbol, SymbolSet};
use crate::error::{Mistake, Problem};
use crate::lines::{BYTE_ORDER_MARK, first_line};
use crate::symbols::starts_with_selector;

/// A whole text, and what its characters mean.
pub(crate) struct Source<'t> {
    pub text: &'t str,
    pub alphabet: Alphabet<'t>,
    /// Added to each place in a mistake, to tell the strings of an array apart.
    pub offset: usize,
}

impl<'t> Source<'t> {
    pub(crate) fn new(text: &'t str, alphabet: Alphabet<'t>) -> Self {
        Self { text, alphabet, offset: 0 }
    }
}

/// A range of bytes in a `Source`. As an iterator it yields its tokens.
#[derive(Clone, Copy)]
pub(crate) struct TextSlice<'t> {
    pub source: &'t Source<'t>,
    pub start: usize,
    pub end: usize,
}

/// One character, or one word of the user's `marks`.
#[derive(Clone, Copy)]
pub(crate) struct Token {
    pub symbol: Symbol,
    pub start: usize,
    pub end: usize,
}

impl Iterator for TextSlice<'_> {
    type Item = Token;

    fn next(&mut self) -> Option<Token> {
        let (start, Source { text, alphabet, .. }) = (self.start, self.source);
        if start >= self.end {
            return None;
        }
        let (symbol, len) = (alphabet.symbol_at)(alphabet, text, start);
        let mut end = self.end.min(start + len);
        while starts_with_selector(&text.as_bytes()[end..self.end]) {
            end += 3;
        }
        self.start = end;
        Some(Token { symbol, start, end })
    }
}

impl<'t> TextSlice<'t> {
    pub(crate) fn new(source: &'t Source<'t>) -> Self {
        Self { source, start: 0, end: source.text.len() }
    }

    pub(crate) fn bytes(self) -> &'t [u8] {
        &self.source.text.as_bytes()[self.start..self.end]
    }

    /// Where the slice is, as a mistake gives it.
    pub(crate) fn place(self) -> Range<usize> {
        self.source.offset + self.start..self.source.offset + self.end
    }

    /// Another part of the same text.
    pub(crate) fn at(self, start: usize, end: usize) -> Self {
        Self { start, end, ..self }
    }

    /// A slice that starts a text, less any byte-order mark.
    pub(crate) fn without_byte_order_mark(self) -> Self {
        let has_mark = self.source.text.starts_with(BYTE_ORDER_MARK);
        self.at(if has_mark { BYTE_ORDER_MARK.len_utf8() } else { 0 }, self.end)
    }

    /// Takes tokens up to the next that is not a space or a tab.
    pub(crate) fn next_visible(&mut self) -> Option<Token> {
        self.find(|token| !token.symbol.is_blank())
    }

    /// Each token, as a slice.
    pub(crate) fn tokens(self) -> impl Iterator<Item = Self> {
        self.map(move |token| self.at(token.start, token.end))
    }

    /// What stands before, between and after the separators.
    pub(crate) fn fields(self, separator: Symbol) -> impl Iterator<Item = Self> {
        let mut rest = Some(self);
        iter::from_fn(move || rest.as_mut()?.next_field(separator).or_else(|| rest.take()))
    }

    /// Takes a line, and gives it without its end. A final line break starts no line.
    pub(crate) fn next_line(&mut self) -> Option<Self> {
        let (start, (length, with_end)) = (self.start, first_line(self.bytes()));
        self.start += with_end;
        (with_end > 0).then_some(self.at(start, start + length))
    }

    /// The slice without the blanks around it. A blank slice becomes empty, at the same start.
    pub(crate) fn trim(mut self) -> Self {
        let mut trimmed = self.at(self.start, self.start);
        while let Some(token) = self.next_visible() {
            if trimmed.is_empty() {
                trimmed.start = token.start;
            }
            trimmed.end = token.end;
        }
        trimmed
    }

    pub(crate) fn is_empty(self) -> bool {
        self.start == self.end
    }

    pub(crate) fn is_blank(mut self) -> bool {
        self.next_visible().is_none()
    }

    /// The first symbol that is not a space or a tab.
    pub(crate) fn first(mut self) -> Option<Symbol> {
        Some(self.next_visible()?.symbol)
    }

    /// The number of tokens that are not spaces or tabs.
    pub(crate) fn visible_count(self) -> usize {
        self.filter(|token| !token.symbol.is_blank()).count()
    }

    pub(crate) fn has(mut self, symbol: Symbol) -> bool {
        self.any(|token| token.symbol == symbol)
    }

    /// Whether anything visible follows the first such symbol.
    pub(crate) fn has_inner(mut self, symbol: Symbol) -> bool {
        self.next_field(symbol).is_some() && !self.is_blank()
    }

    pub(crate) fn symbols(self) -> SymbolSet {
        let mut symbols = SymbolSet::default();
        self.for_each(|token| symbols.add(token.symbol));
        symbols
    }

    /// Takes what stands before the next separator, and the separator. With none, it takes nothing.
    pub(crate) fn next_field(&mut self, separator: Symbol) -> Option<Self> {
        let mut rest = *self;
        let end = rest.find(|token| token.symbol == separator)?.start;
        Some(self.at(core::mem::replace(&mut self.start, rest.start), end))
    }

    /// What stands before the first separator, or else everything.
    pub(crate) fn first_field(self, separator: Symbol) -> Self {
        { self }.next_field(separator).unwrap_or(self)
    }

    /// A mistake that points at this slice.
    pub(crate) fn mistake(self, problem: Problem) -> Mistake {
        problem.at(self.place())
    }
}
