//! `positions!`. It gives the boards of a pack as bytes, which a `const fn` unpacks: rustc
//! checks bytes in linear time, but an expression for each board in quadratic time.

use proc_macro2::{Literal, TokenStream};
use quote::quote;
use ttt_core::__host::MOVES;
use ttt_core::__host::boards::options::{BOARD_OPTIONS, CELL_OPTIONS, POSITION_OPTIONS};
use ttt_core::__host::boards::{Checker, Gives, Position};

use super::{constants, into, options};
use crate::input::{Call, Macro, Signature, strings, tokens};
use crate::report::{Result, Text};

pub const EXAMPLE: &str = "include_str!(\"puzzles.txt\")";

/// Few enough that unpacking the largest boards stays far from rustc's limit on steps.
const BOARDS_IN_A_PART: usize = 1000;

pub const POSITIONS: Macro = Macro {
    signature: Signature {
        name: "positions!",
        options: &[BOARD_OPTIONS, POSITION_OPTIONS, CELL_OPTIONS],
        example: EXAMPLE,
    },
    type_name: None,
    value: positions,
};

fn positions(call: &Call<'_>) -> Result<TokenStream> {
    let into = into::cell_values(&call.arguments, &call.cx.errors);
    let checker = options::checker(call, Gives::Board);
    let text = pack_text(call, &checker)?;
    let positions = checker.pack(&text.value).map_err(|errors| call.fail_in(&text, errors))?;
    if let Some(cells) = into? {
        let grids = positions.iter().map(|position| constants::cells(position, &cells));
        return Ok(quote!([#(#grids),*]));
    }
    Ok(in_parts(&positions, |part, krate| board_array(&Vec::from_iter(part), krate), call.krate))
}

/// The input, or the value of `moves`.
pub fn pack_text(call: &Call<'_>, checker: &Checker) -> Result<Text> {
    match call.arguments.in_place_of_input(MOVES.name, &call.cx.errors)? {
        Some(games) if !strings::is_string(games) => {
            let cause = "`moves` takes a string here, with one game on each line";
            let fix = "write it as in `moves = include_str!(\"games.txt\")`";
            Err(call.cx.errors.add(tokens::place(games), cause, fix))
        }
        Some(games) => strings::cleaned(games, call.cx),
        None => {
            let text = strings::cleaned(call.subject()?, call.cx)?;
            let checked = checker.check_backslashes_in_pack(&text.value, &text.backslashes());
            checked.map_err(|error| call.fail_in(&text, error.into()))?;
            Ok(text)
        }
    }
}

/// An array with a value for each item, joined from short arrays that `array` makes.
pub fn in_parts<T>(
    items: &[T],
    array: fn(&[T], &TokenStream) -> TokenStream,
    krate: &TokenStream,
) -> TokenStream {
    let (len, parts) = (items.len(), items.chunks(BOARDS_IN_A_PART).map(|part| array(part, krate)));
    quote!(const { #krate::__private::join::<_, #len>(&[#(&const { #parts }),*]) })
}

/// The boards have one size and one starter.
pub fn board_array(positions: &[&Position], krate: &TokenStream) -> TokenStream {
    let (generics, first) =
        (constants::generics(positions[0]), constants::player(positions[0].first, krate));
    let mut bytes = Vec::new();
    positions.iter().for_each(|position| position.pack(&mut bytes));
    let (len, bytes) = (positions.len(), Literal::byte_string(&bytes));
    quote!(#krate::Board::#generics::__unpack::<#len>(#bytes, #first))
}
