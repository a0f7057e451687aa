//! Solving one position, by alpha-beta with a null window.
//!
//! Each search asks only whether a side can force a win within so many plies, and stops at the
//! first move that settles it. Asking for 1, 2, 3, … plies finds a quick win on any board at once.

use alloc::vec::Vec;

use super::budget::{Budget, OverBudget};
use super::node::{Node, Side};
use crate::__host::diagnostic::Diagnostic;
use crate::__host::position::Position;
use crate::basics::{Player, Square};
use crate::game::Status;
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

/// Finds how a position ends with best play, and every move that gets there.
pub fn solve(position: &Position, budget: Budget) -> Result<Solved, Diagnostic> {
    let Some(mover) = position.state.to_move() else {
        let status = position.state.status();
        let winner = if let Status::Win(winner) = status { Some(winner) } else { None };
        return Ok(Solved { winner, plies: 0, best_moves: Vec::new() });
    };
    let mut search = Search { node: Node::new(position, mover), budget, known: Memo::new() };
    search.solve(mover).map_err(|OverBudget| budget.exceeded())
}

/// Who can force a win, and the fewest plies in which they can.
#[derive(Clone, Copy)]
struct Win {
    side: Side,
    plies: usize,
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
    node: Node,
    budget: Budget,
    /// The transposition table, with bounds for each side.
    known: Memo<[Bounds; 2]>,
}

impl Search {
    fn solve(&mut self, mover: Player) -> Result<Solved, OverBudget> {
        let win = self.quickest_win()?;
        let mut best_moves: Vec<Square> = Vec::new();
        for cell in 0..self.node.cells.len() {
            if self.is_best(cell, win)? {
                let square = self.node.cells[cell].square;
                best_moves.insert(best_moves.partition_point(|&other| other < square), square);
            }
        }
        Ok(Solved {
            winner: win.map(|win| if win.side == Side::Us { mover } else { mover.opponent() }),
            plies: win.map_or(self.node.empty_count, |win| win.plies) as u16,
            best_moves,
        })
    }

    /// How the game ends, unless it is a draw.
    fn quickest_win(&mut self) -> Result<Option<Win>, OverBudget> {
        let threat = (0..self.node.cells.len()).find(|&cell| self.node.wins_at(cell, Side::Them));
        let mut side = Side::Us;
        for plies in 1..=self.node.empty_count {
            if self.wins(side, plies, threat)? {
                return Ok(Some(Win { side, plies }));
            }
            side = side.other();
        }
        Ok(None)
    }

    /// Whether a first move keeps the result of `quickest_win`.
    fn is_best(&mut self, cell: usize, win: Option<Win>) -> Result<bool, OverBudget> {
        Ok(match win {
            Some(Win { plies: 1, .. }) => self.node.wins_at(cell, Side::Us),
            Some(Win { side: Side::Us, plies }) => self.wins_after(cell, Side::Us, plies - 1)?,
            Some(Win { plies, .. }) => !self.wins_after(cell, Side::Them, plies - 2)?,
            None => !self.wins_after(cell, Side::Them, self.node.empty_count - 1)?,
        })
    }

    /// As `wins`, after a move in this cell.
    fn wins_after(&mut self, cell: usize, side: Side, plies: usize) -> Result<bool, OverBudget> {
        self.budget.charge()?;
        let threat = self.node.play(cell);
        let wins = self.wins(side, plies, threat);
        self.node.undo(cell);
        wins
    }

    /// Whether `side` can force a win within `plies`, which is at most the empty cells.
    /// `threat` is a cell that the mover must block.
    fn wins(
        &mut self,
        side: Side,
        plies: usize,
        threat: Option<usize>,
    ) -> Result<bool, OverBudget> {
        let attacks = self.node.mover as u8 == side as u8;
        let moves = (plies + attacks as usize) / 2;
        if self.node.threatens(self.node.mover) {
            return Ok(attacks && moves > 0);
        }
        if !self.node.might_win(side, moves) {
            return Ok(false);
        }
        if let Some(cell) = threat {
            return self.wins_after(cell, side, plies - 1);
        }
        let (key, moves) = (self.node.key(), moves as u16);
        let bounds = self.known.entry(key)[side as usize];
        if moves <= bounds.too_few || (bounds.enough != 0 && moves >= bounds.enough) {
            return Ok(moves > bounds.too_few);
        }
        // The attacker needs one move that wins, and the defender one that does not lose.
        let (mut wins, mut cell) = (!attacks, 0);
        while wins != attacks && cell < self.node.cells.len() {
            if !self.node.cells[cell].is_taken {
                wins = self.wins_after(cell, side, plies - 1)?;
            }
            cell += 1;
        }
        let bounds = &mut self.known.entry(key)[side as usize];
        *(if wins { &mut bounds.enough } else { &mut bounds.too_few }) = moves;
        Ok(wins)
    }
}
