use core::ops::Range;

use super::alphabet::{Alphabet, Seen, Symbol, Token};

/// A stretch of the text, which knows its place in the whole and what its characters mean.
#[derive(Clone, Copy)]
pub(super) struct Span<'t> {
    pub text: &'t str,
    pub start: usize,
    pub alphabet: Alphabet,
}

/// A span yields its characters, less variation selectors.
impl Iterator for Span<'_> {
    type Item = Token;

    fn next(&mut self) -> Option<Token> {
        loop {
            let mut characters = self.text.chars();
            let character = characters.next()?;
            let token =
                Token { symbol: self.alphabet.classify(character), character, start: self.start };
            self.text = characters.as_str();
            self.start += character.len_utf8();
            if !matches!(token.symbol, Symbol::Selector) {
                return Some(token);
            }
        }
    }
}

impl<'t> Span<'t> {
    pub(super) fn new(text: &'t str, alphabet: Alphabet) -> Self {
        Self { text, start: 0, alphabet }
    }

    pub(super) fn end(self) -> usize {
        self.start + self.text.len()
    }

    pub(super) fn range(self) -> Range<usize> {
        self.start..self.end()
    }

    /// The part at these bytes of the whole text.
    pub(super) fn slice(self, range: Range<usize>) -> Self {
        Self {
            text: &self.text[range.start - self.start..range.end - self.start],
            start: range.start,
            ..self
        }
    }

    /// Takes characters up to the next that is not a space or a tab.
    pub(super) fn next_visible(&mut self) -> Option<Token> {
        loop {
            let token = self.next()?;
            if !token.symbol.is_blank() {
                return Some(token);
            }
        }
    }

    /// Takes characters up to the next of this kind.
    pub(super) fn next_of(&mut self, symbol: Symbol) -> Option<Token> {
        loop {
            let token = self.next()?;
            if token.symbol == symbol {
                return Some(token);
            }
        }
    }

    /// Takes a line, and gives it without its LF, CRLF or CR. A final line break starts no line.
    pub(super) fn next_line(&mut self) -> Option<Self> {
        if self.text.is_empty() {
            return None;
        }
        let (bytes, mut end) = (self.text.as_bytes(), 0);
        while end < bytes.len() && !matches!(bytes[end], b'\n' | b'\r') {
            end += 1;
        }
        let line_break =
            if let [b'\r', b'\n', ..] = bytes[end..] { 2 } else { usize::from(end < bytes.len()) };
        let line = Self { text: &self.text[..end], ..*self };
        *self = self.slice(line.end() + line_break..self.end());
        Some(line)
    }

    pub(super) fn trim_end(self) -> Self {
        Self { text: self.text.trim_end_matches([' ', '\t', '\u{a0}']), ..self }
    }

    pub(super) fn trim(self) -> Self {
        let trimmed = self.trim_end();
        match { trimmed }.next_visible() {
            Some(first) => trimmed.slice(first.start..trimmed.end()),
            None => trimmed.slice(self.start..self.start),
        }
    }

    /// The characters, spaces included.
    pub(super) fn length(self) -> usize {
        self.count()
    }

    /// The characters that are not spaces or tabs.
    pub(super) fn visible(mut self) -> usize {
        let mut count = 0;
        while self.next_visible().is_some() {
            count += 1;
        }
        count
    }

    pub(super) fn is_blank(mut self) -> bool {
        self.next_visible().is_none()
    }

    pub(super) fn indent(self) -> usize {
        match { self }.next_visible() {
            Some(first) => self.slice(self.start..first.start).length(),
            None => self.length(),
        }
    }

    pub(super) fn has(mut self, symbol: Symbol) -> bool {
        self.next_of(symbol).is_some()
    }

    pub(super) fn seen(self) -> Seen {
        let mut seen = Seen::NOTHING;
        for token in self {
            seen.add(token);
        }
        seen
    }

    pub(super) fn fields(self, separator: Symbol) -> Fields<'t> {
        Fields { rest: Some(self), separator }
    }

    /// Whether this line of a pack is a comment.
    pub(super) fn is_comment(mut self) -> bool {
        matches!(self.next_visible(), Some(Token { character: '#', symbol: Symbol::Unknown, .. }))
    }
}

/// The parts between separators, with the first and the last even if they are empty.
#[derive(Clone, Copy)]
pub(super) struct Fields<'t> {
    rest: Option<Span<'t>>,
    separator: Symbol,
}

impl<'t> Iterator for Fields<'t> {
    type Item = Span<'t>;

    fn next(&mut self) -> Option<Span<'t>> {
        let field = self.rest.take()?;
        let mut rest = field;
        let Some(separator) = rest.next_of(self.separator) else {
            return Some(field);
        };
        self.rest = Some(rest);
        Some(field.slice(field.start..separator.start))
    }
}

impl<'t> Fields<'t> {
    pub(super) fn how_many(self, test: &dyn Fn(Span<'t>) -> bool) -> usize {
        let mut count = 0;
        for field in self {
            count += usize::from(test(field));
        }
        count
    }

    /// Leaves out fields on the left and on the right.
    pub(super) fn within(mut self, (left, right): (usize, usize)) -> Self {
        let kept = self.count().saturating_sub(left + right);
        for _ in 0..left {
            self.next();
        }
        let (mut ahead, mut last) = (self, None);
        for _ in 0..kept {
            last = ahead.next();
        }
        self.rest = self.rest.zip(last).map(|(rest, last)| rest.slice(rest.start..last.end()));
        self
    }
}
