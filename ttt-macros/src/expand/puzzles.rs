use ttt_core::__host::boards::{PuzzleRules, SolvedPuzzle, WinIn, puzzles};

use super::boards::{budget, checker};
use super::entry::Macro;
use super::packs::{EXAMPLE, boards, in_parts};
use crate::code::{Code, code};
use crate::parse::{Arguments, Signature};
use crate::report::Result;

const OPTIONS: &[&str] = &[
    "k",
    "first",
    "marks",
    "width",
    "height",
    "budget",
    "win_in",
    "unique",
    "font",
    "allow",
    "columns",
    "lines",
    "pixels",
    "normalize",
];

pub const PUZZLES: Macro = Macro {
    signature: Signature { name: "puzzles", options: OPTIONS, example: EXAMPLE },
    type_name: None,
    value,
};

fn value(arguments: &Arguments<'_>, krate: &Code) -> Result<Code> {
    let (checker, rules) = (checker(arguments), rules(arguments));
    let text = arguments.strings.cleaned(arguments.subject()?)?;
    let report = |errors| arguments.report(errors, &|location| text.show(location));
    // Without their rules, the boards can still be checked.
    let rules = rules.inspect_err(|_| _ = checker.pack(&text.value).map_err(report))?;
    let puzzles = puzzles(&checker, &text.value, &rules).map_err(report)?;
    Ok(in_parts(&puzzles, &|part| array(part, krate), krate))
}

fn rules(arguments: &Arguments<'_>) -> Result<PuzzleRules> {
    let win_in = arguments.range("win_in").and_then(|moves| {
        moves.map(WinIn::new).transpose().map_err(|error| arguments.report(error.into(), &|_| None))
    });
    let (unique, budget) = (arguments.flag("unique"), budget(arguments));
    let display = arguments.display(arguments.normalizes());
    Ok(PuzzleRules { display, win_in: win_in?, unique: unique?.unwrap_or(false), budget: budget? })
}

fn array(puzzles: &[SolvedPuzzle], krate: &Code) -> Code {
    let (mut positions, mut records, mut titles, mut squares) =
        (Vec::new(), Vec::new(), String::new(), Vec::new());
    for puzzle in puzzles {
        positions.push(&puzzle.position);
        puzzle.pack(&mut records);
        titles += &puzzle.title;
        for square in &puzzle.solved.best_moves {
            squares.extend_from_slice(&[square.row, square.col]);
        }
    }
    let best_moves =
        code("#::__private::squares::<#>(#)", &[krate, &(squares.len() / 2), &squares]);
    code(
        "#::Puzzle::__unpack(&#, #, #, &const { # })",
        &[krate, &boards(&positions, krate), &records, &titles, &best_moves],
    )
}
