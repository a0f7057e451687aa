//! What each character means.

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

/// A set of symbols.
#[derive(Clone, Copy, Default)]
pub(super) struct Seen(u16);

impl Seen {
    pub(super) fn add(&mut self, symbol: Symbol) {
        self.0 |= 1 << symbol as u16;
    }

    pub(super) fn has(self, symbol: Symbol) -> bool {
        self.0 & (1 << symbol as u16) != 0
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
