//! Collecting a call's errors, and turning them into `compile_error!` calls.

use std::cell::RefCell;
use std::fmt::Display;

use proc_macro2::TokenStream;
use quote::{quote, quote_spanned};
use ttt_core::__host::{Capped, Diagnostic, Diagnostics, Location, MAX_SHOWN, OptionName};

use super::place::Place;
use super::text::Shown;

/// Why a part of a call has no value.
#[derive(Clone, Copy)]
pub enum Failure {
    /// The call's `Errors` hold its message.
    Reported(Recorded),
    /// An editor did not tell the macro enough to go on. The expansion is a placeholder, which
    /// reports the failure if it is ever built.
    LeftToTheBuild,
}

/// Proof that an error was recorded. Only `Errors::add` and `Errors::check` make one.
#[derive(Clone, Copy)]
pub struct Recorded(());

pub type Result<T> = std::result::Result<T, Failure>;

/// Collects results. Unlike `collect`, it goes on after a failure, so that each is reported.
pub fn all<T>(results: impl Iterator<Item = Result<T>>) -> Result<Vec<T>> {
    let mut all = Ok(Vec::new());
    for result in results {
        match (&mut all, result) {
            (Ok(values), Ok(value)) => values.push(value),
            (_, Err(failure)) => all = Err(failure),
            (Err(_), Ok(_)) => {}
        }
    }
    all
}

/// The errors of one call. Parsing goes on after one, so that a single compile shows them all.
#[derive(Default)]
pub struct Errors {
    messages: RefCell<Capped<(Place, String)>>,
    /// The options that could not be used. The rest of the call is checked without them.
    wrong_options: RefCell<Vec<(OptionName, Failure)>>,
}

impl Errors {
    pub fn add(&self, place: Place, cause: impl Display, fix: impl Display) -> Failure {
        self.messages.borrow_mut().add(|| (place, format!("{cause}\nhelp: {fix}")));
        Failure::Reported(Recorded(()))
    }

    /// Adds one of the engine's errors, whose place is already known.
    pub fn add_at(&self, place: Place, diagnostic: Diagnostic) -> Failure {
        self.fail(diagnostic.into(), |_| place.into())
    }

    /// Adds the errors of a step of the engine that has failed.
    pub fn fail(&self, diagnostics: Diagnostics, show: impl Fn(&Location) -> Shown) -> Failure {
        self.add_all(diagnostics, show).expect_err("a step that fails gives a diagnostic")
    }

    /// Adds the engine's errors, and fails if there are any. `show` finds each one's location in the call.
    ///
    /// One mistake gives one error, so this leaves out those that depend on a wrong option.
    pub fn add_all(&self, all: Diagnostics, show: impl Fn(&Location) -> Shown) -> Result<()> {
        let (mut result, mut hidden) = (Ok(()), all.hidden);
        for diagnostic in &all.shown {
            if let Err(failure) = self.check_options(diagnostic.depends_on) {
                // Those that were only counted may depend on that option too.
                (result, hidden) = (Err(failure), 0);
                continue;
            }
            self.messages.borrow_mut().add(|| message(diagnostic, show(&diagnostic.location)));
            result = self.check();
            if let (Location::Option(name), Err(failure)) = (&diagnostic.location, result) {
                self.mark_wrong(*name, failure);
            }
        }
        self.messages.borrow_mut().hidden += hidden;
        result
    }

    pub fn mark_wrong(&self, option: OptionName, failure: Failure) {
        self.wrong_options.borrow_mut().push((option, failure));
    }

    /// Fails if one of these options is wrong.
    pub fn check_options(&self, options: &[OptionName]) -> Result<()> {
        let wrong = self.wrong_options.borrow();
        wrong.iter().find(|(name, _)| options.contains(name)).map_or(Ok(()), |it| Err(it.1))
    }

    /// Fails if there is any error so far.
    pub fn check(&self) -> Result<()> {
        if self.messages.borrow().is_empty() {
            Ok(())
        } else {
            Err(Failure::Reported(Recorded(())))
        }
    }

    /// A block that ends in an error. It has the error type, so rustc says no more about it.
    pub fn emit(&self) -> TokenStream {
        let errors = self.each();
        quote!({ #(#errors);* })
    }

    /// A `compile_error!` for each error.
    pub fn each(&self) -> Vec<TokenStream> {
        let Capped { shown, hidden } = &*self.messages.borrow();
        let rest = shown.last().filter(|_| *hidden > 0).map(|&(place, _)| {
            let errors = if *hidden == 1 { "error" } else { "errors" };
            (
                place,
                format!("{hidden} more {errors} not shown: the limit is {MAX_SHOWN} for one call"),
            )
        });
        shown.iter().chain(&rest).map(|(place, message)| compile_error(*place, message)).collect()
    }
}

fn message(diagnostic: &Diagnostic, Shown { place, lines, is_in_file }: Shown) -> (Place, String) {
    let Diagnostic { cause, drawing, fixes, fix_in_a_file, .. } = diagnostic;
    let first = fix_in_a_file.filter(|_| is_in_file).map_or(&*fixes[0], |fix| fix.as_str());
    let fixes = [first].into_iter().chain(fixes[1..].iter().map(String::as_str));
    let help: String = fixes.map(|fix| format!("\nhelp: {fix}")).collect();
    (place, format!("{cause}{lines}{drawing}{help}"))
}

/// rustc underlines from a call's first token to its last, so those carry the user's spans.
///
/// `syn::Error` names `::core` with such a span, which fails in edition 2015. The bare name works in
/// every edition, and being built in, it is found even under `no_implicit_prelude`. With braces, the
/// call can stand for an item as well as for a value.
fn compile_error(Place(start, end): Place, message: &str) -> TokenStream {
    let name = quote_spanned!(start=> compile_error!);
    quote_spanned!(end=> #name { #message })
}
