//! Sorting a macro's input into its subject and its options.

use super::tokens::{self, Token, place};
use crate::expand::call::Macro;
use crate::report::errors::{Diagnostics, Place};

pub struct Arguments<'t> {
    /// The board or the text.
    pub subject: Option<&'t [Token]>,
    options: Vec<Setting<'t>>,
    /// Options that were given wrongly. Errors that depend on them would only mislead.
    spoiled: Vec<&'static str>,
}

/// `name = value`
#[derive(Clone, Copy)]
pub struct Setting<'t> {
    pub name: &'static str,
    pub value: &'t [Token],
    pub place: Place,
}

impl<'t> Arguments<'t> {
    pub fn parse(input: &'t [Token], call: &Macro, errors: &mut Diagnostics) -> Self {
        let mut arguments = Self { subject: None, options: Vec::new(), spoiled: Vec::new() };
        let mut subjects = Vec::new();
        for mut item in tokens::items(input, errors) {
            loop {
                let next = (1..item.len()).find(|&index| as_option(&item[index..]).is_some());
                let (part, rest) = item.split_at(next.unwrap_or(item.len()));
                match as_option(part) {
                    Some((name, value)) => arguments.add_option(name, value, part, call, errors),
                    None => subjects.push(part),
                }
                if rest.is_empty() {
                    break;
                }
                errors.add(
                    place(&rest[..1]),
                    "an option must be set off by a comma",
                    "put `,` before it",
                );
                item = rest;
            }
        }
        let Macro { name, example, .. } = call;
        match subjects[..] {
            [subject] => arguments.subject = Some(subject),
            // Not yet an error: an option that lacks its comma may have swallowed the subject.
            [] => {}
            [_, second, ..] => errors.add(
                place(second),
                format_args!("`{name}!` takes one input, and a comma starts an option"),
                format_args!(
                    "write options as `name = value`, and the input as in `{name}!({example})`"
                ),
            ),
        }
        arguments
    }

    fn add_option(
        &mut self,
        name: &str,
        value: &'t [Token],
        whole: &[Token],
        call: &Macro,
        errors: &mut Diagnostics,
    ) {
        let at_name = place(&whole[..1]);
        let Some(&name) = call.options.iter().find(|&&option| option == name) else {
            let cause = format!("`{name}` is not an option of `{}!`", call.name);
            return match nearest(name, call.options) {
                Some(meant) => {
                    self.spoil(meant);
                    errors.add(at_name, cause, format_args!("did you mean `{meant}`?"));
                }
                None => errors.add(
                    at_name,
                    cause,
                    format_args!("its options are `{}`", call.options.join("`, `")),
                ),
            };
        };
        if self.option(name).is_some() {
            self.spoil(name);
            return errors.add(at_name, format_args!("`{name}` is given twice"), "remove one");
        }
        self.options.push(Setting { name, value, place: place(whole) });
    }

    pub fn option(&self, name: &str) -> Option<Setting<'t>> {
        self.options.iter().find(|option| option.name == name).copied()
    }

    pub fn spoil(&mut self, name: &'static str) {
        self.spoiled.push(name);
    }

    pub fn is_spoiled(&self, name: &str) -> bool {
        self.spoiled.contains(&name)
    }
}

fn as_option(tokens: &[Token]) -> Option<(&str, &[Token])> {
    match tokens {
        [name, equals, value @ ..] if equals.is('=') => Some((name.word()?, value)),
        _ => None,
    }
}

/// The option that a misspelt name is closest to, if it is close to any.
fn nearest(name: &str, options: &[&'static str]) -> Option<&'static str> {
    let name = name.to_lowercase();
    let distances = options.iter().map(|&option| (edit_distance(&name, option), option));
    distances
        .filter(|&(distance, option)| distance <= option.len().min(2) && distance < name.len())
        .min()
        .map(|(_, option)| option)
}

fn edit_distance(from: &str, to: &str) -> usize {
    let mut row: Vec<usize> = (0..=to.len()).collect();
    for from_byte in from.bytes() {
        let mut diagonal = row[0];
        row[0] += 1;
        for (index, to_byte) in to.bytes().enumerate() {
            let replace = diagonal + usize::from(from_byte != to_byte);
            diagonal = row[index + 1];
            row[index + 1] = replace.min(diagonal + 1).min(row[index] + 1);
        }
    }
    row[to.len()]
}
