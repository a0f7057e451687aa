//! What the board macros share: their options, and the way from the engine's errors to the call.

use ttt_core::__host::boards::{Budget, Checker, Input, Position};
use ttt_core::__host::{Diagnostic, Diagnostics, Location};
use ttt_core::{ErrorKind, Rules};

use crate::parse::{Arguments, BoardInput};
use crate::report::{Reported, Result};

pub const OPTIONS: &[&str] = &["k", "first", "marks", "width", "height"];
pub const SEARCH_OPTIONS: &[&str] = &["k", "first", "marks", "width", "height", "budget"];
pub const EXAMPLE: &str = "X . .; . O .; . . .";

/// The engine, set up with a call's options. A wrong option is reported, and does not stop it.
pub fn checker(arguments: &Arguments<'_>) -> Checker {
    let (mut rules, mut wrong_options) = (Rules::new(), Vec::new());
    let mut set = |name, changed: &dyn Fn(Rules) -> Result<Option<Rules>>| match changed(rules) {
        Ok(changed) => rules = changed.unwrap_or(rules),
        Err(_) => wrong_options.push(name),
    };
    set("k", &|rules| Ok(arguments.number("k")?.map(|k| rules.k(k))));
    set("width", &|rules| Ok(arguments.number("width")?.map(|width| rules.width(width))));
    set("height", &|rules| Ok(arguments.number("height")?.map(|height| rules.height(height))));
    set("first", &|rules| Ok(arguments.player("first")?.map(|first| rules.first(first))));
    set("marks", &|rules| {
        Ok(arguments.marks()?.map(|[x, o, empty]| rules.mark_words(&x, &o, &empty)))
    });
    let (checker, errors) = Checker::new(rules, wrong_options);
    arguments.report(errors, &|_| None);
    checker
}

/// Parses the options and the board, and gives what one of the engine's checks makes of them.
pub fn check<T>(
    arguments: &Arguments<'_>,
    check: fn(&Checker, &Input<'_>) -> std::result::Result<T, Diagnostics>,
) -> Result<T> {
    let checker = checker(arguments);
    let board = BoardInput::parse(arguments.subject()?, arguments.strings)?;
    check(&checker, &board.as_input()).map_err(|errors| report(errors, &board, arguments))
}

/// Reads a position, and runs a search on it within the option `budget`.
pub fn search<T>(
    arguments: &Arguments<'_>,
    search: fn(&Position, Budget) -> std::result::Result<T, Diagnostic>,
) -> Result<(Position, T)> {
    let budget = budget(arguments);
    let position = check(arguments, Checker::position)?;
    // A search is slow, and after a wrong option it would be the wrong search.
    arguments.strings.errors.check()?;
    let found =
        search(&position, budget?).map_err(|error| arguments.report(error.into(), &|_| None))?;
    Ok((position, found))
}

pub fn budget(arguments: &Arguments<'_>) -> Result<Budget> {
    Budget::new(arguments.number("budget")?)
        .map_err(|error| arguments.report(error.into(), &|_| None))
}

fn report(errors: Diagnostics, board: &BoardInput, arguments: &Arguments<'_>) -> Reported {
    let is_unknown = |error: &Diagnostic| error.kind == Some(ErrorKind::UnknownSymbol);
    if board.is_name && errors.shown.iter().any(is_unknown) {
        let cause = "this is neither a grid of marks nor a literal";
        let fix = "a macro cannot see the value of a constant; write the board here, or use `include_str!`";
        return arguments.report(Diagnostic::new(Location::Input, cause, fix).into(), &|_| None);
    }
    arguments.report(errors, &|location| board.show(location))
}
