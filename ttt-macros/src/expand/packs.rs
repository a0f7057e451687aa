//! Packs as tokens. They are bytes that the compiler unpacks, which it checks in linear time.

use proc_macro2::{Literal, TokenStream};
use quote::quote;
use ttt_core::__host::Position;

use super::values::{generics, player};

pub const EXAMPLE: &str = "include_str!(\"puzzles.txt\")";

/// Few enough that unpacking the largest boards stays far from rustc's limit on steps.
const BOARDS_IN_A_PART: usize = 1000;

/// An array with a value for each item. `array` gives that of a part of the items.
pub fn in_parts<T>(
    items: &[T],
    array: &dyn Fn(&[T]) -> TokenStream,
    krate: &TokenStream,
) -> TokenStream {
    let (parts, count) =
        (items.chunks(BOARDS_IN_A_PART).map(array), Literal::usize_unsuffixed(items.len()));
    quote!(const { #krate::__private::join::<_, #count>(&[#(&const { #parts }),*]) })
}

/// An array of boards that have one size and one starter.
pub fn boards(positions: &[&Position], krate: &TokenStream) -> TokenStream {
    let (generics, first) = (generics(positions[0]), player(positions[0].first, krate));
    let mut bytes = Vec::new();
    positions.iter().for_each(|position| position.pack(&mut bytes));
    let (count, bytes) = (Literal::usize_unsuffixed(positions.len()), Literal::byte_string(&bytes));
    quote!(#krate::Board::#generics::__unpack::<#count>(#bytes, #first))
}
