use core::ops::Range;

use super::{Alphabet, Symbol, SymbolSet};
use crate::error::{Mistake, Problem};

/// A whole text, and what its characters mean.
pub(crate) struct Source<'t> {
    pub text: &'t str,
    pub alphabet: Alphabet,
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
        let (start, Source { text, alphabet }) = (self.start, self.source);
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
        &self.source.text.as_bytes()[self.range()]
    }

    pub(crate) fn range(self) -> Range<usize> {
        self.start..self.end
    }

    /// Another part of the same text.
    pub(crate) fn at(self, start: usize, end: usize) -> Self {
        Self { start, end, ..self }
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
    pub(crate) fn length(self) -> usize {
        self.count()
    }

    /// The number of tokens that are not spaces or tabs.
    #[inline(never)]
    pub(crate) fn visible(mut self) -> usize {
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
    pub(crate) fn first_field(self, separator: Symbol) -> Self {
        { self }.next_field(separator).unwrap_or(self)
    }

    /// A mistake that points at this span.
    pub(crate) fn mistake(self, problem: Problem) -> Mistake {
        problem.at(self.range())
    }

    /// Whether this line of a pack is a comment.
    pub(crate) fn is_comment(self) -> bool {
        let first = { self }.next_visible().filter(|first| first.symbol == Symbol::Unknown);
        first.is_some_and(|first| self.source.text.as_bytes()[first.start] == b'#')
    }
}
