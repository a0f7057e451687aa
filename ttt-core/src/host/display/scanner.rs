//! The placeholders that a program fills itself, for `wrap`, `subset` and the comparison of translations.

use alloc::vec::Vec;
use core::ops::Range;

/// How a string writes its placeholders. The default is for a string of which nothing is known.
#[derive(Clone, Copy, Default)]
pub struct Syntax {
    pub(in crate::host) percent: Percent,
    pub(in crate::host) braces: Braces,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(in crate::host) enum Percent {
    Text,
    /// `% d` is plain text, and `%1` is Qt's unless a conversion of C goes on from it.
    #[default]
    Usual,
    /// `%1` is always Qt's, even in `%%1`.
    Qt,
    /// As gettext marks a format: `% d` is a conversion, but not in `100% done`.
    Marked,
    /// As `printf` reads it.
    Strict,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(in crate::host) enum Braces {
    Text,
    /// Only around a name, a number or nothing. `{on | off}` and `{Note: turn it}` are plain text.
    #[default]
    Named,
    Any,
}

/// A placeholder, or a symbol that could start or end one.
pub(in crate::host) struct Token<'t> {
    pub kind: Kind<'t>,
    pub written: &'t str,
    pub place: Range<usize>,
    /// It follows a digit of the plain text, as a per cent sign does.
    pub is_after_digit: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(in crate::host) enum Kind<'t> {
    /// `%%`, `%5ld` or `%(name)s`. The size is the `l`, or what only gettext knows in `%Id` or `%<PRIu32>`.
    Conversion { size: &'t str, letter: char },
    /// Qt's `%1`.
    Number,
    /// `{}`, `{name:3}` or `{{name}}`.
    Braces { name: &'t str },
    /// A `%`, `{` or `}` that belongs to none of those.
    Stray,
}

/// The letters of the conversions that take an argument in C.
const C_LETTERS: &str = "diouxXaefgAEFGcsCSpn";

impl Token<'_> {
    pub(in crate::host) fn is_filled(&self) -> bool {
        !matches!(self.kind, Kind::Stray | Kind::Conversion { letter: '%', .. })
    }
}

impl Syntax {
    /// The tokens of a text, in order. No search runs past the next token's start, so the time is linear.
    pub(in crate::host) fn scan(self, text: &str) -> Vec<Token<'_>> {
        let (mut tokens, mut done) = (Vec::new(), 0);
        while let Some(gap) = text[done..].find(['%', '{', '}']) {
            let (before, rest) = text[done..].split_at(gap);
            let (kind, len) = match rest.starts_with('%') {
                true if self.percent != Percent::Text => self.percent.read(before, rest),
                false if self.braces != Braces::Text => self.braces.read(rest),
                _ => (None, 1),
            };
            let (written, is_after_digit) = (&rest[..len], before.ends_with(is_digit));
            let place = done + gap..done + gap + len;
            done = place.end;
            tokens.extend(kind.map(|kind| Token { kind, written, place, is_after_digit }));
        }
        tokens
    }
}

impl Percent {
    /// What starts with the `%` of a text, and its length.
    fn read<'t>(self, before: &str, text: &'t str) -> (Option<Kind<'t>>, usize) {
        let found = conversion(text).filter(|&(size, letter, _)| match self {
            Self::Strict => true,
            Self::Qt if text.starts_with("%%") => {
                !text[2..].starts_with(|it| is_digit(it) || it == 'L')
            }
            Self::Marked if text.starts_with("% ") => !before.trim_end().ends_with(is_digit),
            _ if text.starts_with("% ") => false,
            // `100%Rabatt`
            _ => {
                !before.ends_with(is_digit)
                    || !size.is_empty()
                    || "%m".contains(letter)
                    || C_LETTERS.contains(letter)
            }
        });
        let number = text[1..].strip_prefix('L').unwrap_or(&text[1..]);
        let digits = number.bytes().take(2).take_while(u8::is_ascii_digit).count();
        let is_of_c =
            found.is_some_and(|it| C_LETTERS.contains(it.1) || text[..it.2].contains('$'));
        let may_be_qt = self == Self::Qt || (self == Self::Usual && !is_of_c);
        match found {
            _ if may_be_qt && digits > 0 && !number.starts_with('0') => {
                (Some(Kind::Number), text.len() - number.len() + digits)
            }
            Some((size, letter, len)) => (Some(Kind::Conversion { size, letter }), len),
            None => (Some(Kind::Stray), 1),
        }
    }
}

