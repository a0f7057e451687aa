//! What each character means.

use core::ops::Range;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Symbol {
    X,
    O,
    /// A visible empty cell.
    Empty,
    Space,
    Tab,
    Bar,
    Comma,
    Semicolon,
    Slash,
    /// A part of a line that is drawn between rows.
    Ruling,
    /// Where such lines meet.
    Junction,
    /// A variation selector, which only says how to draw the emoji before it.
    Selector,
    Unknown,
}

impl Symbol {
    pub(super) fn is_blank(self) -> bool {
        matches!(self, Self::Space | Self::Tab)
    }
}

/// One character of the text.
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
}

/// The kinds of character in a text: a bit for each `Symbol`, and two more.
#[derive(Clone, Copy)]
pub(super) struct Seen(u16);

impl Seen {
    pub(super) const NOTHING: Self = Self(0);
    const DASH: u16 = 1 << 14;
    const DOT: u16 = 1 << 15;

    pub(super) fn add(&mut self, token: Token) {
        self.0 |= 1 << token.symbol as u16;
        self.0 |= match (token.character, token.symbol) {
            ('-' | '_', Symbol::Empty | Symbol::Ruling) => Self::DASH,
            (_, Symbol::Empty) => Self::DOT,
            _ => 0,
        };
    }

    pub(super) fn join(&mut self, other: Self) {
        self.0 |= other.0;
    }

    pub(super) fn has(self, symbol: Symbol) -> bool {
        self.0 & (1 << symbol as u16) != 0
    }

    /// Whether there is a `-` or `_` that is no player's mark.
    pub(super) fn has_dash(self) -> bool {
        self.0 & Self::DASH != 0
    }

    /// Whether there is an empty cell that could not be ruling.
    pub(super) fn has_dot(self) -> bool {
        self.0 & Self::DOT != 0
    }

    pub(super) fn is_only_drawing(self) -> bool {
        use Symbol::{Comma, O, Semicolon, Slash, Unknown, X};
        !self.has_dot()
            && ![X, O, Comma, Semicolon, Slash, Unknown].iter().any(|&symbol| self.has(symbol))
    }
}

/// The user's `marks`, if any. They replace the usual marks and outrank all punctuation.
#[derive(Clone, Copy)]
pub(super) struct Alphabet(pub Option<[char; 3]>);

impl Alphabet {
    pub(super) fn classify(self, character: char) -> Symbol {
        match (self.0, character) {
            (_, ' ' | '\u{a0}') => Symbol::Space,
            (Some([x, _, _]), _) if character == x => Symbol::X,
            (Some([_, o, _]), _) if character == o => Symbol::O,
            (Some([_, _, empty]), _) if character == empty => Symbol::Empty,
            (None, 'X' | 'x' | '❌') => Symbol::X,
            (None, 'O' | 'o' | '⭕') => Symbol::O,
            (None, '.' | '_' | '-' | '·' | '⬜') => Symbol::Empty,
            (_, '\t') => Symbol::Tab,
            (_, '|' | '│' | '┃' | '║') => Symbol::Bar,
            (_, ',') => Symbol::Comma,
            (_, ';') => Symbol::Semicolon,
            (_, '/') => Symbol::Slash,
            (_, '-' | '_' | '=' | ':' | '─' | '━' | '═' | '┄' | '┈' | '╌') => {
                Symbol::Ruling
            }
            (_, '+' | '┌'..='╋' | '╒'..='╰') => Symbol::Junction,
            (_, '\u{fe0e}' | '\u{fe0f}') => Symbol::Selector,
            _ => Symbol::Unknown,
        }
    }
}
