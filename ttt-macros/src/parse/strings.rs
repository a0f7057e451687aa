//! String literals, and the `concat!`, `env!` and `include_str!` that rustc leaves unexpanded.

use proc_macro2::Literal;
use quote::quote;
use syn::Lit;
use ttt_core::__host::MAX_TEXT_BYTES;

use super::tokens::{self, Kind, Token, place};
use super::{Source, file};
use crate::expand::call::Call;
use crate::report::excerpt::printable;

/// Whether these tokens are meant as a string.
pub fn is_text(tokens: &[Token]) -> bool {
    matches!(tokens, [token] if token.is_string()) || macro_call(tokens).is_some()
}

/// The string that these tokens stand for.
pub fn text(tokens: &[Token], call: &mut Call) -> Option<Source> {
    let source = match (tokens, macro_call(tokens)) {
        (_, Some((name, arguments))) => expand(name, arguments, tokens, call)?,
        ([token], _) if token.is_string() => {
            Source::new(literal(token, call)?, place(tokens), None)
        }
        _ => {
            let fix = "write a literal, `include_str!`, `concat!` or `env!`; a macro cannot see the value of a constant";
            return call.fail(place(tokens), "expected a string", fix);
        }
    };
    within_limit(source, tokens, call)
}

fn within_limit(source: Source, tokens: &[Token], call: &mut Call) -> Option<Source> {
    if source.text.len() as u64 > MAX_TEXT_BYTES {
        return call.fail(
            place(tokens),
            format_args!("the text is too long: the limit is {} MiB", MAX_TEXT_BYTES >> 20),
            "split it",
        );
    }
    Some(source)
}

/// The name and the arguments of `name!(...)` or `path::name!(...)`.
fn macro_call(tokens: &[Token]) -> Option<(&str, &[Token])> {
    match tokens {
        [path @ .., name, bang, Token { kind: Kind::Group(_, arguments), .. }]
            if bang.is('!')
                && path.last().is_none_or(|token| token.is(':'))
                && path.iter().all(|token| token.is(':') || token.word().is_some()) =>
        {
            Some((name.word()?, arguments))
        }
        _ => None,
    }
}

fn expand(name: &str, arguments: &[Token], whole: &[Token], call: &mut Call) -> Option<Source> {
    let arguments = if let "concat" | "env" | "include_str" = name {
        tokens::items(arguments, &mut call.errors)
    } else {
        Vec::new()
    };
    match (name, &arguments[..]) {
        ("concat", parts) => concat(parts, whole, call),
        ("env", [variable] | [variable, _]) => env(&text(variable, call)?.text, whole, call),
        ("include_str", [path]) => file::include(&text(path, call)?, place(whole), call),
        ("env" | "include_str", _) => call.fail(
            place(whole),
            format_args!("`{name}!` takes one string"),
            format_args!("write `{name}!(\"…\")`"),
        ),
        _ => call.fail(
            place(whole),
            format_args!("`{name}!` cannot be expanded here"),
            "write a literal, `include_str!`, `concat!` or `env!`",
        ),
    }
}

fn concat(parts: &[&[Token]], whole: &[Token], call: &mut Call) -> Option<Source> {
    let mut joined = Source::new(String::new(), place(whole), None);
    let mut is_sound = true;
    for &part in parts {
        let source = match scalar(part) {
            Some(scalar) => Some(Source::new(scalar, place(part), None)),
            None => text(part, call),
        };
        match source {
            Some(source) => joined.append(source),
            None => is_sound = false,
        }
        joined = within_limit(joined, whole, call)?;
    }
    is_sound.then_some(joined)
}

/// A character, a number or a truth value, as `concat!` prints it.
pub fn scalar(tokens: &[Token]) -> Option<String> {
    let number = |token: &Token| match token
        .literal()
        .filter(|literal| has_number_suffix(literal.suffix()))?
    {
        Lit::Int(number) => Some(number.base10_digits().to_owned()),
        Lit::Float(number) => Some(number.base10_digits().to_owned()),
        _ => None,
    };
    match tokens {
        [token] if matches!(token.word(), Some("true" | "false")) => {
            token.word().map(str::to_owned)
        }
        [token] => token.character().map(String::from).or_else(|| number(token)),
        [minus, token] if minus.is('-') => Some(format!("-{}", number(token)?)),
        _ => None,
    }
}

/// rustc checks no suffix in a macro's input.
pub fn has_number_suffix(suffix: &str) -> bool {
    suffix.is_empty()
        || matches!(
            suffix.strip_prefix(['i', 'u', 'f']),
            Some("8" | "16" | "32" | "64" | "128" | "size")
        )
}

fn env(variable: &str, whole: &[Token], call: &mut Call) -> Option<Source> {
    let name = printable(variable);
    match std::env::var(variable) {
        Ok(value) => {
            let (krate, variable) = (&call.krate, Literal::string(variable));
            call.dependencies
                .extend(quote!(const _: () = { let _ = #krate::__private::env!(#variable); };));
            Some(Source::new(value, place(whole), None))
        }
        Err(_) => call.fail(
            place(whole),
            format_args!("the environment variable `{name}` is not set, or is not UTF-8"),
            "set it for the build",
        ),
    }
}

fn literal(token: &Token, call: &mut Call) -> Option<String> {
    let (literal, at) = (token.literal()?, place(std::slice::from_ref(token)));
    if !literal.suffix().is_empty() {
        return call.fail(
            at,
            format_args!("a string cannot have the suffix `{}`", literal.suffix()),
            "remove it",
        );
    }
    let bytes = match literal {
        Lit::Str(literal) => return Some(literal.value()),
        Lit::ByteStr(literal) => literal.value(),
        Lit::CStr(literal) => literal.value().into_bytes(),
        _ => return None,
    };
    match String::from_utf8(bytes) {
        Ok(text) => Some(text),
        Err(error) => {
            let byte = error.utf8_error().valid_up_to() + 1;
            call.fail(
                at,
                format_args!("the string is not UTF-8 at byte {byte}"),
                "write it as a plain string",
            )
        }
    }
}
