//! Whether some game reaches a position. One does exactly when two rules hold:
//!
//! 1. The turns alternate: the starter has as many marks as the other player, or one more.
//! 2. Play stopped at the first win: without the last move, nobody has a run.

use super::runs::{self, Packing};
use super::state::Status;
use crate::basics::{Player, Square};
use crate::error::{LateMove, Mistake, MoveError, Problem};

/// The marks of X and of O, as words of bits. The rules take marks off, and put them back.
pub(crate) type BothPlayers<'a> = [&'a mut [u32]; 2];

/// The rules of one game, and how its marks are laid out.
#[derive(Clone, Copy)]
pub(super) struct Game {
    pub cell_count: usize,
    pub k: usize,
    pub first: Player,
    pub packing: Packing,
}

/// Whether the player to move may take a square.
#[inline]
pub(crate) const fn check_move(
    square: Square,
    status: Status,
    is_on_board: bool,
    is_taken: bool,
) -> Result<(), MoveError> {
    match status {
        Status::Draw | Status::Win(_) => Err(MoveError::GameOver),
        Status::Ongoing if !is_on_board => Err(MoveError::OffBoard(square)),
        Status::Ongoing if is_taken => Err(MoveError::Taken(square)),
        Status::Ongoing => Ok(()),
    }
}

/// The status of a position and its number of moves, if the game can reach it.
#[inline]
pub(super) const fn judge(
    marks: &mut BothPlayers<'_>,
    game: Game,
) -> Result<(Status, u16), Mistake> {
    let (x, o) = (count_marks(marks[0]), count_marks(marks[1]));
    let last = match turns_alternate(x, o, game.first) {
        Ok(last) => last,
        Err(problem) => return Err(problem.anywhere()),
    };
    let status = match play_stopped_at_the_first_win(marks, last, game) {
        Ok(true) => Status::Win(last),
        Ok(false) if (x + o) as usize == game.cell_count => Status::Draw,
        Ok(false) => Status::Ongoing,
        Err((evidence, square)) => {
            return Err(Problem::PlayAfterWin { evidence, legal_with: [None; 2] }.on(square));
        }
    };
    Ok((status, x + o))
}

/// The first rule, given the number of each player's marks. It gives the player who moved last.
const fn turns_alternate(x: u16, o: u16, first: Player) -> Result<Player, Problem> {
    let lead = match first {
        Player::X => x as i16 - o as i16,
        Player::O => o as i16 - x as i16,
    };
    match lead {
        0 => Ok(first.opponent()),
        1 => Ok(first),
        -1 => Err(Problem::WrongStarter { x, o }),
        _ => Err(Problem::MovedTwice { x, o }),
    }
}

/// The second rule, given who moved last. It gives whether they have won. Its error has the first
/// square of a run that shows the fault.
pub(super) const fn play_stopped_at_the_first_win(
    [x, o]: &mut BothPlayers<'_>,
    last: Player,
    Game { k, packing, .. }: Game,
) -> Result<bool, (LateMove, Square)> {
    let (own, others) = if let Player::X = last { (x, o) } else { (o, x) };
    let own_run = runs::first(own, k, packing);
    if let Some(run) = runs::first(others, k, packing) {
        let evidence =
            if own_run.is_some() { LateMove::BothWon } else { LateMove::LoserMoved(last) };
        return Err((evidence, run));
    }
    match own_run {
        Some(run) if winning_move(run, own, k, packing).is_none() => {
            Err((LateMove::SeparateRuns(last), run))
        }
        _ => Ok(own_run.is_some()),
    }
}

/// A mark without which the player has no run, so that one move there made them all. `start` is
/// the first square of any run.
pub(super) const fn winning_move(
    start: Square,
    words: &mut [u32],
    k: usize,
    packing: Packing,
) -> Option<Square> {
    // The mark is in that run, and so within `k` words of its start.
    let mut word = start.row as usize;
    while word < words.len() && word < start.row as usize + k {
        let (marks, mut untried) = (words[word], words[word]);
        while untried != 0 {
            let mark = untried & untried.wrapping_neg();
            words[word] = marks - mark;
            let is_quiet = runs::first(words, k, packing).is_none();
            words[word] = marks;
            if is_quiet {
                return Some(Square::new(word as u8, mark.trailing_zeros() as u8));
            }
            untried -= mark;
        }
        word += 1;
    }
    None
}

/// The marks in some words. `count_ones` would be longer code on a small processor.
#[inline(never)]
pub(super) const fn count_marks(mut rows: &[u32]) -> u16 {
    let mut count = 0;
    while let [mut row, ref rest @ ..] = *rows {
        while row != 0 {
            (count, row) = (count + 1, row & (row - 1));
        }
        rows = rest;
    }
    count
}
