use proc_macro2::TokenStream;
use ttt_core::__host::{Diagnostic, Diagnostics, Location, MacroOption, OptionName};

use super::arguments::{Arguments, GivenOption};
use super::context::Context;
use super::options::OptionValue;
use super::tokens::{Token, place};
use crate::report::{Failure, Result, ShowLocation, Shown};

/// One call of a macro, as the function that gives its value sees it.
pub struct Call<'a> {
    /// The path to the types, which must start every path in the value.
    pub krate: &'a TokenStream,
    pub arguments: Arguments<'a>,
    pub cx: &'a Context,
}

impl Call<'_> {
    /// An option's value, or `None` if it is not given.
    pub fn option<T: OptionValue>(&self, option: MacroOption<T>) -> Result<Option<T>> {
        self.option_by(option, T::EXPECTED, T::FORM, T::parse)
    }

    /// The same for a value whose parser needs to know more than its type. The other arguments are
    /// those of an `OptionValue`.
    pub fn option_by<T>(
        &self,
        MacroOption { name, .. }: MacroOption<T>,
        expected: &str,
        form: &str,
        parse: impl Fn(&[Token], &Context) -> Option<Result<T>>,
    ) -> Result<Option<T>> {
        let value = |it: GivenOption<'_>| match parse(it.value, self.cx) {
            Some(value) => value,
            None => Err(self.refuse(it, name, expected, form)),
        };
        let found = self.arguments.option(name).and_then(|option| option.map(value).transpose());
        found.inspect_err(|&failure| self.cx.errors.mark_wrong(name, failure))
    }

    fn refuse(&self, option: GivenOption<'_>, name: OptionName, kind: &str, form: &str) -> Failure {
        self.cx.errors.add(
            if option.value.is_empty() { option.place } else { place(option.value) },
            format!("`{name}` takes {kind}"),
            format!("write it as in `{name} = {form}`, with a comma before anything more"),
        )
    }

    /// The board or the text. Ask for it after the options: in `k = 3 X..` the board is part of the
    /// value of `k`, and that error then stands in for the one about a missing board.
    pub fn subject(&self) -> Result<&[Token]> {
        self.arguments.input(&self.cx.errors)
    }

    /// Reports any errors that the engine found in the options. The call is still checked further.
    pub fn report(&self, errors: Diagnostics) {
        _ = self.cx.errors.add_all(errors, |location| self.arguments.place(location).into());
    }

    /// Reports any errors that the engine found in the options or in a subject.
    pub fn report_in(&self, subject: &impl ShowLocation, errors: Diagnostics) {
        _ = self.cx.errors.add_all(errors, |location| self.show(subject, location));
    }

    /// Fails with an error in an option, or in the subject as a whole.
    pub fn fail(&self, error: Diagnostic) -> Failure {
        self.cx.errors.add_at(self.arguments.place(&error.location), error)
    }

    /// Fails with errors that may be inside the subject.
    pub fn fail_in(&self, subject: &impl ShowLocation, errors: Diagnostics) -> Failure {
        self.cx.errors.fail(errors, |location| self.show(subject, location))
    }

    fn show(&self, subject: &impl ShowLocation, location: &Location) -> Shown {
        subject.show(location).unwrap_or_else(|| self.arguments.place(location).into())
    }
}

/// A value that a call's options are set on, one by one. A wrong option is reported and left out, so
/// that the rest of the call is still checked.
pub struct Setup<'a, V>(pub V, pub &'a Call<'a>);

impl<V> Setup<'_, V> {
    pub fn with<T: OptionValue>(self, option: MacroOption<T>, set: fn(V, T) -> V) -> Self {
        match self.1.option(option) {
            Ok(Some(value)) => Self(set(self.0, value), self.1),
            _ => self,
        }
    }
}
