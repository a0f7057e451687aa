use proc_macro2::TokenStream;
use quote::quote;
use ttt_core::Status;

use super::game::{EXAMPLE, Game, OPTIONS};
use super::values::{number, player};
use crate::expand::call::{Call, Macro};
use crate::parse::Arguments;

pub const POSITION: Macro =
    Macro { name: "position", options: OPTIONS, example: EXAMPLE, type_name: None, value };

fn value(call: &mut Call, arguments: &mut Arguments<'_>) -> Option<TokenStream> {
    let game = Game::read(arguments, call)?;
    let krate = &call.krate;
    let (generics, sides) = (game.generics(), game.sides());
    let (moves, first) = (number(game.state.moves()), player(game.first, krate));
    let status = match game.state.status() {
        Status::Ongoing => quote!(Ongoing),
        Status::Draw => quote!(Draw),
        Status::Win(winner) => {
            let winner = player(winner, krate);
            quote!(Win(#winner))
        }
    };
    Some(
        quote!(#krate::Board::#generics::__from_parts(#sides, #moves, #first, #krate::Status::#status)),
    )
}
