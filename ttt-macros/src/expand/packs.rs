//! The macros that take a pack. They give its boards as bytes, which a `const fn` unpacks: rustc
//! checks bytes in linear time, but an expression for each board in quadratic time.

use proc_macro2::{Literal, TokenStream};
use quote::quote;
use ttt_core::__host::boards::options::{
    BOARD_OPTIONS, CELL_OPTIONS, MOVES, POSITION_OPTIONS, UNIQUE, WIN_IN,
};
use ttt_core::__host::boards::{self, Gives, Position, PuzzleRules, SolvedPuzzle, WinIn};
use ttt_core::__host::texts::options::DISPLAY_OPTIONS;

use super::call::Call;
use super::entry::Macro;
use super::{setup, values};
use crate::parse::{self, Signature, strings, tokens};
use crate::report::{Result, Text};

const EXAMPLE: &str = "include_str!(\"puzzles.txt\")";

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
    let into = parse::cell_values(&call.arguments, &call.cx.errors);
    let checker = setup::checker(call, Gives::Board);
    let text = pack_text(call)?;
    let positions = checker.pack(&text.value).map_err(|errors| call.fail_in(&text, errors))?;
    if let Some(cells) = into? {
        let grids = positions.iter().map(|position| values::cells(position, &cells));
        return Ok(quote!([#(#grids),*]));
    }
    Ok(in_parts(&positions, |part, krate| board_array(&Vec::from_iter(part), krate), call.krate))
}

pub const PUZZLES: Macro = Macro {
    signature: Signature {
        name: "puzzles!",
        options: &[BOARD_OPTIONS, POSITION_OPTIONS, &[WIN_IN.name, UNIQUE.name], DISPLAY_OPTIONS],
        example: EXAMPLE,
    },
    type_name: None,
    value: puzzles,
};

fn puzzles(call: &Call<'_>) -> Result<TokenStream> {
    let (checker, rules) = (setup::checker(call, Gives::Solution), puzzle_rules(call));
    // A search is slow, and after a wrong option it would be the wrong search.
    let rules =
        call.cx.errors.check_options(&[BOARD_OPTIONS, POSITION_OPTIONS].concat()).and(rules);
    let text = pack_text(call)?;
    let report = |errors| call.fail_in(&text, errors);
    // Without their rules, the boards can still be checked.
    let rules = rules.inspect_err(|_| _ = checker.pack(&text.value).map_err(report))?;
    let puzzles = boards::puzzles(&checker, &text.value, &rules).map_err(report)?;
    Ok(in_parts(&puzzles, puzzle_array, call.krate))
}

/// The input, or the value of `moves`.
fn pack_text(call: &Call<'_>) -> Result<Text> {
    match call.arguments.in_place_of_input(MOVES.name, &call.cx.errors)? {
        Some(games) if !strings::is_string(games) => {
            let cause = "`moves` takes a string here, with one game on each line";
            let fix = "write it as in `moves = include_str!(\"games.txt\")`";
            Err(call.cx.errors.add(tokens::place(games), cause, fix))
        }
        Some(games) => strings::cleaned(games, call.cx),
        None => strings::cleaned(call.subject()?, call.cx),
    }
}

fn puzzle_rules(call: &Call<'_>) -> Result<PuzzleRules> {
    let win_in = call
        .option(WIN_IN)
        .and_then(|moves| moves.map(WinIn::new).transpose().map_err(|error| call.fail(error)));
    let (unique, budget) = (call.option(UNIQUE), setup::budget(call));
    let display = setup::display(call);
    Ok(PuzzleRules { display, win_in: win_in?, unique: unique?.unwrap_or(false), budget: budget? })
}

/// An array with a value for each item, joined from short arrays that `array` makes.
fn in_parts<T>(
    items: &[T],
    array: fn(&[T], &TokenStream) -> TokenStream,
    krate: &TokenStream,
) -> TokenStream {
    let (len, parts) = (items.len(), items.chunks(BOARDS_IN_A_PART).map(|part| array(part, krate)));
    quote!(const { #krate::__private::join::<_, #len>(&[#(&const { #parts }),*]) })
}

/// The boards have one size and one starter.
fn board_array(positions: &[&Position], krate: &TokenStream) -> TokenStream {
    let (generics, first) =
        (values::generics(positions[0]), values::player(positions[0].first, krate));
    let mut bytes = Vec::new();
    positions.iter().for_each(|position| position.pack(&mut bytes));
    let (len, bytes) = (positions.len(), Literal::byte_string(&bytes));
    quote!(#krate::Board::#generics::__unpack::<#len>(#bytes, #first))
}

fn puzzle_array(puzzles: &[SolvedPuzzle], krate: &TokenStream) -> TokenStream {
    let boards = board_array(&Vec::from_iter(puzzles.iter().map(|puzzle| &puzzle.position)), krate);
    let titles: String = puzzles.iter().map(|puzzle| puzzle.title.as_str()).collect();
    let mut records = Vec::new();
    puzzles.iter().for_each(|puzzle| puzzle.pack(&mut records));
    let best_moves = puzzles.iter().flat_map(|puzzle| &puzzle.solved.best_moves);
    let squares = Vec::from_iter(best_moves.flat_map(|square| [square.row, square.col]));
    let square_count = squares.len() / 2;
    let (records, squares) = (Literal::byte_string(&records), Literal::byte_string(&squares));
    quote! {
        #krate::Puzzle::__unpack(
            &#boards,
            #records,
            #titles,
            &const { #krate::__private::squares::<#square_count>(#squares) },
        )
    }
}
