//! `board!`, `position!` and `runs!`

use proc_macro2::TokenStream;
use quote::quote;
use ttt_core::__host::boards::options::{BOARD_OPTIONS, CELL_OPTIONS, MARKS, POSITION_OPTIONS};
use ttt_core::__host::boards::{Checker, Gives, Input};
use ttt_core::__host::{Diagnostic, Diagnostics, Location, MOVES, OptionName};
use ttt_core::{ErrorKind, Runs, State};

use super::input::BoardInput;
use super::{constants, into, options};
use crate::input::strings::is_string;
use crate::input::tokens::{self, Token};
use crate::input::{Call, Macro, Signature};
use crate::report::Result;

pub const EXAMPLE: &str = "X . .; . O .; . . .";
pub const OPTIONS: &[&[OptionName]] = &[BOARD_OPTIONS, POSITION_OPTIONS];

pub const BOARD: Macro = Macro {
    signature: Signature { name: "board!", options: OPTIONS, example: EXAMPLE },
    type_name: Some("State"),
    value: board,
};

/// A struct literal and not a call, so that it also works as a pattern.
fn board(call @ Call { krate, .. }: &Call<'_>) -> Result<TokenStream> {
    let State { __bits: bits } = check(call, Gives::State, Checker::position)?.state;
    Ok(quote!(#krate::State { __bits: #bits }))
}

pub const POSITION: Macro = Macro {
    signature: Signature {
        name: "position!",
        options: &[BOARD_OPTIONS, POSITION_OPTIONS, CELL_OPTIONS],
        example: EXAMPLE,
    },
    type_name: None,
    value: position,
};

fn position(call: &Call<'_>) -> Result<TokenStream> {
    let into = into::cell_values(&call.arguments, &call.cx.errors);
    let position = check(call, Gives::Board, Checker::position)?;
    Ok(match into? {
        Some(cells) => constants::cells(&position, &cells),
        None => constants::board(&position, call.krate),
    })
}

pub const RUNS: Macro = Macro {
    signature: Signature { name: "runs!", options: &[BOARD_OPTIONS], example: EXAMPLE },
    type_name: Some("Runs"),
    value: runs,
};

fn runs(call @ Call { krate, .. }: &Call<'_>) -> Result<TokenStream> {
    let Runs { x, o } = check(call, Gives::Runs, Checker::runs)?;
    Ok(quote!(#krate::Runs { x: #x, o: #o }))
}

/// Parses the options and the board, and gives what one of the engine's checks makes of them.
pub fn check<T>(
    call: &Call<'_>,
    gives: Gives,
    check: fn(&Checker, &Input<'_>) -> std::result::Result<T, Diagnostics>,
) -> Result<T> {
    let checker = options::checker(call, gives);
    if let Some(moves) = call.arguments.in_place_of_input(MOVES.name, &call.cx.errors)? {
        let moves = BoardInput::parse_moves(moves, call.cx)?;
        return check(&checker, &moves.as_input()).map_err(|errors| call.fail_in(&moves, errors));
    }
    let subject = call.subject()?;
    // An array of pairs is a move list. Read as cells, each pair would get an error of its own.
    if tokens::array(subject).is_some_and(|items| items.first().is_some_and(Token::is_tuple))
        && let Some(error) = other_input(subject, &checker, call)
    {
        return Err(call.fail(error));
    }
    let board = BoardInput::parse(subject, call.cx)?;
    board.check_backslashes(&checker).map_err(|error| call.fail_in(&board, error.into()))?;
    check(&checker, &board.as_input()).map_err(|errors| {
        let is_unknown =
            errors.shown.iter().any(|error| error.kind == Some(ErrorKind::UnknownSymbol));
        match other_input(subject, &checker, call).filter(|_| is_unknown) {
            Some(error) => call.fail(error),
            None => call.fail_in(&board, errors),
        }
    })
}

/// One error for tokens that are a move list or a constant, in place of one for each cell.
fn other_input(subject: &[Token], checker: &Checker, call: &Call<'_>) -> Option<Diagnostic> {
    let may_be_moves = !is_string(subject) && !call.arguments.has(MARKS.name);
    let moves =
        checker.refuse_move_list(&quote!(#(#subject)*).to_string()).filter(|_| may_be_moves);
    let cause = "this is neither a grid of marks nor a literal";
    let fix =
        "a macro cannot see the value of a constant; write the board here, or use `include_str!`";
    moves.or(tokens::path(subject).map(|_| Diagnostic::new(Location::Input, cause, fix)))
}
