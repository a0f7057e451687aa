//! Collecting errors, and turning them into `compile_error!` calls.

use std::fmt::Display;

use proc_macro2::{Literal, Span, TokenStream};
use quote::{quote, quote_spanned};

const MAX_SHOWN: usize = 20;

/// The first and the last token of a stretch of input. Stable Rust cannot join them into one span.
#[derive(Clone, Copy)]
pub struct Place(pub Span, pub Span);

impl Place {
    pub fn of(span: Span) -> Self {
        Self(span, span)
    }

    pub fn to(self, end: Self) -> Self {
        Self(self.0, end.1)
    }
}

#[derive(Default)]
pub struct Diagnostics {
    shown: Vec<(Place, String)>,
    hidden: usize,
}

impl Diagnostics {
    pub fn is_empty(&self) -> bool {
        self.shown.is_empty()
    }

    pub fn add(&mut self, place: Place, cause: impl Display, fix: impl Display) {
        self.add_with(&|| (place, format!("{cause}\nhelp: {fix}")));
    }

    /// Adds an error whose message is worth working out only if it is shown.
    pub fn add_with(&mut self, describe: &dyn Fn() -> (Place, String)) {
        if self.shown.len() < MAX_SHOWN {
            self.shown.push(describe());
        } else {
            self.hidden += 1;
        }
    }

    /// A block that ends in an error. It has the error type, so rustc says no more about it.
    pub fn emit(&self) -> TokenStream {
        let rest = self.shown.last().filter(|_| self.hidden > 0).map(|&(place, _)| {
            let errors = if self.hidden == 1 { "error" } else { "errors" };
            (
                place,
                format!(
                    "{} more {errors} not shown: the limit is {MAX_SHOWN} for one call",
                    self.hidden
                ),
            )
        });
        // rustc underlines from a call's first token to its last, so those carry the user's spans.
        // A path to `core` would then depend on the user's edition and modules. The bare name does
        // not, and being built in, it is found even under `no_implicit_prelude`.
        let errors = self.shown.iter().chain(&rest).map(|(Place(start, end), message)| {
            let name = quote_spanned!(*start=> compile_error!);
            let message = Literal::string(message);
            quote_spanned!(*end=> #name(#message))
        });
        quote!({ #(#errors);* })
    }
}
