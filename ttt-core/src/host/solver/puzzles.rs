//! Solving the boards of a pack, and checking them against what their author asks for.

use alloc::boxed::Box;
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::mem;
use core::ops::RangeInclusive;

use super::options::WIN_IN;
use super::solve::{Solved, solve};
use crate::basics::Square;
use crate::game::Status;
use crate::game::best_play::puzzle::WINNERS;
use crate::host::boards::budget::Budget;
use crate::host::boards::drawing::draw;
use crate::host::boards::options::K;
use crate::host::boards::{Checker, Position};
use crate::host::clean::nfc;
use crate::host::diagnostic::{Diagnostic, Diagnostics, Location};
use crate::host::printable::printable;
use crate::wording::Count;

/// The best moves that an error lists.
const LISTED_MOVES: usize = 4;

/// What every puzzle of a pack must be.
pub struct PuzzleRules {
    /// The turns in which the player to move wins.
    pub win_in: Option<WinIn>,
    /// There is at most one best move.
    pub unique: bool,
    /// For each puzzle.
    pub budget: Budget,
    /// For each title.
    pub title: TitleCheck,
}

/// Gives a title as the program holds it. Errors point at the byte of the pack that it also gets.
pub type TitleCheck = Box<dyn Fn(&str, usize) -> Result<String, Diagnostics>>;

/// The value of `win_in`.
pub struct WinIn(RangeInclusive<usize>);

impl WinIn {
    /// It fails if no puzzle could have such a win.
    pub fn new(moves: RangeInclusive<usize>) -> Result<Self, Diagnostic> {
        let (cause, fix) = match *moves.start() {
            _ if moves.is_empty() => {
                ("the range of `win_in` is empty", "put the lower number first, as in `2..=3`")
            }
            0 => {
                ("`win_in` cannot be 0", "count the winner's turns: a win at once is `win_in = 1`")
            }
            _ => return Ok(Self(moves)),
        };
        Err(Diagnostic::new(Location::Option(WIN_IN.name), cause, fix))
    }
}

/// The values of a [`Puzzle`](crate::Puzzle).
pub struct SolvedPuzzle {
    /// Its title, which may be empty.
    pub title: String,
    /// Its board.
    pub position: Position,
    /// Its solution.
    pub solved: Solved,
}

impl SolvedPuzzle {
    /// Appends the record that `Puzzle::__unpack` reads.
    pub fn pack(&self, records: &mut Vec<u8>) {
        let Solved { winner, plies, best_moves } = &self.solved;
        let winner = WINNERS.iter().take_while(|&other| other != winner).count();
        for number in [winner, usize::from(*plies), best_moves.len(), self.title.len()] {
            records.extend_from_slice(&(number as u32).to_le_bytes());
        }
    }
}

/// Reads a pack as `positions!` does, and solves each board. An error names its puzzle.
pub fn puzzles(
    checker: &Checker,
    text: &str,
    rules: &PuzzleRules,
) -> Result<Vec<SolvedPuzzle>, Diagnostics> {
    let (mut puzzles, mut previous_end) = (Vec::new(), 0);
    let check = |position: Position| match solve_and_check(checker, &position, rules) {
        Ok(solved) => Ok((position, solved)),
        Err(error) => Err(Diagnostic { drawing: draw(&position.grid, None), ..error }),
    };
    checker.read_pack(text, check, |board, solved, errors, earlier_errors| {
        let (title, origin) = board.title(mem::replace(&mut previous_end, board.0.end));
        let shown = (rules.title)(&title, origin)
            .map_err(|found| errors.add_named("in the title, ", found));
        if let Some((position, solved)) = solved {
            puzzles.push(SolvedPuzzle { title: shown.unwrap_or_default(), position, solved });
        }
        for error in errors.shown[earlier_errors..].iter_mut().filter(|_| !title.is_empty()) {
            if error.location != Location::Option(K.name) {
                error.cause = format!("puzzle \"{}\": {}", printable(&nfc(&title)), error.cause);
            }
        }
    })?;
    Ok(puzzles)
}

fn solve_and_check(
    checker: &Checker,
    position: &Position,
    rules: &PuzzleRules,
) -> Result<Solved, Diagnostic> {
    let solved = solve(position, rules.budget)?;
    let mover = position.state.to_move();
    let own_win =
        (mover.is_some() && solved.winner == mover).then(|| usize::from(solved.plies.div_ceil(2)));
    if let Some(WinIn(wanted)) = &rules.win_in
        && !own_win.is_some_and(|turns| wanted.contains(&turns))
    {
        let wanted = match (*wanted.start(), *wanted.end()) {
            (first, usize::MAX) => format!("{first} or more turns"),
            (first, last) if first == last => Count(first as u64, "turn").to_string(),
            (first, last) => format!("{first} to {last} turns"),
        };
        let cause =
            format!("this is not a win in {wanted}: {}", outcome(checker, position, &solved));
        let fix = if own_win.is_some() {
            "change the board, or widen `win_in`"
        } else {
            "change the board, or leave `win_in` out"
        };
        return Err(Diagnostic::new(Location::Input, cause, fix));
    }
    if rules.unique && solved.best_moves.len() > 1 {
        let result = match (own_win, solved.winner) {
            (Some(turns), _) => format!("win in {}", Count(turns as u64, "turn")),
            (None, Some(_)) => "hold out longest".into(),
            (None, None) => "draw".into(),
        };
        let count = match solved.best_moves.len() {
            count @ 2..=4 => ["two", "three", "four"][count - 2].into(),
            count => count.to_string(),
        };
        let cause = format!(
            "the best move is not unique: {count} moves {result}, {}",
            places(checker, &solved.best_moves)
        );
        return Err(Diagnostic::new(
            Location::Input,
            cause,
            "change the board, or leave `unique` out",
        ));
    }
    Ok(solved)
}

/// What is true of a position, such as "X wins in 1 turn, at row 2, column 3".
fn outcome(checker: &Checker, position: &Position, solved: &Solved) -> String {
    let turns = Count(solved.plies.div_ceil(2).into(), "turn");
    match (position.state.status(), position.state.to_move(), solved.winner) {
        (Status::Win(winner), ..) => format!("{winner} has already won"),
        (_, None, _) => "the board is full".into(),
        (_, Some(mover), None) => format!("{mover} is to move, and best play is a draw"),
        (_, Some(mover), Some(winner)) if winner == mover => {
            format!("{winner} wins in {turns}, {}", places(checker, &solved.best_moves))
        }
        (_, Some(mover), Some(winner)) => {
            format!("{mover} is to move, and {winner} wins in {turns}")
        }
    }
}

/// "at row 1, column 2 or at row 3, column 1"
fn places(checker: &Checker, squares: &[Square]) -> String {
    let listed = squares.iter().take(LISTED_MOVES);
    let mut parts = Vec::from_iter(listed.map(|&it| format!("at {}", checker.name_square(it))));
    if squares.len() > LISTED_MOVES {
        parts.push(format!("at {} more", squares.len() - LISTED_MOVES));
    }
    parts.join(" or ")
}
