//! Values as tokens.

use proc_macro2::{Literal, TokenStream};
use quote::quote;
use ttt_core::__host::{Position, Solved};
use ttt_core::{Player, Status};

/// A number with no suffix, whose type comes from where it stands.
pub fn number(number: impl Into<u64>) -> Literal {
    Literal::u64_unsuffixed(number.into())
}

pub fn player(player: Player, krate: &TokenStream) -> TokenStream {
    match player {
        Player::X => quote!(#krate::Player::X),
        Player::O => quote!(#krate::Player::O),
    }
}

/// `<W, H, K>`
pub fn generics(position: &Position) -> TokenStream {
    let [width, height, k] = position.dimensions().map(Literal::usize_unsuffixed);
    quote!(<#width, #height, #k>)
}

/// The rows of the player who started and of the other.
pub fn sides(position: &Position) -> TokenStream {
    let [first, second] = position.sides().map(|rows| rows.iter().copied().map(number));
    quote!([&[#(#first),*], &[#(#second),*]])
}

pub fn board(position: &Position, krate: &TokenStream) -> TokenStream {
    let (generics, sides) = (generics(position), sides(position));
    let (moves, first) = (number(position.state.moves()), player(position.first, krate));
    let status = match position.state.status() {
        Status::Ongoing => quote!(Ongoing),
        Status::Draw => quote!(Draw),
        Status::Win(winner) => {
            let winner = player(winner, krate);
            quote!(Win(#winner))
        }
    };
    quote!(#krate::Board::#generics::__from_parts(#sides, #moves, #first, #krate::Status::#status))
}

pub fn solution(solved: &Solved, krate: &TokenStream) -> TokenStream {
    let winner = match solved.winner.map(|winner| player(winner, krate)) {
        Some(winner) => quote!(#krate::__private::Some(#winner)),
        None => quote!(#krate::__private::None),
    };
    let plies = number(solved.plies);
    let best_moves = solved.best_moves.iter().map(|square| {
        let (row, col) = (number(square.row), number(square.col));
        quote!(#krate::Square { row: #row, col: #col })
    });
    quote!(#krate::Solution::__from_parts(#winner, #plies, &[#(#best_moves),*]))
}
