//! Building a strategy's table. Every position needs its exact value, so nothing can be pruned.

use alloc::vec;
use alloc::vec::Vec;

use super::peeling;
use super::position::{Cell, OverBudget, Position};
use crate::basics::{Player, Square};
use crate::game::State;
use crate::game::grid::Grid;
use crate::memo::Memo;
use crate::solver::key::{Balance, Orientation, WEIGHTS};

/// The table of a [`Strategy`](crate::Strategy).
pub struct Table {
    /// What its keys are hashed with.
    pub seed: u32,
    /// Its slots.
    pub bytes: Vec<u8>,
}

/// Finds a best move for all that can follow a legal position, which has this state.
pub fn tabulate(
    grid: &Grid,
    k: usize,
    first: Player,
    state: State,
    budget: usize,
) -> Result<Table, OverBudget> {
    let mut weights = Vec::new();
    for cell in 0..grid.width * grid.height {
        let holder = grid.cell(Square::nth(cell, grid.width));
        weights.push(holder.map_or(0, |player| WEIGHTS[usize::from(player != first)]));
    }
    let mut entries = Vec::new();
    if let Some(mover) = state.to_move() {
        let position = Position::new(grid, k, mover, budget);
        let (scores, listed, turns) = (Memo::new(), Memo::new(), Memo::new());
        let mut builder = Builder { position, scores, listed, turns, width: grid.width, weights };
        // Scoring comes first, so that a board past the budget costs no keys.
        builder.score()?;
        builder.list(usize::from(mover != first), &mut entries);
    }
    let (seed, bytes) = peeling::build(&entries, grid.width * grid.height);
    Ok(Table { seed, bytes })
}

struct Builder {
    position: Position,
    /// For the player to move. A win scores the cells left empty, plus one, and a loss minus that.
    scores: Memo<Option<i16>>,
    /// Set for each position that has been listed. Mirror images count apart.
    listed: Memo<Option<bool>>,
    /// The move under each key that has been listed.
    turns: Memo<Option<i16>>,
    width: usize,
    /// The same position as a key sees it, while listing.
    weights: Vec<u8>,
}

impl Builder {
    /// The score, if the game is over.
    fn final_score(&self) -> Option<i16> {
        if self.position.has_won(1 - self.position.mover) {
            Some(-1 - self.position.empty as i16)
        } else {
            (self.position.empty == 0).then_some(0)
        }
    }

    /// The score of a position that has ended or has been scored.
    fn known_score(&mut self) -> Option<i16> {
        self.final_score().or_else(|| *self.scores.entry(self.position.key()))
    }

    fn score(&mut self) -> Result<i16, OverBudget> {
        self.position.spend()?;
        if let Some(score) = self.known_score() {
            return Ok(score);
        }
        let (mut best, mut cell) = (i16::MIN, 0);
        while cell < self.position.cells.len() {
            if !self.position.cells[cell].is_taken {
                self.position.play(cell);
                best = best.max(-self.score()?);
                self.position.undo(cell);
            }
            cell += 1;
        }
        *self.scores.entry(self.position.key()) = Some(best);
        Ok(best)
    }

    /// Lists the key and a best move of this position and all unfinished ones after it.
    /// `mover` is 0 for the player who started.
    fn list(&mut self, mover: usize, entries: &mut Vec<(u64, u16)>) {
        if self.final_score().is_some()
            || self.listed.entry(self.position.unmirrored_key()).replace(true).is_some()
        {
            return;
        }
        let score = self.known_score();
        let orientation = self.orientation();
        let mut is_best = vec![false; self.weights.len()];
        for number in 0..self.position.cells.len() {
            let Cell { square, is_taken: false, .. } = self.position.cells[number] else {
                continue;
            };
            let cell = square.index(self.width);
            self.position.play(number);
            self.weights[cell] = WEIGHTS[mover];
            is_best[cell] = self.known_score().map(|reply| -reply) == score;
            self.list(1 - mover, entries);
            self.weights[cell] = 0;
            self.position.undo(number);
        }
        // Of the best moves, the one that is read first: all images with this key agree on it.
        let turn = (0..is_best.len()).find(|&turn| is_best[orientation.cell(turn)]);
        let (key, turn) =
            orientation.key(&self.weights).zip(turn).expect("a game that goes on has a best move");
        match self.turns.entry(key.into()).replace(turn as i16) {
            None => entries.push((key, turn as u16)),
            // Only above 16 cells is a key a hash. At the default budget, the odds are below one in a million.
            Some(listed) => assert!(listed == turn as i16, "two positions share a 64-bit key"),
        }
    }

    fn orientation(&self) -> Orientation {
        let mut balance = Balance::new(self.width, self.weights.len() / self.width);
        for cell in 0..self.weights.len() {
            balance.add(cell / self.width, cell % self.width, self.weights[cell]);
        }
        balance.orientation()
    }
}
