//! A call's options as a checker of boards.

use ttt_core::__host::MOVES;
use ttt_core::__host::boards::options::{
    BUDGET, CORNERS, FIRST, GRAVITY, HEIGHT, INTO, K, LEGAL, MARKS, TO_MOVE, WIDTH,
};
use ttt_core::__host::boards::{Budget, Checker, Fixture, Gives, split_marks};
use ttt_core::{Player, Rules};

use super::cells;
use crate::input::options::OptionValue;
use crate::input::tokens::{self, Token, place};
use crate::input::{Call, Context, Setup};
use crate::report::{Result, all};

/// What reads boards.
pub fn checker(call: &Call<'_>, gives: Gives) -> Checker {
    let Setup(rules, _) = Setup(Rules::new(), call)
        .with(K, Rules::k)
        .with(WIDTH, Rules::width)
        .with(HEIGHT, Rules::height)
        .with(FIRST, Rules::first);
    let fixture = Fixture {
        marks: call.option(MARKS).unwrap_or(None),
        has_moves: call.arguments.has(MOVES.name),
        corners: call.option(CORNERS).unwrap_or(None),
        to_move: call.option(TO_MOVE).unwrap_or(None),
        takes_any_grid: matches!(call.option(LEGAL), Ok(Some(false))),
        gravity: matches!(call.option(GRAVITY), Ok(Some(true))),
        // The solver's macros read `budget` themselves.
        budget: (gives != Gives::Solution && call.arguments.has(BUDGET.name))
            .then(|| budget(call).ok())
            .flatten(),
        gives: if call.arguments.has(INTO.name) { Gives::Cells } else { gives },
    };
    let (checker, errors) = Checker::new(rules, fixture);
    call.report(errors);
    checker
}

pub fn budget(call: &Call<'_>) -> Result<Budget> {
    call.option(BUDGET)?
        .map_or(Ok(Budget::default()), Budget::new)
        .map_err(|error| call.fail(error))
}

impl OptionValue for Player {
    const EXPECTED: &str = "`X` or `O`";

    fn parse(tokens: &[Token], _: &Context) -> Option<Result<Self>> {
        match tokens::item_of("Player", &tokens::path(tokens)?)? {
            "X" => Some(Ok(Self::X)),
            "O" => Some(Ok(Self::O)),
            _ => None,
        }
    }
}

/// The three marks: `"xob"`, `[1, -1, 0]` or `["X", "O", ["_", "!"]]`. No entry is empty.
impl OptionValue for [Vec<String>; 3] {
    const EXPECTED: &str = "a string or a list";
    const FORM: &str = "[x, o, empty]";

    fn parse(tokens: &[Token], cx: &Context) -> Option<Result<Self>> {
        let entry =
            |item: &[Token]| match tokens::array(item).map(|it| tokens::items(it, &cx.errors)) {
                Some(symbols) if !symbols.is_empty() => cells::cells(&symbols, cx),
                _ => cells::cells(&[item], cx),
            };
        let marks = match tokens::array(tokens) {
            Some(list) => all(tokens::items(list, &cx.errors).into_iter().map(entry)),
            None => String::parse(tokens, cx)?.map(|marks| split_marks(&marks)),
        };
        let refuse = |marks: Vec<_>| {
            let cause = format!("`marks` needs 3 symbols, and has {}", marks.len());
            let fix = "give the symbols for X, O and an empty cell, in that order, as one string, as `[x, o, empty]` or as `[x, o, [empty, another]]`";
            cx.errors.add(place(tokens), cause, fix)
        };
        Some(marks.and_then(|marks| marks.try_into().map_err(refuse)))
    }
}
