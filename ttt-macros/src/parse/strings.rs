//! Strings, and the `concat!`, `env!` and `include_str!` that rustc leaves unexpanded in a macro's
//! input. Each gives what std's gives, or is refused.

use std::cell::RefCell;

use proc_macro::Ident;
use ttt_core::__host::{check_length, printable};

use super::file::{self, IncludedFile};
use super::literals;
use super::tokens::{self, Kind, Token, place};
use crate::report::{Errors, Place, Reported, Result, Text, all};

/// Something outside the call that a string's value rests on.
pub enum Dependency {
    Variable(String),
    File(IncludedFile),
    /// A macro that was taken for std's: the path before it, if any, and its name.
    StdMacro {
        path: Vec<Ident>,
        name: Ident,
    },
}

/// Works out the strings of one call.
pub struct Strings<'a> {
    pub errors: &'a Errors,
    pub dependencies: RefCell<Vec<Dependency>>,
}

/// Whether these tokens are meant as a string.
pub fn is_string(tokens: &[Token]) -> bool {
    matches!(tokens, [token] if token.is_string()) || MacroCall::parse(tokens).is_some()
}

/// `path::name!(arguments)`
struct MacroCall<'t> {
    path: &'t [Token],
    name: &'t str,
    ident: &'t Ident,
    arguments: &'t [Token],
    place: Place,
}

impl<'t> MacroCall<'t> {
    fn parse(tokens: &'t [Token]) -> Option<Self> {
        let [path @ .., name, bang, Token { kind: Kind::Group(_, arguments), .. }] = tokens else {
            return None;
        };
        let is_path = path.last().is_none_or(|token| token.is(':'))
            && path.iter().all(|token| token.is(':') || token.word().is_some());
        let call = Self {
            path,
            name: name.word()?,
            ident: name.ident()?,
            arguments,
            place: place(tokens),
        };
        (is_path && bang.is('!')).then_some(call)
    }
}

impl<'a> Strings<'a> {
    pub fn new(errors: &'a Errors) -> Self {
        Self { errors, dependencies: RefCell::default() }
    }

    /// The string that these tokens stand for, with its files as they are on disk.
    pub fn as_typed(&self, tokens: &[Token]) -> Result<Text> {
        let text = match (tokens, MacroCall::parse(tokens)) {
            (_, Some(call)) => self.expand(&call)?,
            ([token], _) if token.is_string() => {
                Text::new(literals::string(token, self.errors)?, place(tokens), None)
            }
            _ => {
                let fix = "write a literal, `include_str!`, `concat!` or `env!`; a macro cannot see the value of a constant";
                return Err(self.errors.add(place(tokens), "expected a string", fix));
            }
        };
        self.check_length(&text, place(tokens))?;
        Ok(text)
    }

    /// The same, with its files as every checkout gives them.
    pub fn cleaned(&self, tokens: &[Token]) -> Result<Text> {
        Ok(self.as_typed(tokens)?.cleaned())
    }

    fn check_length(&self, text: &Text, place: Place) -> Result<()> {
        check_length(text.value.len() as u64)
            .map_err(|error| self.errors.add_all(error.into(), &|_| place.into()))
    }

    fn depend_on(&self, dependency: Dependency) {
        self.dependencies.borrow_mut().push(dependency);
    }

    fn expand(&self, call: &MacroCall<'_>) -> Result<Text> {
        self.check_is_std(call)?;
        let MacroCall { name, place, .. } = *call;
        match (name, &tokens::items(call.arguments, self.errors)[..]) {
            ("concat", parts) => self.concat(parts, place),
            ("env", [variable]) => self.env(variable, None, place),
            ("env", [variable, message]) => self.env(variable, Some(message), place),
            ("include_str", [path]) => {
                let (text, file) =
                    file::read(&self.argument(path)?.value, path[0].span, place, self.errors)?;
                self.depend_on(Dependency::File(file));
                Ok(text)
            }
            _ => Err(self.errors.add(
                place,
                format!("`{name}!` takes one string"),
                format!("write `{name}!(\"…\")`"),
            )),
        }
    }

    /// A macro cannot see what a name refers to. So any path but std's is refused, and the
    /// expansion has rustc check a bare name, or one that another macro reaches by `$crate`.
    fn check_is_std(&self, call: &MacroCall<'_>) -> Result<()> {
        let words: Vec<&str> = call.path.iter().filter_map(Token::word).collect();
        match (&words[..], call.name) {
            (["std" | "core"], "concat" | "env" | "include_str") => Ok(()),
            ([] | ["$crate", ..], "concat" | "env" | "include_str") => {
                let path = call.path.iter().filter_map(Token::ident).cloned().collect();
                self.depend_on(Dependency::StdMacro { path, name: call.ident.clone() });
                Ok(())
            }
            (_, name) => Err(self.errors.add(
                call.place,
                format!("`{}!` cannot be expanded here", [&words[..], &[name]].concat().join("::")),
                "write a literal, or std's own `include_str!`, `concat!` or `env!`",
            )),
        }
    }

    /// An argument of one of std's macros, which take no bytes.
    fn argument(&self, tokens: &[Token]) -> Result<Text> {
        self.refuse_bytes(tokens)?;
        self.as_typed(tokens)
    }

    fn refuse_bytes(&self, tokens: &[Token]) -> Result<()> {
        match tokens {
            [Token { kind: Kind::Literal(literal), .. }] if literal.is_bytes() => {
                let cause = "std's macros take no byte, byte string or C string";
                Err(self.errors.add(place(tokens), cause, "remove the `b` or `c` before the quote"))
            }
            _ => Ok(()),
        }
    }

    fn concat(&self, parts: &[&[Token]], whole: Place) -> Result<Text> {
        let (mut joined, mut too_long) = (Text::new(String::new(), whole, None), None::<Reported>);
        all(&mut parts.iter().map(|&part| {
            too_long.map_or(self.refuse_bytes(part), Err)?;
            joined.append(match (literals::scalar(part), part) {
                (Some(scalar), _) => Text::new(scalar, place(part), None),
                (_, [.., Token { kind: Kind::Literal(_), .. }]) if !is_string(part) => {
                    let fix =
                        "write a string, a character, or a number that one of Rust's types holds";
                    return Err(self.errors.add(
                        place(part),
                        "`concat!` cannot take this literal",
                        fix,
                    ));
                }
                _ => self.as_typed(part)?,
            });
            too_long = self.check_length(&joined, whole).err();
            too_long.map_or(Ok(()), Err)
        }))?;
        Ok(joined)
    }

    fn env(&self, variable: &[Token], message: Option<&[Token]>, whole: Place) -> Result<Text> {
        let variable = self.argument(variable)?.value;
        let message = message.map(|message| self.argument(message)).transpose()?;
        let Ok(value) = std::env::var(&variable) else {
            let name = printable(&variable);
            return Err(self.errors.add(
                whole,
                format!("the environment variable `{name}` is not set, or is not UTF-8"),
                message.map_or("set it for the build".into(), |message| printable(&message.value)),
            ));
        };
        self.depend_on(Dependency::Variable(variable));
        Ok(Text::new(value, whole, None))
    }
}
