//! `puzzles!`

use proc_macro2::{Literal, TokenStream};
use quote::quote;
use ttt_core::__host::DISPLAY_OPTIONS;
use ttt_core::__host::boards::Gives;
use ttt_core::__host::boards::options::{BOARD_OPTIONS, POSITION_OPTIONS};
use ttt_core::__host::solver::options::{UNIQUE, WIN_IN};
use ttt_core::__host::solver::{self, PuzzleRules, SolvedPuzzle, WinIn};

use super::titles;
use crate::boards::options;
use crate::boards::packs::{EXAMPLE, board_array, in_parts, pack_text};
use crate::input::{Call, Macro, Signature};
use crate::report::Result;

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
    let (checker, rules) = (options::checker(call, Gives::Solution), puzzle_rules(call));
    // A search is slow, and after a wrong option it would be the wrong search.
    let rules =
        call.cx.errors.check_options(&[BOARD_OPTIONS, POSITION_OPTIONS].concat()).and(rules);
    let text = pack_text(call, &checker)?;
    let report = |errors| call.fail_in(&text, errors);
    // Without their rules, the boards can still be checked.
    let rules = rules.inspect_err(|_| _ = checker.pack(&text.value).map_err(report))?;
    let puzzles = solver::puzzles(&checker, &text.value, &rules).map_err(report)?;
    Ok(in_parts(&puzzles, puzzle_array, call.krate))
}

fn puzzle_rules(call: &Call<'_>) -> Result<PuzzleRules> {
    let win_in = call
        .option(WIN_IN)
        .and_then(|moves| moves.map(WinIn::new).transpose().map_err(|error| call.fail(error)));
    let (unique, budget) = (call.option(UNIQUE), options::budget(call));
    let title = titles::check(call);
    Ok(PuzzleRules { title, win_in: win_in?, unique: unique?.unwrap_or(false), budget: budget? })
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
