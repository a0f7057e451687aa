//! In place of the macros whose features are off: one error, which names the feature.

use proc_macro2::{Span, TokenStream};
use ttt_core::__host::{Diagnostic, Format};

use crate::input::entry::{split_crate, unknown_struct};
use crate::input::{Header, tokens};
use crate::report::{Errors, Place};

/// A macro's name, and the feature that it needs.
pub struct Missing(&'static str, &'static str);

pub const PUZZLES: Missing = Missing("`puzzles!`", "solver");
pub const SOLVE: Missing = Missing("`solve!`", "solver");
pub const STRATEGY: Missing = Missing("`strategy!`", "solver");
pub const TEXT: Missing = Missing("`text!`", "display");

impl Missing {
    pub fn expand(&self, _: TokenStream) -> TokenStream {
        let (Self(name, feature), errors) = (self, Errors::default());
        errors.add_at(Place::of(Span::call_site()), Diagnostic::missing_feature(feature, name));
        errors.emit()
    }
}

/// It names the feature for the first file that is not JSON.
pub fn messages(input: TokenStream) -> TokenStream {
    let ((krate, input), errors) = (split_crate(input), Errors::default());
    let format =
        input.to_string().split('"').map(|it| Format::of(Some(it))).find(|&it| it != Format::Json);
    errors.add_at(Place::of(Span::call_site()), format.unwrap_or(Format::Json).refuse());
    match Header::parse(&tokens::read(input, &errors).unwrap_or_default()) {
        Some(header) => unknown_struct(&header, &errors, &krate),
        None => errors.each().remove(0),
    }
}
