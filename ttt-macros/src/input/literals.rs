//! The values of literals. rustc checks no suffix in a macro's input, so that is done here.

use syn::Lit;
use ttt_core::__host::Backslash;

use super::tokens::Token;
use crate::report::{Errors, Place, Result};

/// Whether it is a string, a byte string or a C string.
pub fn is_string(literal: &Lit) -> bool {
    matches!(literal, Lit::Str(_) | Lit::ByteStr(_) | Lit::CStr(_))
}

/// The value of any of those three. It is `None` for another literal.
pub fn string(literal: &Lit, errors: &Errors) -> Option<Result<String>> {
    let refuse = |cause, fix| errors.add(Place::of(literal.span()), cause, fix);
    let bytes = match literal {
        Lit::Str(string) => string.value().into_bytes(),
        Lit::ByteStr(string) => string.value(),
        Lit::CStr(string) => string.value().into_bytes(),
        _ => return None,
    };
    Some(match literal.suffix() {
        "" => String::from_utf8(bytes).map_err(|error| {
            let byte = error.utf8_error().valid_up_to() + 1;
            refuse(format!("the string is not UTF-8 at byte {byte}"), "write it as a plain string")
        }),
        suffix => Err(refuse(format!("a string cannot have the suffix `{suffix}`"), "remove it")),
    })
}

/// Each backslash that ends a line of a string literal. Its value does not show them.
pub fn backslashes(literal: &Lit) -> Vec<Backslash> {
    let spelling = match literal {
        Lit::Str(string) => string.token().to_string(),
        Lit::ByteStr(string) => string.token().to_string(),
        Lit::CStr(string) => string.token().to_string(),
        _ => return Vec::new(),
    };
    let (prefix, mut rest) = spelling.split_once('"').unwrap_or_default();
    let (mut found, mut at) = (Vec::new(), 0);
    // A raw string has no escapes.
    while !prefix.contains('r')
        && let Some((before, escape)) = rest.split_once('\\')
    {
        at += before.len();
        if let Some(next_line) = escape.strip_prefix('\n').or(escape.strip_prefix("\r\n")) {
            rest = next_line.trim_start_matches([' ', '\t', '\n', '\r']);
            found.push(Backslash { at, skipped: next_line[..next_line.len() - rest.len()].into() });
        } else {
            let (bytes, after) = skip_escape(escape);
            (at, rest) = (at + bytes, after);
        }
    }
    found
}

/// For what follows a backslash: the bytes that the escape stands for, and the text after it.
fn skip_escape(escape: &str) -> (usize, &str) {
    if let Some((digits, after)) = escape.strip_prefix("u{").and_then(|it| it.split_once('}')) {
        let symbol =
            u32::from_str_radix(&digits.replace('_', ""), 16).ok().and_then(char::from_u32);
        return (symbol.map_or(0, char::len_utf8), after);
    }
    (1, escape.get(if escape.starts_with('x') { 3.. } else { 1.. }).unwrap_or_default())
}

/// The value of a character or a byte.
pub fn character(literal: &Lit) -> Option<char> {
    match (literal, literal.suffix()) {
        (Lit::Char(character), "") => Some(character.value()),
        (Lit::Byte(byte), "") => Some(byte.value().into()),
        _ => None,
    }
}

/// A whole number that is not negative.
pub fn count(literal: &Lit) -> Option<usize> {
    if let Lit::Int(_) = literal { number(literal)?.parse().ok() } else { None }
}

/// A character, a number or a truth value, as `concat!` prints it.
pub fn scalar(tokens: &[Token]) -> Option<String> {
    match tokens {
        [token] if matches!(token.word(), Some("true" | "false")) => token.word().map(String::from),
        [token] => {
            let literal = token.literal()?;
            character(literal).map(String::from).or_else(|| number(literal))
        }
        [minus, token] if minus.is('-') => Some(format!("-{}", number(token.literal()?)?)),
        _ => None,
    }
}

/// A number as it is written, with its suffix.
pub fn spelling(literal: &Lit) -> Option<String> {
    match literal {
        Lit::Int(number) => Some(number.to_string()),
        Lit::Float(number) => Some(number.to_string()),
        _ => None,
    }
}

/// An integer in decimal, or a float as it is spelt. Either loses its underscores and its suffix.
pub fn number(literal: &Lit) -> Option<String> {
    match (literal, literal.suffix()) {
        (Lit::Int(integer), suffix) if suffix.is_empty() || is_integer_type(suffix) => {
            let digits = integer.base10_digits();
            digits.trim_start_matches('-').parse::<u128>().is_ok().then(|| digits.into())
        }
        // `7f32` is a float too, though it is spelt as an integer. `0b1f32` is none.
        (_, suffix @ ("" | "f16" | "f32" | "f64" | "f128")) => {
            let digits = spelling(literal)?.strip_suffix(suffix)?.replace('_', "");
            (!digits.contains(['b', 'o', 'x'])).then_some(digits)
        }
        _ => None,
    }
}

fn is_integer_type(suffix: &str) -> bool {
    matches!(suffix.strip_prefix(['i', 'u']), Some("8" | "16" | "32" | "64" | "128" | "size"))
}
