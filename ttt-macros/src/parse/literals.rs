//! The values of literals. rustc checks no suffix in a macro's input, so that is done here.

use super::decode::{Literal, Value};
use super::tokens::{Token, place};
use crate::report::{Errors, Result};

/// The value of a string, a byte string or a C string.
pub fn string(token: &Token, errors: &Errors) -> Result<String> {
    let at = place(std::slice::from_ref(token));
    let Some(literal @ Literal { value: Value::String(bytes), .. }) = token.literal() else {
        return Err(errors.add(at, "expected a string", "write a literal"));
    };
    let suffix = literal.suffix();
    if !suffix.is_empty() {
        let cause = format!("a string cannot have the suffix `{suffix}`");
        return Err(errors.add(at, cause, "remove it"));
    }
    String::from_utf8(bytes.clone()).map_err(|error| {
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
        [token] if matches!(token.literal()?.value, Value::Integer(_)) => {
            number(token)?.parse().ok()
        }
        _ => None,
    }
}

/// An integer in decimal, or a float as it is spelt. Either loses its underscores and its suffix.
fn number(token: &Token) -> Option<String> {
    let literal = token.literal()?;
    let (digits, suffix) = (literal.without_suffix(), literal.suffix());
    let is_decimal = !matches!(digits.as_bytes(), [_, b'b' | b'o' | b'x', ..]);
    match (&literal.value, suffix) {
        (Value::Integer(value), _) if suffix.is_empty() || is_integer_type(suffix) => {
            Some((*value)?.to_string())
        }
        // `7f32` is spelt as an integer.
        (Value::Integer(_) | Value::Float, "" | "f16" | "f32" | "f64" | "f128") if is_decimal => {
            Some(digits.replace('_', ""))
        }
        _ => None,
    }
}

fn is_integer_type(suffix: &str) -> bool {
    matches!(suffix.strip_prefix(['i', 'u']), Some("8" | "16" | "32" | "64" | "128" | "size"))
}
