use proc_macro2::{Literal, TokenStream};
use quote::quote;
use ttt_core::__host::Position;

use super::board_call::{OPTIONS, checker};
use super::call::Macro;
use super::values::{generics, player};
use crate::parse::{Arguments, Signature};
use crate::report::Result;

/// Few enough that unpacking the largest boards stays far from rustc's limit on steps.
const BOARDS_IN_A_PART: usize = 1000;

pub const POSITIONS: Macro = Macro {
    signature: Signature {
        name: "positions",
        options: OPTIONS,
        example: "include_str!(\"puzzles.txt\")",
    },
    type_name: None,
    value,
};

fn value(arguments: &Arguments<'_>, krate: &TokenStream) -> Result<TokenStream> {
    let checker = checker(arguments);
    let text = arguments.strings.cleaned(arguments.subject()?)?;
    let positions = checker
        .pack(&text.value)
        .map_err(|errors| arguments.report(errors, &|location| text.show(location)))?;
    Ok(boards(&positions, krate))
}

/// An array of boards that have one size and one starter.
fn boards(positions: &[Position], krate: &TokenStream) -> TokenStream {
    let (generics, first) = (generics(&positions[0]), player(positions[0].first, krate));
    let mut parts = TokenStream::new();
    for part in positions.chunks(BOARDS_IN_A_PART) {
        let mut bytes = Vec::new();
        part.iter().for_each(|position| position.pack(&mut bytes));
        let (count, bytes) = (Literal::usize_unsuffixed(part.len()), Literal::byte_string(&bytes));
        parts.extend(
            quote!(&const { #krate::Board::#generics::__unpack::<#count>(#bytes, #first) },),
        );
    }
    let count = Literal::usize_unsuffixed(positions.len());
    quote!(const { #krate::Board::#generics::__join::<#count>(&[#parts]) })
}
