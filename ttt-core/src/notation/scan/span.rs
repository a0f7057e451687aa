use core::ops::Range;

use super::marks::Alphabet;
use super::symbol::{Symbol, SymbolSet};
use crate::error::{Mistake, Problem};
use crate::show::BYTE_ORDER_MARK;

/// A whole text, and what its characters mean.
pub(crate) struct Source<'t> {
    pub text: &'t str,
    pub alphabet: Alphabet,
    /// Added to each place in a mistake, to tell the strings of an array apart.
    pub offset: usize,
}

impl<'t> Source<'t> {
    pub(crate) fn new(text: &'t str, alphabet: Alphabet) -> Self {
        Self { text, alphabet, offset: 0 }
    }
}

/// A range of bytes in a `Source`. As an iterator it yields its tokens.
#[derive(Clone, Copy)]
pub(crate) struct Span<'t> {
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

impl Iterator for Span<'_> {
    type Item = Token;

    fn next(&mut self) -> Option<Token> {
        let (start, Source { text, alphabet, .. }) = (self.start, self.source);
        if start >= self.end {
            return None;
        }
        let (symbol, len) = (alphabet.symbol_at)(alphabet, text, start);
        let mut end = if len < self.end - start { start + len } else { self.end };
        // A variation selector only says how to draw the emoji before it.
        while let [0xef, 0xb8, 0x8e | 0x8f, ..] = text.as_bytes()[end..self.end] {
            end += 3;
        }
        self.start = end;
        Some(Token { symbol, start, end })
    }
}

impl<'t> Span<'t> {
    pub(crate) fn new(source: &'t Source<'t>) -> Self {
        Self { source, start: 0, end: source.text.len() }
    }

    pub(crate) fn bytes(self) -> &'t [u8] {
        &self.source.text.as_bytes()[self.start..self.end]
    }

    /// Where the span is, as a mistake gives it.
    pub(crate) fn place(self) -> Range<usize> {
        self.source.offset + self.start..self.source.offset + self.end
    }

    /// Another part of the same text.
    pub(crate) fn at(self, start: usize, end: usize) -> Self {
        Self { start, end, ..self }
    }

    /// A span that starts a text, less any byte-order mark.
    pub(crate) fn without_byte_order_mark(self) -> Self {
        let has_mark = self.source.text.starts_with(BYTE_ORDER_MARK);
        self.at(if has_mark { BYTE_ORDER_MARK.len_utf8() } else { 0 }, self.end)
    }

    /// Takes tokens up to the next that is not a space or a tab.
    pub(crate) fn next_visible(&mut self) -> Option<Token> {
        loop {
            let token = self.next()?;
            if !token.symbol.is_blank() {
                return Some(token);
            }
        }
    }

    /// Takes tokens up to the next with this symbol.
    pub(crate) fn next_of(&mut self, symbol: Symbol) -> Option<Token> {
        loop {
            let token = self.next()?;
            if token.symbol as u8 == symbol as u8 {
                return Some(token);
            }
        }
    }

    /// Takes a line, and gives it without its LF, CRLF or CR. A final line break starts no line.
    pub(crate) fn next_line(&mut self) -> Option<Self> {
        let (bytes, start, mut end) = (self.source.text.as_bytes(), self.start, self.start);
        if start == self.end {
            return None;
        }
        while end < self.end && !matches!(bytes[end], b'\n' | b'\r') {
            end += 1;
        }
        self.start = match bytes[end..self.end] {
            [] => end,
            [b'\r', b'\n', ..] => end + 2,
            _ => end + 1,
        };
        Some(self.at(start, end))
    }

    /// The span without the blanks around it. If it is blank, that is its empty start.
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
    #[inline(never)]
    pub(crate) fn first(mut self) -> Option<Symbol> {
        Some(self.next_visible()?.symbol)
    }

    /// The number of tokens, blanks included.
    #[inline(never)]
    pub(crate) fn token_count(self) -> usize {
        self.count()
    }

    /// The number of tokens that are not spaces or tabs.
    #[inline(never)]
    pub(crate) fn visible_count(mut self) -> usize {
        let mut count = 0;
        while self.next_visible().is_some() {
            count += 1;
        }
        count
    }

    #[inline(never)]
    pub(crate) fn has(mut self, symbol: Symbol) -> bool {
        self.next_of(symbol).is_some()
    }

    /// Whether anything visible follows the first such symbol.
    pub(crate) fn has_inner(mut self, symbol: Symbol) -> bool {
        self.next_of(symbol).is_some() && !self.is_blank()
    }

    #[inline(never)]
    pub(crate) fn symbols(self) -> SymbolSet {
        let mut symbols = SymbolSet::default();
        for token in self {
            symbols.add(token.symbol);
        }
        symbols
    }

    /// Takes what stands before the next separator, and the separator. With none, it takes nothing.
    #[inline(never)]
    pub(crate) fn next_field(&mut self, separator: Symbol) -> Option<Self> {
        let mut rest = *self;
        let end = rest.next_of(separator)?.start;
        Some(self.at(core::mem::replace(&mut self.start, rest.start), end))
    }

    /// What stands before the first separator, or else everything.
    #[inline(never)]
    pub(crate) fn first_field(self, separator: Symbol) -> Self {
        { self }.next_field(separator).unwrap_or(self)
    }

    /// A mistake that points at this span.
    #[inline(never)]
    pub(crate) fn mistake(self, problem: Problem) -> Mistake {
        problem.at(self.place())
    }
}
