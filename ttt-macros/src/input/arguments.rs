//! Sorting a macro's input into its subject and its options. One walk finds every mistake in that.

use ttt_core::__host::{Location, MOVES, OptionName, nearest};

use super::tokens::{self, Token, place};
use crate::report::{Errors, Place, Result};

/// What a macro takes.
pub struct Signature {
    /// As a message shows it: `board!`.
    pub name: &'static str,
    /// In groups, since the macros share most of them.
    pub options: &'static [&'static [OptionName]],
    /// An input to show to a user who gave none.
    pub example: &'static str,
}

pub struct Arguments<'a> {
    signature: &'a Signature,
    whole: Place,
    /// What is not an option, in order.
    pub inputs: Vec<&'a [Token]>,
    /// Each option that is given. One that is misspelt or given twice has no value to trust.
    options: Vec<(OptionName, Result<GivenOption<'a>>)>,
}

/// `name = value`
#[derive(Clone, Copy)]
pub struct GivenOption<'a> {
    pub value: &'a [Token],
    pub place: Place,
}

impl<'a> Arguments<'a> {
    pub fn parse(input: &'a [Token], signature: &'a Signature, errors: &Errors) -> Self {
        let mut arguments =
            Self { signature, whole: place(input), inputs: Vec::new(), options: Vec::new() };
        for mut item in tokens::items(input, errors) {
            loop {
                let next = (1..item.len()).find(|&index| as_option(&item[index..]).is_some());
                let (part, rest) = item.split_at(next.unwrap_or(item.len()));
                match as_option(part) {
                    Some((name, value)) => arguments.add_option(name, value, part, errors),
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

    fn add_option(&mut self, name: &str, value: &'a [Token], whole: &[Token], errors: &Errors) {
        let (known, at_name) = (self.signature.options.concat(), place(&whole[..1]));
        if let Some(&name) = known.iter().find(|option| option.as_str() == name) {
            let is_repeated =
                self.options.iter().any(|(given, option)| *given == name && option.is_ok());
            let option = match is_repeated {
                true => Err(errors.add(at_name, format!("`{name}` is given twice"), "remove one")),
                false => Ok(GivenOption { value, place: place(whole) }),
            };
            return self.options.push((name, option));
        }
        let cause = format!("`{name}` is not an option of `{}`", self.signature.name);
        let names = Vec::from_iter(known.iter().map(|option| option.as_str()));
        if let Some(meant) = nearest(name, &names, 2) {
            let reported = errors.add(at_name, cause, format!("did you mean `{}`?", names[meant]));
            self.options.push((known[meant], Err(reported)));
        } else {
            errors.add(at_name, cause, format!("its options are `{}`", names.join("`, `")));
        }
    }

    /// The one part that is not an option.
    pub fn input(&self, errors: &Errors) -> Result<&'a [Token]> {
        let Signature { name, example, .. } = self.signature;
        match self.inputs[..] {
            [only] => Ok(only),
            [_, surplus, ..] => {
                let cause = format!("`{name}` takes one input, and a comma starts an option");
                let fix = format!(
                    "write options as `name = value`, and the input as in `{name}({example})`"
                );
                Err(errors.add(place(surplus), cause, fix))
            }
            [] => {
                errors.check()?;
                let fix = format!("write, for example, `{name}({example})`");
                Err(errors.add(self.whole, format!("`{name}` has nothing to read"), fix))
            }
        }
    }

    /// The value of an option that stands in place of the input.
    pub fn in_place_of_input(
        &self,
        name: OptionName,
        errors: &Errors,
    ) -> Result<Option<&'a [Token]>> {
        let Some(option) = self.option(name)? else { return Ok(None) };
        let Some(input) = self.inputs.first() else { return Ok(Some(option.value)) };
        let cause =
            format!("`{name}` stands in place of the board, so there can be no other input");
        Err(errors.add(
            place(input),
            cause,
            format!("give only one, with all of `{name}` in one string or array"),
        ))
    }

    /// Whether an option is given, rightly or not.
    pub fn has(&self, name: OptionName) -> bool {
        self.options.iter().any(|(given, _)| *given == name)
    }

    /// An option, or `None` if it is not given.
    pub fn option(&self, name: OptionName) -> Result<Option<GivenOption<'a>>> {
        let mut given = self.options.iter().filter(|(given, _)| *given == name);
        given.try_fold(None, |_, &(_, option)| option.map(Some))
    }

    /// The tokens of an option's value, or else of the whole subject.
    pub fn place(&self, location: &Location) -> Place {
        let option = match *location {
            Location::Option(name) => self.option(name).unwrap_or(None),
            _ => None,
        };
        let moves = self.option(MOVES.name).unwrap_or(None).map(|moves| moves.value);
        let subject = self.inputs.last().copied().or(moves);
        place(option.map(|option| option.value).or(subject).unwrap_or_default())
    }
}

/// `name = value`
fn as_option(tokens: &[Token]) -> Option<(&str, &[Token])> {
    match tokens {
        [name, equals, value @ ..] if equals.is('=') => Some((name.word()?, value)),
        _ => None,
    }
}
