//! Strings, and the `concat!`, `env!` and `include_str!` that rustc leaves unexpanded in a macro's
//! input. Each gives what std's gives, or is refused.

use proc_macro2::Span;
use quote::quote;
use syn::Lit;
use ttt_core::__host::{Diagnostic, check_length, printable};

use super::context::{Context, Dependency};
use super::tokens::{self, Kind, Token, place};
use super::{file, literals};
use crate::report::{Failure, Place, Result, Text, all};

/// Whether these tokens are meant as a string.
pub fn is_string(tokens: &[Token]) -> bool {
    tokens::literal(tokens).is_some_and(literals::is_string) || MacroCall::parse(tokens).is_some()
}

/// The string that these tokens stand for, with its files as they are on disk.
pub fn as_typed(tokens: &[Token], cx: &Context) -> Result<Text> {
    let literal =
        tokens::literal(tokens).and_then(|it| Some((it, literals::string(it, &cx.errors)?)));
    let text = match (literal, MacroCall::parse(tokens)) {
        (Some((literal, value)), _) => {
            Text::of_literal(value?, place(tokens), literals::backslashes(literal))
        }
        (_, Some(call)) => call.expand(cx)?,
        _ => {
            let fix = "write a literal, `include_str!`, `concat!` or `env!`; a macro cannot see the value of a constant";
            return Err(cx.errors.add(place(tokens), "expected a string", fix));
        }
    };
    refuse_if_too_long(&text, place(tokens), cx)?;
    Ok(text)
}

/// The same, but in parts read from files, it drops the byte-order mark and turns CRLF into LF.
pub fn cleaned(tokens: &[Token], cx: &Context) -> Result<Text> {
    Ok(as_typed(tokens, cx)?.cleaned())
}

/// The bytes and the name of the file, if the tokens are an `include_bytes!`. Only a font may be one.
pub fn included_bytes(tokens: &[Token], cx: &Context) -> Option<Result<(Vec<u8>, String)>> {
    let call = MacroCall::parse(tokens).filter(|call| call.name == "include_bytes")?;
    Some(call.check_is_std(true, cx).and_then(|()| {
        match tokens::items(call.arguments, &cx.errors)[..] {
            [path] => call.include(path, Ok, cx),
            _ => Err(call.refuse_arguments(cx)),
        }
    }))
}

/// `module::name!(arguments)`
struct MacroCall<'t> {
    /// The module and the name, as text.
    path: String,
    module: &'t [Token],
    name: &'t str,
    name_span: Span,
    arguments: &'t [Token],
    place: Place,
}

impl<'t> MacroCall<'t> {
    fn parse(tokens: &'t [Token]) -> Option<Self> {
        match tokens {
            [path @ .., bang, Token { kind: Kind::Group(_, arguments), .. }] if bang.is('!') => {
                let (name, module) = path.split_last()?;
                Some(Self {
                    path: tokens::path(path)?,
                    module,
                    name: name.word()?,
                    name_span: name.span(),
                    arguments,
                    place: place(tokens),
                })
            }
            _ => None,
        }
    }

    fn expand(&self, cx: &Context) -> Result<Text> {
        self.check_is_std(["concat", "env", "include_str"].contains(&self.name), cx)?;
        let Self { name, place, .. } = *self;
        match (name, &tokens::items(self.arguments, &cx.errors)[..]) {
            ("concat", parts) => concat(parts, place, cx),
            ("env", [variable]) => env(variable, None, place, cx),
            ("env", [variable, message]) => env(variable, Some(message), place, cx),
            ("include_str", [path]) => {
                let (text, file) = self.include(path, file::utf8, cx)?;
                Ok(Text::new(text, place, Some(file)))
            }
            _ => Err(self.refuse_arguments(cx)),
        }
    }

