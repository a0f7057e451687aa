//! The engine's values as tokens. `krate` is the path to their types.

use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use ttt_core::__host::boards::{Position, Solved};
use ttt_core::__host::texts::Prepared;
use ttt_core::{Analysis, Player, Square, Status};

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

pub fn solution(Solved { winner, plies, best_moves }: &Solved, krate: &TokenStream) -> TokenStream {
    let winner = match winner.map(|winner| player(winner, krate)) {
        Some(winner) => quote!(#krate::__private::Some(#winner)),
        None => quote!(#krate::__private::None),
    };
    let best_moves = best_moves
        .iter()
        .map(|Square { row, col }| quote!(#krate::Square { row: #row, col: #col }));
    quote!(#krate::Solution::__from_parts(#winner, #plies, &[#(#best_moves),*]))
}

pub fn text_stats(analysis: &Analysis, krate: &TokenStream) -> TokenStream {
    let (total, distinct) = (analysis.total(), analysis.distinct());
    let lists =
        [analysis.frequencies(), analysis.vowels(), analysis.consonants(), analysis.others()];
    let lists = lists.map(|list| {
        let entries = list.iter().map(|(symbol, count)| quote!((#symbol, #count)));
        quote!(&[#(#entries),*])
    });
    quote!(#krate::TextStats::__from_parts(#total, &[#(#distinct),*], [#(#lists),*]))
}

/// A string, or a closure that writes the text with its values.
pub fn text(prepared: &Prepared, krate: &TokenStream) -> TokenStream {
    match prepared {
        Prepared::Text(text) => quote!(#text),
        Prepared::Template { format, values } => {
            // A user's constant of the same name would turn a parameter into a pattern.
            let names = Vec::from_iter(values.iter().map(|index| format_ident!("__value{index}")));
            quote!(|__out, #(#names),*| {
                use #krate::__private::Write as _;
                #krate::__private::write!(__out, #format, #(#names),*)
            })
        }
    }
}
