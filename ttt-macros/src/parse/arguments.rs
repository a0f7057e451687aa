//! Sorting a macro's input into its subject and its options.

use ttt_core::__host::{Diagnostics, Location};

use super::spelling::nearest;
use super::strings::Strings;
use super::tokens::{self, Token, place};
use crate::report::{Place, Reported, Result, Shown};

/// What a macro takes.
pub struct Signature {
    pub name: &'static str,
    pub options: &'static [&'static str],
    /// An input to show to a user who gave none.
    pub example: &'static str,
}

pub struct Arguments<'a> {
    pub strings: &'a Strings<'a>,
    signature: &'a Signature,
    whole: Place,
    /// What is not an option, in order.
    inputs: Vec<&'a [Token]>,
    /// Each option that is given. One that is misspelt or given twice has no value to trust.
    options: Vec<(&'static str, Result<GivenOption<'a>>)>,
}

/// `name = value`
#[derive(Clone, Copy)]
pub(super) struct GivenOption<'a> {
    pub value: &'a [Token],
    pub place: Place,
}

impl<'a> Arguments<'a> {
    pub fn parse(input: &'a [Token], signature: &'a Signature, strings: &'a Strings<'a>) -> Self {
        let errors = strings.errors;
        let mut arguments = Self {
            strings,
            signature,
            whole: place(input),
            inputs: Vec::new(),
            options: Vec::new(),
        };
        for mut item in tokens::items(input, errors) {
            loop {
                let next = (1..item.len()).find(|&index| as_option(&item[index..]).is_some());
                let (part, rest) = item.split_at(next.unwrap_or(item.len()));
                match as_option(part) {
                    Some((name, value)) => arguments.add_option(name, value, part),
                    None => arguments.inputs.push(part),
                }
                if rest.is_empty() {
                    break;
                }
                let cause = "an option must be set off by a comma";
                errors.add(place(&rest[..1]), cause, "put `,` before it");
                item = rest;
            }
        }
        arguments
    }

    /// The board or the text.
    pub fn subject(&self) -> Result<&'a [Token]> {
        self.inputs().map(|[subject]| subject)
    }

    /// What is not an option. Ask for it after the options: in `k = 3 X..` the value has swallowed
    /// the board, and the option's error is the only one.
    pub fn inputs<const N: usize>(&self) -> Result<[&'a [Token]; N]> {
        let (errors, Signature { name, example, .. }) = (self.strings.errors, self.signature);
        let count = if N == 1 { "one input" } else { "two inputs" };
        if let Some(surplus) = self.inputs.get(N) {
            let cause = format!("`{name}!` takes {count}, and a comma starts an option");
            let fix = format!(
                "write options as `name = value`, and the input as in `{name}!({example})`"
            );
            return Err(errors.add(place(surplus), cause, fix));
        }
        self.inputs[..].try_into().or_else(|_| {
            errors.check()?;
            let cause = if self.inputs.is_empty() {
                "has nothing to read".into()
            } else {
                format!("takes {count}")
            };
            let fix = format!("write, for example, `{name}!({example})`");
            Err(errors.add(self.whole, format!("`{name}!` {cause}"), fix))
        })
    }

    fn add_option(&mut self, name: &str, value: &'a [Token], whole: &[Token]) {
        let (errors, signature, at_name) =
            (self.strings.errors, self.signature, place(&whole[..1]));
        let Some(&name) = signature.options.iter().find(|&&option| option == name) else {
            let cause = format!("`{name}` is not an option of `{}!`", signature.name);
            if let Some(meant) = nearest(name, signature.options, 2) {
                let reported = errors.add(at_name, cause, format!("did you mean `{meant}`?"));
                self.options.push((meant, Err(reported)));
            } else {
                errors.add(
                    at_name,
                    cause,
                    format!("its options are `{}`", signature.options.join("`, `")),
                );
            }
            return;
        };
        let option =
            match self.options.iter().any(|(given, option)| *given == name && option.is_ok()) {
                true => Err(errors.add(at_name, format!("`{name}` is given twice"), "remove one")),
                false => Ok(GivenOption { value, place: place(whole) }),
            };
        self.options.push((name, option));
    }

    /// An option, or `None` if it is not given.
    pub(super) fn option(&self, name: &str) -> Result<Option<GivenOption<'a>>> {
        let mut found = None;
        for &(_, option) in self.options.iter().filter(|(given, _)| *given == name) {
            found = Some(option?);
        }
        Ok(found)
    }

    /// Reports the engine's errors. `show` knows the locations inside the subject.
    pub fn report(
        &self,
        errors: Diagnostics,
        show: &dyn Fn(&Location) -> Option<Shown>,
    ) -> Reported {
        let show = |location: &_| show(location).unwrap_or_else(|| self.place(location).into());
        self.strings.errors.add_all(errors, &show)
    }

    /// The tokens of an option's value, or else of the whole subject.
    fn place(&self, location: &Location) -> Place {
        let option = match location {
            Location::Option(name) => self.option(name).unwrap_or(None),
            _ => None,
        };
        place(option.map(|option| option.value).or(self.inputs.last().copied()).unwrap_or_default())
    }
}

fn as_option(tokens: &[Token]) -> Option<(&str, &[Token])> {
    match tokens {
        [name, equals, value @ ..] if equals.is('=') => Some((name.word()?, value)),
        _ => None,
    }
}