    /// What a file holds, and its name.
    fn include<T>(
        &self,
        path: &[Token],
        decode: fn(Vec<u8>) -> std::result::Result<T, Diagnostic>,
        cx: &Context,
    ) -> Result<(T, String)> {
        let (content, name, file) =
            file::read(&argument(path, cx)?.value, decode, path[0].span(), self.place, &cx.errors)?;
        cx.depend_on(Dependency::File(file));
        Ok((content, name))
    }

    fn refuse_arguments(&self, cx: &Context) -> Failure {
        let Self { name, place, .. } = *self;
        cx.errors.add(
            place,
            format!("`{name}!` takes one string"),
            format!("write `{name}!(\"…\")`"),
        )
    }

    /// A macro cannot see what a name refers to. So any path but std's is refused, and the
    /// expansion has rustc check a bare name, or one that another macro reaches by `$crate`.
    fn check_is_std(&self, is_known: bool, cx: &Context) -> Result<()> {
        let check_later = |module: &[Token]| {
            let (name, span) = (self.name.into(), self.name_span);
            cx.depend_on(Dependency::StdMacro { module: quote!(#(#module)*), name, span });
        };
        match Vec::from_iter(self.path.split("::"))[..] {
            ["std" | "core", _] if is_known => {}
            [_] if is_known => check_later(&[]),
            ["$crate", ..] if is_known => check_later(self.module),
            _ => {
                let cause = format!("`{}!` cannot be expanded here", self.path);
                let fix = "write a literal, or std's own `include_str!`, `concat!` or `env!`";
                return Err(cx.errors.add(self.place, cause, fix));
            }
        }
        Ok(())
    }
}

fn concat(parts: &[&[Token]], whole: Place, cx: &Context) -> Result<Text> {
    let (mut joined, mut too_long) = (Text::new(String::new(), whole, None), None::<Failure>);
    all(parts.iter().map(|&part| {
        too_long.map_or(refuse_bytes(part, cx), Err)?;
        joined.append(match (literals::scalar(part), part) {
            (Some(scalar), _) => Text::new(scalar, place(part), None),
            (_, [.., Token { kind: Kind::Literal(_), .. }]) if !is_string(part) => {
                let fix = "write a string, a character, or a number that one of Rust's types holds";
                return Err(cx.errors.add(place(part), "`concat!` cannot take this literal", fix));
            }
            _ => as_typed(part, cx)?,
        });
        too_long = refuse_if_too_long(&joined, whole, cx).err();
        too_long.map_or(Ok(()), Err)
    }))?;
    Ok(joined)
}

fn env(variable: &[Token], message: Option<&[Token]>, whole: Place, cx: &Context) -> Result<Text> {
    let variable = argument(variable, cx)?.value;
    let message = message.map(|message| argument(message, cx)).transpose()?;
    let Ok(value) = std::env::var(&variable) else {
        let name = printable(&variable);
        return Err(cx.errors.add(
            whole,
            format!("the environment variable `{name}` is not set, or is not UTF-8"),
            message.map_or("set it for the build".into(), |message| printable(&message.value)),
        ));
    };
    cx.depend_on(Dependency::Variable(variable));
    Ok(Text::new(value, whole, None))
}

/// An argument of one of std's macros, which take no bytes.
fn argument(tokens: &[Token], cx: &Context) -> Result<Text> {
    refuse_bytes(tokens, cx)?;
    as_typed(tokens, cx)
}

fn refuse_bytes(tokens: &[Token], cx: &Context) -> Result<()> {
    if let Some(Lit::Byte(_) | Lit::ByteStr(_) | Lit::CStr(_)) = tokens::literal(tokens) {
        let cause = "std's macros take no byte, byte string or C string";
        return Err(cx.errors.add(place(tokens), cause, "remove the `b` or `c` before the quote"));
    }
    Ok(())
}

fn refuse_if_too_long(text: &Text, place: Place, cx: &Context) -> Result<()> {
    check_length(text.value.len() as u64).map_err(|error| cx.errors.add_at(place, error))
}
