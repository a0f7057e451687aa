//! A position as tokens. `krate` is the path to its types.

use proc_macro2::TokenStream;
use quote::quote;
use ttt_core::__host::boards::Position;
use ttt_core::{Player, Status};

pub fn player(player: Player, krate: &TokenStream) -> TokenStream {
    match player {
        Player::X => quote!(#krate::Player::X),
        Player::O => quote!(#krate::Player::O),
    }
}

/// `<W, H, K>`
pub fn generics(position: &Position) -> TokenStream {
    let [width, height, k] = position.dimensions();
    quote!(<#width, #height, #k>)
}

/// The rows of the player who started and of the other.
pub fn sides(position: &Position) -> TokenStream {
    let [first, second] = position.sides();
    quote!([&[#(#first),*], &[#(#second),*]])
}

pub fn board(position: &Position, krate: &TokenStream) -> TokenStream {
    let (generics, sides) = (generics(position), sides(position));
    let (moves, first) = (position.state.moves(), player(position.first, krate));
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

/// `[[T; W]; H]`, with the user's own expression for each cell.
pub fn cells(position: &Position, [x, o, empty]: &[TokenStream; 3]) -> TokenStream {
    let cells = Vec::from_iter(position.cells().into_iter().map(|cell| match cell {
        Some(Player::X) => x,
        Some(Player::O) => o,
        None => empty,
    }));
    let rows = cells.chunks(position.dimensions()[0]).map(|row| quote!([#(#row),*]));
    quote!([#(#rows),*])
}
