//! What each character means.

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Symbol {
    X,
    O,
    /// An empty cell that can be nothing else, such as `.` or `null`.
    Dot,
    /// An empty cell that stands out, on a board whose other empty cells may be blank.
    Spot,
    /// `-` or `_`: an empty cell, or a part of a ruled line.
    Dash,
    Space,
    Tab,
    Bar,
    Comma,
    Semicolon,
    Slash,
    /// A part of a ruled line that cannot be a cell, such as `=`.
    Rule,
    /// Where ruled lines meet, such as `+`.
    Joint,
    Open,
    Close,
    Quote,
    Unknown,
}

impl Symbol {
    /// The meaning of a character when the user has given no `marks`.
    pub(super) const fn usual(character: char) -> Self {
        match character {
            'X' | 'x' | '❌' => Self::X,
            'O' | 'o' | '⭕' => Self::O,
            '.' | '·' | '⬜' => Self::Dot,
            '-' | '_' => Self::Dash,
            ' ' | '\u{a0}' | '\n' | '\r' => Self::Space,
            '\t' => Self::Tab,
            '|' | '│' | '┃' | '║' => Self::Bar,
            ',' => Self::Comma,
            ';' => Self::Semicolon,
            '/' => Self::Slash,
            '=' | ':' | '─' | '━' | '═' | '┄' | '┈' | '╌' => Self::Rule,
            '+' | '┌'..='╋' | '╒'..='╰' => Self::Joint,
            '[' | '(' => Self::Open,
            ']' | ')' => Self::Close,
            '"' | '\'' => Self::Quote,
            _ => Self::Unknown,
        }
    }

    pub(crate) fn is_mark(self) -> bool {
        matches!(self, Self::X | Self::O | Self::Dot | Self::Spot | Self::Dash)
    }

    pub(crate) fn is_blank(self) -> bool {
        matches!(self, Self::Space | Self::Tab)
    }

    /// Whether the symbol sets words apart.
    pub(crate) fn is_separator(self) -> bool {
        use Symbol::{Bar, Close, Comma, Open, Quote, Semicolon, Slash, Space, Tab};
        matches!(self, Space | Tab | Bar | Comma | Semicolon | Slash | Open | Close | Quote)
    }
}

/// The symbols that occur in a text.
#[derive(Clone, Copy, Default)]
pub(crate) struct SymbolSet(u32);

impl SymbolSet {
    pub(crate) fn add(&mut self, symbol: Symbol) {
        self.0 |= 1 << symbol as u32;
    }

    pub(crate) fn has(self, symbol: Symbol) -> bool {
        self.0 & (1 << symbol as u32) != 0
    }

    pub(crate) fn has_any(self, symbols: &[Symbol]) -> bool {
        symbols.iter().any(|&symbol| self.has(symbol))
    }

    #[inline]
    pub(crate) fn has_only(self, symbols: &[Symbol]) -> bool {
        symbols.iter().fold(self.0, |others, &symbol| others & !(1 << symbol as u32)) == 0
    }

    /// Whether there is anything but punctuation and blanks.
    pub(crate) fn has_content(self) -> bool {
        self.has_any(&[Symbol::X, Symbol::O, Symbol::Dot, Symbol::Spot, Symbol::Unknown])
    }

    /// Whether empty cells are visible. Spaces are then only padding.
    pub(crate) fn shows_empty_cells(self) -> bool {
        self.has_any(&[Symbol::Dot, Symbol::Dash])
    }

    /// Whether there is a part of a ruled line, and no content or list.
    pub(crate) fn is_drawing(self) -> bool {
        let is_in_list = self.has_any(&[Symbol::Comma, Symbol::Open, Symbol::Close, Symbol::Quote]);
        (self.has(Symbol::Dash) || self.has_rule()) && !self.has_content() && !is_in_list
    }

    /// Whether there is a part of a ruled line that cannot be a cell.
    pub(crate) fn has_rule(self) -> bool {
        self.has_any(&[Symbol::Rule, Symbol::Joint])
    }
}

/// The symbol at a byte of a text when the user has given no `marks`, and its length in bytes.
pub(super) fn usual_symbol(text: &str, start: usize) -> (Symbol, usize) {
    let bytes = text.as_bytes();
    let is_letter = |index: usize| bytes.get(index).is_some_and(u8::is_ascii_alphanumeric);
    match bytes[start..] {
        [b'n', b'u', b'l', b'l', ..] | [b'N', b'o', b'n', b'e', ..]
            if !is_letter(start.wrapping_sub(1)) && !is_letter(start + 4) =>
        {
            (Symbol::Dot, 4)
        }
        [ascii @ 0..0x80, ..] => (Symbol::usual(ascii as char), 1),
        _ => {
            // Indexing would bring its panic into firmware.
            let character = text.get(start..).unwrap_or("").chars().next().unwrap_or_default();
            (Symbol::usual(character), character.len_utf8())
        }
    }
}
