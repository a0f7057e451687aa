//! The macro that takes translations. Its two forms share a model and a check.

mod declared;
mod items;
mod model;
mod own;

use proc_macro2::TokenStream;

use super::entry::split_crate;
use crate::parse::{Context, Header, tokens};

#[cfg(test)]
pub use {declared::SIGNATURE as DECLARED, own::OWN};

/// Items, if the call starts with `struct`, and else a value of the user's own struct.
pub fn messages(input: TokenStream) -> TokenStream {
    let ((krate, rest), cx) =
        (split_crate(input.clone()), Context { declares: true, ..Context::default() });
    let tokens = tokens::read(rest, &cx.errors).unwrap_or_default();
    match Header::parse(&tokens) {
        Some(header) => declared::expand(&header, &tokens, &krate, &cx),
        None => own::OWN.expand(input),
    }
}
