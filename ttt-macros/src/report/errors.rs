//! Collecting a call's errors, and turning them into `compile_error!` calls.

use std::cell::RefCell;
use std::fmt::Display;

use proc_macro2::TokenStream;
use quote::{quote, quote_spanned};
use ttt_core::__host::{Capped, Diagnostic, Diagnostics, Location, MAX_SHOWN};

use super::place::Place;
use super::text::Shown;

/// A failure that is already in the call's `Errors`. Only they can make one.
#[derive(Clone, Copy)]
pub struct Reported(());

pub type Result<T> = std::result::Result<T, Reported>;

/// Collects results. Unlike `collect`, it goes on after a failure, so that each is reported.
pub fn all<T>(results: impl Iterator<Item = Result<T>>) -> Result<Vec<T>> {
    let mut all = Ok(Vec::new());
    for result in results {
        match (&mut all, result) {
            (Ok(values), Ok(value)) => values.push(value),
            (_, Err(reported)) => all = Err(reported),
            (Err(_), Ok(_)) => {}
        }
    }
    all
}

/// The errors of one call. Parsing goes on after one, so that a single compile shows them all.
#[derive(Default)]
pub struct Errors(RefCell<Capped<(Place, String)>>);

impl Errors {
    pub fn add(&self, place: Place, cause: impl Display, fix: impl Display) -> Reported {
        self.0.borrow_mut().add(|| (place, format!("{cause}\nhelp: {fix}")));
        Reported(())
    }

    /// Adds one of the engine's errors, whose place is already known.
    pub fn add_at(&self, place: Place, diagnostic: Diagnostic) -> Reported {
        self.add_all(diagnostic.into(), |_| place.into())
    }

    /// Adds the engine's errors. `show` finds each one's location in the call.
    ///
    /// The engine leaves out those that follow from a wrong option, whose error is already here.
    pub fn add_all(&self, diagnostics: Diagnostics, show: impl Fn(&Location) -> Shown) -> Reported {
        let mut errors = self.0.borrow_mut();
        for Diagnostic { cause, location, drawing, fixes, fix_in_a_file, .. } in &diagnostics.shown
        {
            errors.add(|| {
                let Shown { place, lines, is_in_file } = show(location);
                let first = fix_in_a_file.filter(|_| is_in_file).unwrap_or(&fixes[0]);
                let fixes = [first].into_iter().chain(fixes[1..].iter().map(String::as_str));
                let help: String = fixes.map(|fix| format!("\nhelp: {fix}")).collect();
                (place, format!("{cause}{lines}{drawing}{help}"))
            });
        }
        errors.hidden += diagnostics.hidden;
        Reported(())
    }

    /// Gives up with no message, where an editor does not tell a macro enough to go on. The
    /// expansion is then a placeholder that reports the failure if it is ever built.
    pub fn leave_to_the_build(&self) -> Reported {
        Reported(())
    }

    /// Fails if there is any error so far.
    pub fn check(&self) -> Result<()> {
        if self.0.borrow().is_empty() { Ok(()) } else { Err(Reported(())) }
    }

    /// A block that ends in an error. It has the error type, so rustc says no more about it.
    pub fn emit(&self) -> TokenStream {
        let Capped { shown, hidden } = &*self.0.borrow();
        let rest = shown.last().filter(|_| *hidden > 0).map(|&(place, _)| {
            let errors = if *hidden == 1 { "error" } else { "errors" };
            (
                place,
                format!("{hidden} more {errors} not shown: the limit is {MAX_SHOWN} for one call"),
            )
        });
        let errors =
            shown.iter().chain(&rest).map(|(place, message)| compile_error(*place, message));
        quote!({ #(#errors);* })
    }
}

/// rustc underlines from a call's first token to its last, so those carry the user's spans.
///
/// `syn::Error` names `::core` with such a span, which fails in edition 2015. The bare name works in
/// every edition, and being built in, it is found even under `no_implicit_prelude`.
fn compile_error(Place(start, end): Place, message: &str) -> TokenStream {
    let name = quote_spanned!(start=> compile_error!);
    quote_spanned!(end=> #name(#message))
}
