use proc_macro2::TokenStream;
use ttt_core::__host::{Diagnostics, MacroOption};

use crate::parse::options::{self, Value};
use crate::parse::tokens::Token;
use crate::parse::{Arguments, Context};
use crate::report::{Reported, Result, ShowLocation};

/// One call of a macro, as the function that gives its value sees it.
pub struct Call<'a> {
    /// The path to the types, which must start every path in the value.
    pub krate: &'a TokenStream,
    pub arguments: Arguments<'a>,
    pub cx: &'a Context,
}

impl Call<'_> {
    /// An option's value, or `None` if it is not given.
    pub fn option<T: Value>(&self, option: MacroOption<T>) -> Result<Option<T>> {
        options::value(option, &self.arguments, self.cx)
    }

    /// The board or the text. Ask for it after the options: in `k = 3 X..` the value has swallowed
    /// the board, and the option's error is the only one.
    pub fn subject(&self) -> Result<&[Token]> {
        self.arguments.inputs(&self.cx.errors).map(|[subject]| subject)
    }

    /// Reports the engine's errors in the options, or in the subject as a whole.
    pub fn report(&self, errors: impl Into<Diagnostics>) -> Reported {
        self.cx.errors.add_all(errors.into(), |location| self.arguments.place(location).into())
    }

    /// The same for errors that may be inside the subject.
    pub fn report_in(&self, subject: &impl ShowLocation, errors: Diagnostics) -> Reported {
        self.cx.errors.add_all(errors, |location| {
            subject.show(location).unwrap_or_else(|| self.arguments.place(location).into())
        })
    }
}
