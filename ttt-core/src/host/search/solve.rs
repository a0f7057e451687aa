//! Solving one position, by alpha-beta with a null window.
//!
//! Each search asks only whether a side can force a win within so many plies, and stops at the
//! first move that settles it. Asking for 1, 2, 3, … plies finds a quick win on any board at once.

use alloc::vec::Vec;

use super::position::{OverBudget, Position};
use crate::basics::{Player, Square};
use crate::game::grid::Grid;
use crate::game::{State, Status};
use crate::memo::Memo;

/// The values of a [`Solution`](crate::Solution).
pub struct Solved {
    /// Who wins with best play.
    pub winner: Option<Player>,
    /// The moves left.
    pub plies: u16,
    /// Every best move, in reading order.
    pub best_moves: Vec<Square>,
}

/// Solves a legal position, which has this state.
pub fn solve(grid: &Grid, k: usize, state: State, budget: usize) -> Result<Solved, OverBudget> {
    let Some(mover) = state.to_move() else {
        let winner = if let Status::Win(winner) = state.status() { Some(winner) } else { None };
        return Ok(Solved { winner, plies: 0, best_moves: Vec::new() });
    };
    let mut search = Search { position: Position::new(grid, k, mover, budget), known: Memo::new() };
    let win = search.quickest_win()?;
    let mut best_moves: Vec<Square> = Vec::new();
    for cell in 0..search.position.cells.len() {
        if search.is_best(cell, win)? {
            let square = search.position.cells[cell].square;
            best_moves.insert(best_moves.partition_point(|&other| other < square), square);
        }
    }
    Ok(Solved {
        winner: win.map(|plies| if plies % 2 == 1 { mover } else { mover.opponent() }),
        plies: win.unwrap_or(search.position.empty) as u16,
        best_moves,
    })
}

/// What searches have shown of one side's chances in a position.
#[derive(Clone, Copy, Default)]
struct Bounds {
    /// It cannot force a win within this many moves of its own.
    too_few: u16,
    /// It can within this many, unless this is 0.
    enough: u16,
}

struct Search {
    position: Position,
    /// The transposition table.
    known: Memo<[Bounds; 2]>,
}

impl Search {
    /// The plies to the end, unless it is a draw. The mover wins on an odd ply.
    fn quickest_win(&mut self) -> Result<Option<usize>, OverBudget> {
        let threat = (0..self.position.empty).find(|&cell| self.position.wins_at(cell, 1));
        for plies in 1..=self.position.empty {
            if self.wins(1 - plies % 2, plies, threat)? {
                return Ok(Some(plies));
            }
        }
        Ok(None)
    }

    /// Whether a first move keeps the result of `quickest_win`.
    fn is_best(&mut self, cell: usize, win: Option<usize>) -> Result<bool, OverBudget> {
        Ok(match win {
            Some(1) => self.position.wins_at(cell, 0),
            Some(plies) if plies % 2 == 1 => self.wins_after(cell, 0, plies - 1)?,
            Some(plies) => !self.wins_after(cell, 1, plies - 2)?,
            None => !self.wins_after(cell, 1, self.position.empty - 1)?,
        })
    }

    fn wins_after(&mut self, cell: usize, side: usize, plies: usize) -> Result<bool, OverBudget> {
        self.position.spend()?;
        let threat = self.position.play(cell);
        let wins = self.wins(side, plies, threat);
        self.position.undo(cell);
        wins
    }

    /// Whether `side` can force a win within `plies`, which is at most the empty cells.
    /// `threat` is a cell that the mover must block.
    fn wins(
        &mut self,
        side: usize,
        plies: usize,
        threat: Option<usize>,
    ) -> Result<bool, OverBudget> {
        let attacks = self.position.mover == side;
        let moves = (plies + attacks as usize) / 2;
        if self.position.threatens(self.position.mover) {
            return Ok(attacks && moves > 0);
        }
        if !self.position.might_win(side, moves) {
            return Ok(false);
        }
        if let Some(cell) = threat {
            return self.wins_after(cell, side, plies - 1);
        }
        let (key, moves) = (self.position.key(), moves as u16);
        let bounds = self.known.entry(key)[side];
        if moves <= bounds.too_few || (bounds.enough != 0 && moves >= bounds.enough) {
            return Ok(moves > bounds.too_few);
        }
        // The attacker needs one move that wins, and the defender one that does not lose.
        let (mut wins, mut cell) = (!attacks, 0);
        while wins != attacks && cell < self.position.cells.len() {
            if !self.position.cells[cell].is_taken {
                wins = self.wins_after(cell, side, plies - 1)?;
            }
            cell += 1;
        }
        let bounds = &mut self.known.entry(key)[side];
        *(if wins { &mut bounds.enough } else { &mut bounds.too_few }) = moves;
        Ok(wins)
    }
}
