//! Whether some game reaches a grid.

use super::grid::Grid;
use super::runs::{self, Walk};
use super::state::{State, Status};
use crate::basics::limits::MAX_SIDE;
use crate::basics::{Player, Square};
use crate::error::Error;
use crate::error::{Overrun, Problem};

impl Grid {
    /// Checks that a run of `k` fits on the grid.
    pub const fn fit(&self, k: usize) -> Result<(), Error> {
        if k <= self.longer_side() {
            return Ok(());
        }
        Err(Error::new(Problem::KDoesNotFit { k, size: (self.width as u8, self.height as u8) }))
    }

    /// The state of this position, if a game with runs of `k` that `first` starts can reach it.
    pub const fn judge(&self, k: usize, first: Player) -> Result<State, Error> {
        let (x, o) = (self.count(Player::X), self.count(Player::O));
        let lead = match first {
            Player::X => x as i16 - o as i16,
            Player::O => o as i16 - x as i16,
        };
        let last = match lead {
            0 => first.opponent(),
            1 => first,
            -1 => return Err(Error::new(Problem::WrongStarter { x, o })),
            _ => return Err(Error::new(Problem::MovedTwice { x, o })),
        };
        if let Some((overrun, square)) = self.overrun(k, last) {
            let smallest_k = self.larger_legal_k(k, last);
            // A longer run holds a shorter one, so what is legal stays legal as `k` grows.
            let five_too = matches!(smallest_k, Some(..5)) && self.longer_side() >= 5;
            let problem = Problem::PlayAfterWin { overrun, smallest_k, five_too };
            return Err(Error::new(problem).on(square));
        }
        let runs = runs::count(self.rows(last), k);
        let status = if runs > 0 {
            Status::Win(last)
        } else if (x + o) as usize == self.width * self.height {
            Status::Draw
        } else {
            Status::Ongoing
        };
        Ok(State::new(status, last.opponent(), runs, x + o))
    }

    /// Why the game must have ended before `last` made the last move, and where a run shows it.
    const fn overrun(&self, k: usize, last: Player) -> Option<(Overrun, Square)> {
        let (lasts, others) = (self.rows(last), self.rows(last.opponent()));
        match (first_run(lasts, k), first_run(others, k)) {
            (Some(_), Some(run)) => Some((Overrun::BothWon, run.square(0))),
            (None, Some(run)) => Some((Overrun::LoserMoved(last), run.square(0))),
            (Some(run), None) if winning_move(lasts, k).is_none() => {
                Some((Overrun::SeparateRuns(last), run.square(0)))
            }
            _ => None,
        }
    }

    /// The smallest `k` above this one with which the position is legal.
    const fn larger_legal_k(&self, k: usize, last: Player) -> Option<u8> {
        let mut larger = k + 1;
        while larger <= self.longer_side() {
            if self.overrun(larger, last).is_none() {
                return Some(larger as u8);
            }
            larger += 1;
        }
        None
    }
}

const fn first_run(rows: &[u32], k: usize) -> Option<runs::Run> {
    let mut walk = Walk::START;
    walk.next(rows, k)
}

/// A cell that lies in every run of a bitboard: without it, there is no run.
pub(crate) const fn winning_move(rows: &[u32], k: usize) -> Option<Square> {
    let Some(run) = first_run(rows, k) else {
        return None;
    };
    let mut buffer = [0; MAX_SIDE];
    let before = buffer.split_at_mut(rows.len()).0;
    let mut step = 0;
    while step < k {
        let square = run.square(step);
        before.copy_from_slice(rows);
        before[square.row as usize] -= 1 << square.col;
        if first_run(before, k).is_none() {
            return Some(square);
        }
        step += 1;
    }
    None
}
