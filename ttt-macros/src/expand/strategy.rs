use proc_macro2::{Literal, TokenStream};
use quote::quote;
use ttt_core::__host::tabulate;

use super::game::{EXAMPLE, Game, SEARCH_OPTIONS};
use super::values::number;
use crate::expand::call::{Call, Macro};
use crate::parse::Arguments;

pub const STRATEGY: Macro =
    Macro { name: "strategy", options: SEARCH_OPTIONS, example: EXAMPLE, type_name: None, value };

fn value(call: &mut Call, arguments: &mut Arguments<'_>) -> Option<TokenStream> {
    let (game, table) = Game::search(arguments, call, |game, budget| {
        tabulate(&game.grid, game.k, game.first, game.state, budget)
    })?;
    let (krate, generics, root) = (&call.krate, game.generics(), game.sides());
    let (seed, bytes) = (number(table.seed), Literal::byte_string(&table.bytes));
    Some(quote!(#krate::Strategy::#generics::__from_parts(#root, #seed, #bytes)))
}
