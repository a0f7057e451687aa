//! `messages!` in a build with none of its formats.

use proc_macro2::{Span, TokenStream};
use ttt_core::__host::Format;

use crate::input::entry::{split_crate, unknown_struct};
use crate::input::{Header, tokens};
use crate::report::{Errors, Place};

/// One error, which names the feature for the first file that is not JSON.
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
