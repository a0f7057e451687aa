//! Values as tokens.

use proc_macro2::{Literal, TokenStream};
use quote::quote;
use ttt_core::Player;

use super::game::Game;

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

impl Game {
    /// `<W, H, K>`
    pub fn generics(&self) -> TokenStream {
        let [width, height, k] =
            [self.grid.width, self.grid.height, self.k].map(Literal::usize_unsuffixed);
        quote!(<#width, #height, #k>)
    }

    /// The bitboards of the player who started and of the other.
    pub fn sides(&self) -> TokenStream {
        let [first, second] = [self.first, self.first.opponent()]
            .map(|player| self.grid.rows(player).iter().copied().map(number));
        quote!([&[#(#first),*], &[#(#second),*]])
    }
}
