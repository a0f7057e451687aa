//! The values of literals. rustc checks no suffix in a macro's input, so that is done here.

use litrs::{IntegerBase, Literal};

use super::tokens::{Token, place};
use crate::report::{Errors, Result};

/// The value of a string, a byte string or a C string.
pub fn string(token: &Token, errors: &Errors) -> Result<String> {
    let at = place(std::slice::from_ref(token));
    let (bytes, suffix) = match token.literal() {
        Some(Literal::String(literal)) => (literal.value().as_bytes(), literal.suffix()),
        Some(Literal::ByteString(literal)) => (literal.value(), literal.suffix()),
        Some(Literal::CString(literal)) => (literal.value().to_bytes(), literal.suffix()),
        _ => return Err(errors.add(at, "expected a string", "write a literal")),
    };
    if !suffix.is_empty() {
        let cause = format!("a string cannot have the suffix `{suffix}`");
        return Err(errors.add(at, cause, "remove it"));
    }
    String::from_utf8(bytes.to_vec()).map_err(|error| {
        let byte = error.utf8_error().valid_up_to() + 1;
        errors.add(
            at,
            format!("the string is not UTF-8 at byte {byte}"),
            "write it as a plain string",
        )
    })
}

/// A character, a number or a truth value, as `concat!` prints it.
pub fn scalar(tokens: &[Token]) -> Option<String> {
    match tokens {
        [token] if matches!(token.word(), Some("true" | "false")) => token.word().map(String::from),
        [token] => token.character().map(String::from).or_else(|| number(token)),
        [minus, token] if minus.is('-') => Some(format!("-{}", number(token)?)),
        _ => None,
    }
}

/// A whole number that is not negative.
pub fn count(tokens: &[Token]) -> Option<usize> {
    match tokens {
        [token] if matches!(token.literal()?, Literal::Integer(_)) => number(token)?.parse().ok(),
        _ => None,
    }
}

/// An integer in decimal, or a float as it is spelt. Either loses its underscores and its suffix.
fn number(token: &Token) -> Option<String> {
    let (digits, suffix) = match token.literal()? {
        Literal::Integer(number)
            if number.suffix().is_empty() || is_integer_type(number.suffix()) =>
        {
            return Some(number.value::<u128>()?.to_string());
        }
        // litrs takes `7f32` for an integer.
        Literal::Integer(number) if number.base() == IntegerBase::Decimal => {
            (number.raw_main_part(), number.suffix())
        }
        Literal::Float(number) => (number.number_part(), number.suffix()),
        _ => return None,
    };
    matches!(suffix, "" | "f16" | "f32" | "f64" | "f128").then(|| digits.replace('_', ""))
}

fn is_integer_type(suffix: &str) -> bool {
    matches!(suffix.strip_prefix(['i', 'u']), Some("8" | "16" | "32" | "64" | "128" | "size"))
}
