use proc_macro2::TokenStream;
use quote::quote;
use ttt_core::__host::solve;

use super::game::{EXAMPLE, Game, SEARCH_OPTIONS};
use super::values::{number, player};
use crate::expand::call::{Call, Macro};
use crate::parse::Arguments;

pub const SOLVE: Macro = Macro {
    name: "solve",
    options: SEARCH_OPTIONS,
    example: EXAMPLE,
    type_name: Some("Solution"),
    value,
};

fn value(call: &mut Call, arguments: &mut Arguments<'_>) -> Option<TokenStream> {
    let (_, solved) = Game::search(arguments, call, |game, budget| {
        solve(&game.grid, game.k, game.state, budget)
    })?;
    let krate = &call.krate;
    let winner = match solved.winner.map(|winner| player(winner, krate)) {
        Some(winner) => quote!(#krate::__private::Some(#winner)),
        None => quote!(#krate::__private::None),
    };
    let plies = number(solved.plies);
    let best_moves = solved.best_moves.iter().map(|square| {
        let (row, col) = (number(square.row), number(square.col));
        quote!(#krate::Square { row: #row, col: #col })
    });
    Some(quote!(#krate::Solution::__from_parts(#winner, #plies, &[#(#best_moves),*])))
}
