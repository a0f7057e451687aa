use proc_macro2::{Literal, TokenStream};
use quote::quote;
use ttt_core::__host::{Case, Reader, pack_board};

use super::game::{Game, OPTIONS, fit, is_independent};
use super::values::player;
use crate::expand::call::{Call, Macro};
use crate::parse::Arguments;
use crate::parse::GridInput;

/// Few enough that unpacking the largest boards stays far from rustc's limit on steps.
const BOARDS_IN_A_PART: usize = 1000;

pub const POSITIONS: Macro = Macro {
    name: "positions",
    options: OPTIONS,
    example: "include_str!(\"puzzles.txt\")",
    type_name: None,
    value,
};

fn value(call: &mut Call, arguments: &mut Arguments<'_>) -> Option<TokenStream> {
    let rules = arguments.rules(call);
    let input = GridInput::parse_text(arguments.subject?, call)?;
    let mut games = Vec::new();
    let mut is_first = true;
    // Both callbacks report errors, so that they come in the order of the pack.
    let shared = std::cell::RefCell::new(&mut *call);
    let mut report = |error| {
        if is_independent(&error, arguments) {
            shared.borrow_mut().errors.add_with(&|| input.describe(&error));
        }
    };
    Reader::new(&rules, Case::Either, &mut report).pack(input.text(), &mut |grid, start| {
        let call = &mut *shared.borrow_mut();
        if std::mem::take(&mut is_first) {
            fit(&grid, &rules, arguments, call);
        }
        games.extend(Game::judge(grid, &rules, &input, Some(start), arguments, call));
    });
    if !call.errors.is_empty() {
        return None;
    }
    let (krate, generics) = (&call.krate, games.first()?.generics());
    let first = player(rules.__game().1, krate);
    let mut parts = TokenStream::new();
    for part in games.chunks(BOARDS_IN_A_PART) {
        let mut bytes = Vec::new();
        for game in part {
            pack_board(&game.grid, game.first, game.state, &mut bytes);
        }
        let (count, bytes) = (Literal::usize_unsuffixed(part.len()), Literal::byte_string(&bytes));
        parts.extend(
            quote!(&const { #krate::Board::#generics::__unpack::<#count>(#bytes, #first) },),
        );
    }
    let count = Literal::usize_unsuffixed(games.len());
    Some(quote!(const { #krate::Board::#generics::__join::<#count>(&[#parts]) }))
}
