use proc_macro2::TokenStream;
use quote::quote;

use super::game::{EXAMPLE, Game, OPTIONS};
use super::values::number;
use crate::expand::call::{Call, Macro};
use crate::parse::Arguments;

pub const BOARD: Macro =
    Macro { name: "board", options: OPTIONS, example: EXAMPLE, type_name: Some("State"), value };

fn value(call: &mut Call, arguments: &mut Arguments<'_>) -> Option<TokenStream> {
    let bits = number(Game::read(arguments, call)?.state.__bits());
    let krate = &call.krate;
    Some(quote!(#krate::State::__from_bits(#bits)))
}
