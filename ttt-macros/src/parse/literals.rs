//! The values of literals. rustc checks no suffix in a macro's input, so that is done here.

use syn::Lit;

use super::tokens::{Token, place};
use crate::report::{Errors, Result};

/// The value of a string, a byte string or a C string.
pub fn string(token: &Token, errors: &Errors) -> Result<String> {
    let at = place(std::slice::from_ref(token));
    let (bytes, suffix) = match token.literal() {
        Some(Lit::Str(literal)) => (literal.value().into_bytes(), literal.suffix()),
        Some(Lit::ByteStr(literal)) => (literal.value(), literal.suffix()),
        Some(Lit::CStr(literal)) => (literal.value().into_bytes(), literal.suffix()),
        _ => return Err(errors.add(at, "expected a string", "write a literal")),
    };
    if !suffix.is_empty() {
        let cause = format!("a string cannot have the suffix `{suffix}`");
        return Err(errors.add(at, cause, "remove it"));
    }
    String::from_utf8(bytes).map_err(|error| {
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
        [token] if matches!(token.literal()?, Lit::Int(_)) => number(token)?.parse().ok(),
        _ => None,
    }
}

/// An integer in decimal, or a float as it is spelt. Either loses its underscores and its suffix.
fn number(token: &Token) -> Option<String> {
    let (spelling, suffix) = match token.literal()? {
        Lit::Int(number) if number.suffix().is_empty() || is_integer_type(number.suffix()) => {
            let digits = number.base10_digits();
            return digits.trim_start_matches('-').parse::<u128>().ok().map(|_| digits.to_owned());
        }
        // syn takes `7f32` for an integer.
        Lit::Int(number) => (number.token().to_string(), number.suffix()),
        Lit::Float(number) => (number.token().to_string(), number.suffix()),
        _ => return None,
    };
    let is_float = matches!(suffix, "" | "f16" | "f32" | "f64" | "f128")
        && !spelling.contains(['b', 'o', 'x']);
    is_float.then(|| spelling[..spelling.len() - suffix.len()].replace('_', ""))
}

fn is_integer_type(suffix: &str) -> bool {
    matches!(suffix.strip_prefix(['i', 'u']), Some("8" | "16" | "32" | "64" | "128" | "size"))
}
