use core::ops::Range;

use super::alphabet::{Alphabet, Symbol};

/// A stretch of the text, which knows its place in the whole and what its characters mean.
#[derive(Clone, Copy)]
pub(super) struct Span<'t> {
    pub text: &'t str,
    pub start: usize,
    pub alphabet: Alphabet,
}

/// One character of a span.
#[derive(Clone, Copy)]
pub(super) struct Token {
    pub symbol: Symbol,
    pub character: char,
    pub start: usize,
}

impl Token {
    pub(super) fn range(self) -> Range<usize> {
        self.start..self.start + self.character.len_utf8()
    }

    /// Whether this is a `-` or `_` that is no player's mark.
    pub(super) fn is_dash(self) -> bool {
        matches!(
            (self.character, self.symbol),
            ('-' | '_', Symbol::Empty | Symbol::Ruling)
        )
    }
}

/// A span yields its characters, less variation selectors.
impl Iterator for Span<'_> {
    type Item = Token;

    fn next(&mut self) -> Option<Token> {
        loop {
            let mut characters = self.text.chars();
            let character = characters.next()?;
            let token = Token {
                symbol: self.alphabet.classify(character),
                character,
                start: self.start,
            };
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
        Self {
            text,
            start: 0,
            alphabet,
        }
    }

    pub(super) fn range(self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }

    /// The part at these bytes of the whole text.
    pub(super) fn slice(self, range: Range<usize>) -> Self {
        Self {
            text: &self.text[range.start - self.start..range.end - self.start],
            start: range.start,
            ..self
        }
    }

    pub(super) fn trim_end(self) -> Self {
        Self {
            text: self.text.trim_end_matches([' ', '\t', '\u{a0}']),
            ..self
        }
    }

    pub(super) fn trim(self) -> Self {
        let trimmed = self.trim_end();
        let start = trimmed
            .visible()
            .next()
            .map_or(trimmed.range().end, |token| token.start);
        trimmed.slice(start..trimmed.range().end)
    }

    /// The characters that are not spaces or tabs.
    pub(super) fn visible(self) -> impl Iterator<Item = Token> {
        self.filter(|token| !token.symbol.is_blank())
    }

    pub(super) fn is_blank(self) -> bool {
        self.visible().next().is_none()
    }

    pub(super) fn indent(self) -> usize {
        self.take_while(|token| token.symbol.is_blank()).count()
    }

    pub(super) fn has(mut self, symbol: Symbol) -> bool {
        self.any(|token| token.symbol == symbol)
    }

    /// The parts between separators, with the first and the last even if they are empty.
    pub(super) fn fields(self, separator: Symbol) -> impl Iterator<Item = Self> + Clone {
        let mut rest = Some(self);
        core::iter::from_fn(move || {
            let (field, mut after) = (rest?, rest?);
            let end = after.find(|token| token.symbol == separator);
            rest = end.map(|_| after);
            Some(end.map_or(field, |end| field.slice(field.start..end.start)))
        })
    }

    /// The lines, without their line breaks. A final line break starts no line.
    pub(super) fn lines(self) -> impl Iterator<Item = Self> + Clone {
        let mut start = self.start;
        self.text.split_inclusive('\n').map(move |line| {
            let text = line.strip_suffix('\n').unwrap_or(line);
            let span = Self {
                text: text.strip_suffix('\r').unwrap_or(text),
                start,
                ..self
            };
            start += line.len();
            span
        })
    }

    /// Whether this line of a pack is a comment.
    pub(super) fn is_comment(self) -> bool {
        matches!(
            self.visible().next(),
            Some(Token {
                character: '#',
                symbol: Symbol::Unknown,
                ..
            })
        )
    }
}