/// The size, the letter and the length of the conversion that starts a text.
fn conversion(text: &str) -> Option<(&str, char, usize)> {
    let rest = match text.strip_prefix("%(") {
        Some(name) => name[name.find([')', '%'])?..].strip_prefix(')')?,
        None => after_number(&text[1..]),
    };
    let rest = after_field(rest.trim_start_matches([' ', '+', '-', '#', '0', '\'']));
    let rest = rest.strip_prefix('.').map_or(rest, after_field);
    let (after_size, letters) = if let Some(name) = rest.strip_prefix("<PRI") {
        (name.trim_start_matches(|it: char| it.is_ascii_alphanumeric()), ">")
    } else if let Some(flagged) = rest.strip_prefix('I') {
        (flagged.trim_start_matches(|it| is_digit(it) || ".hljzt".contains(it)), "diuf")
    } else {
        (rest.trim_start_matches(|it| "hlLqjzZt".contains(it)), C_LETTERS)
    };
    // The `l` of `%l:%M` is no size, and nor is the `q` of `%q`.
    let end = if after_size.starts_with(|it| letters.contains(it)) { after_size } else { rest };
    let (size, letter) = (&rest[..rest.len() - end.len()], end.chars().next()?);
    (letter.is_ascii_alphabetic() || "%@".contains(letter) || !size.is_empty()).then_some((
        size,
        letter,
        text.len() - end.len() + 1,
    ))
}

/// Skips a width or a precision: `12`, `*` or `*1$`.
fn after_field(text: &str) -> &str {
    text.strip_prefix('*').map_or(text.trim_start_matches(is_digit), after_number)
}

/// Skips any `1$`.
fn after_number(text: &str) -> &str {
    let after = text.trim_start_matches(is_digit).strip_prefix('$');
    after.filter(|_| text.starts_with(is_digit)).unwrap_or(text)
}

fn is_digit(symbol: char) -> bool {
    symbol.is_ascii_digit()
}

/// Whether a text has two words with a space between them. `n, number` and `t: .1f` say how to write a value.
pub(super) fn is_prose(text: &str) -> bool {
    let mut pairs = text.split_whitespace().zip(text.split_whitespace().skip(1));
    pairs.any(|(one, next)| match one.ends_with(':') {
        true => next.chars().take_while(|it| it.is_alphabetic()).count() > 1,
        false => one.ends_with(char::is_alphanumeric) && next.starts_with(char::is_alphanumeric),
    })
}

impl Braces {
    /// What starts with the brace of a text, and its length. `{{` and `}}` alone are plain text.
    fn read(self, text: &str) -> (Option<Kind<'_>>, usize) {
        let depth = if text.starts_with("{{") || text.starts_with("}}") { 2 } else { 1 };
        let rest = &text[depth..];
        let (inside, end) = rest.split_at(rest.find(['{', '}']).unwrap_or(0));
        // What follows the name in `{n:02}` or `{{n, number}}` only says how to write the value.
        let name = inside.split([':', ',', '!']).next().unwrap_or(inside).trim();
        let is_name = |it: char| it.is_alphanumeric() || "_.-[]".contains(it);
        let has_name = name.trim_start_matches(['-', ' ']).chars().all(is_name);
        let is_wanted = self == Self::Any || (has_name && !is_prose(inside));
        let is_closed = text.starts_with('{') && end.starts_with(&"}}"[..depth]);
        match is_closed && is_wanted && (depth == 1 || !name.is_empty()) {
            true => (Some(Kind::Braces { name }), inside.len() + 2 * depth),
            false => ((depth == 1).then_some(Kind::Stray), depth),
        }
    }
}
