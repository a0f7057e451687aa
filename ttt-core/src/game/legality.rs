//! Whether some game reaches a position. One does exactly when two rules hold:
//!
//! 1. The turns alternate: the starter has as many marks as the other player, or one more.
//! 2. Play stopped at the first win: without the last move, nobody has a run.

use super::runs::{self, Run, Walk};
use super::state::{State, Status};
use crate::basics::{Player, Square};
use crate::error::{LateMove, Mistake, Problem};

/// The marks of X and of O, each as a row of bits for each row of the board.
pub(crate) type BothPlayers<'a> = [&'a [u32]; 2];

/// The state of a position, if a game with runs of `k` that `first` starts can reach it.
pub(crate) const fn judge(
    marks: BothPlayers<'_>,
    width: usize,
    k: usize,
    first: Player,
) -> Result<State, Mistake> {
    let (x, o) = (count_marks(marks[0]), count_marks(marks[1]));
    let last = match turns_alternate(x, o, first) {
        Ok(last) => last,
        Err(mistake) => return Err(mistake),
    };
    if let Err((evidence, square)) = play_stopped_at_the_first_win(marks, k, last) {
        return Err(Problem::PlayAfterWin { evidence, legal_with: [None; 2] }.on(square));
    }
    let runs = runs::count(marks[last as usize], k);
    let status = if runs > 0 {
        Status::Win(last)
    } else if (x + o) as usize == width * marks[0].len() {
        Status::Draw
    } else {
        Status::Ongoing
    };
    Ok(State::new(status, last.opponent(), runs, x + o))
}

/// The first rule, given the number of each player's marks. It gives the player who moved last.
const fn turns_alternate(x: u16, o: u16, first: Player) -> Result<Player, Mistake> {
    let lead = match first {
        Player::X => x as i16 - o as i16,
        Player::O => o as i16 - x as i16,
    };
    match lead {
        0 => Ok(first.opponent()),
        1 => Ok(first),
        -1 => Err(Problem::WrongStarter { x, o }.anywhere()),
        _ => Err(Problem::MovedTwice { x, o }.anywhere()),
    }
}

/// The second rule, given who moved last. Its error has the first square of a run that shows it.
pub(super) const fn play_stopped_at_the_first_win(
    marks: BothPlayers<'_>,
    k: usize,
    last: Player,
) -> Result<(), (LateMove, Square)> {
    let (own, others) = (marks[last as usize], marks[last.opponent() as usize]);
    let own_run = runs::first(own, k);
    if let Some(run) = runs::first(others, k) {
        let evidence =
            if own_run.is_some() { LateMove::BothWon } else { LateMove::LoserMoved(last) };
        return Err((evidence, run.start));
    }
    match own_run {
        Some(run) if winning_move(run, own, k).is_none() => {
            Err((LateMove::SeparateRuns(last), run.start))
        }
        _ => Ok(()),
    }
}

/// A square of this run that lies in all the player's runs, so that one move there made them all.
pub(super) const fn winning_move(run: Run, rows: &[u32], k: usize) -> Option<Square> {
    let mut step = 0;
    while step < k {
        if is_in_every_run(run.square(step), rows, k) {
            return Some(run.square(step));
        }
        step += 1;
    }
    None
}

const fn is_in_every_run(square: Square, rows: &[u32], k: usize) -> bool {
    let mut walk = Walk::START;
    while let Some(run) = walk.next(rows, k) {
        if !run.contains(square, k) {
            return false;
        }
    }
    true
}

/// The marks in some rows. `count_ones` would be longer code on a small processor.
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
