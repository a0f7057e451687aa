//! The values of literals. rustc checks no suffix in a macro's input, so that is done here.

use syn::Lit;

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
