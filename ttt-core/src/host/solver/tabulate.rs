//! Building a strategy's table. Every position needs its exact value, so nothing can be pruned.

use alloc::vec;
use alloc::vec::Vec;

use super::node::{Cell, Node};
use super::peeling;
use crate::game::best_play::key::{Balance, Orientation, WEIGHTS};
use crate::host::boards::Position;
use crate::host::boards::budget::{Budget, Stop};
use crate::host::diagnostic::Diagnostic;
use crate::memo::Memo;

/// The table of a [`Strategy`](crate::Strategy).
pub struct StrategyTable {
    /// What its keys are hashed with.
    pub seed: u32,
    /// Its slots.
    pub bytes: Vec<u8>,
}

/// Finds a best move for every unfinished position that can follow from this one.
pub fn tabulate(position: &Position, budget: Budget) -> Result<StrategyTable, Diagnostic> {
    build(position, budget).map_err(|stop| {
        let mut error = budget.explain(stop);
        error.fixes.push("a large table will not fit a small device; `Board::rate_moves` searches at run time, with no table".into());
        error
    })
}

fn build(position: &Position, budget: Budget) -> Result<StrategyTable, Stop> {
    let Position { grid, first, state, .. } = position;
    let weight = |player| WEIGHTS[usize::from(player != *first)];
    let weights = grid.squares().map(|square| grid.cell(square).map_or(0, weight)).collect();
    let mut entries = Vec::new();
    if let Some(mover) = state.to_move() {
        let mut tabulator = Tabulator {
            node: Node::new(position, mover),
            budget,
            scores: Memo::new(),
            listed: Memo::new(),
            ranks: Memo::new(),
            width: grid.width,
            weights,
        };
        // Scoring comes first, so that a board past the budget costs no keys.
        tabulator.score()?;
        tabulator.list(mover == *first, &mut entries)?;
    }
    let (seed, bytes) = peeling::build(&entries, grid.width * grid.height)?;
    Ok(StrategyTable { seed, bytes })
}

struct Tabulator {
    node: Node,
    budget: Budget,
    /// For the player to move. A win scores the cells left empty, plus one, and a loss minus that.
    scores: Memo<Option<i16>>,
    /// Set for each position that has been listed. Mirror images count apart.
    listed: Memo<Option<bool>>,
    /// The rank of the move under each key that has been listed.
    ranks: Memo<Option<i16>>,
    width: usize,
    /// The node's cells as a key sees them, in reading order.
    weights: Vec<u8>,
}

impl Tabulator {
    /// The score, if the game is over.
    fn final_score(&self) -> Option<i16> {
        if self.node.has_won(self.node.mover.other()) {
            Some(-1 - self.node.empty_count as i16)
        } else {
            (self.node.empty_count == 0).then_some(0)
        }
    }

    /// The score of a position that has ended or has been scored.
    fn known_score(&mut self) -> Result<Option<i16>, Stop> {
        match self.final_score() {
            None => Ok(*self.scores.try_entry(self.node.key())?),
            score => Ok(score),
        }
    }

    fn score(&mut self) -> Result<i16, Stop> {
        self.budget.charge(1)?;
        if let Some(score) = self.known_score()? {
            return Ok(score);
        }
        let (mut best, mut cell) = (i16::MIN, 0);
        while cell < self.node.cells.len() {
            if !self.node.cells[cell].is_taken {
                self.node.play(cell);
                best = best.max(-self.score()?);
                self.node.undo(cell);
            }
            cell += 1;
        }
        *self.scores.try_entry(self.node.key())? = Some(best);
        Ok(best)
    }

    /// Lists the key and the rank of a best move, for this position and all unfinished ones after it.
    fn list(&mut self, starter_moves: bool, entries: &mut Vec<(u64, u16)>) -> Result<(), Stop> {
        if self.final_score().is_some()
            || self.listed.try_entry(self.node.unmirrored_key())?.replace(true).is_some()
        {
            return Ok(());
        }
        let score = self.known_score()?;
        let orientation = self.orientation();
        let mut is_best = vec![false; self.weights.len()];
        for cell in 0..self.node.cells.len() {
            let Cell { square, is_taken: false, .. } = self.node.cells[cell] else {
                continue;
            };
            let index = square.index(self.width);
            self.node.play(cell);
            self.weights[index] = WEIGHTS[usize::from(!starter_moves)];
            is_best[index] = self.known_score()?.map(|reply| -reply) == score;
            self.list(!starter_moves, entries)?;
            self.weights[index] = 0;
            self.node.undo(cell);
        }
        // All mirror images with this key agree on the best move of the lowest rank.
        let rank = (0..is_best.len()).find(|&rank| is_best[orientation.index_of(rank)]);
        let (key, rank) =
            orientation.key(&self.weights).zip(rank).expect("a game that goes on has a best move");
        entries.try_reserve(1)?;
        match self.ranks.try_entry(key.into())?.replace(rank as i16) {
            None => entries.push((key, rank as u16)),
            // Only above 16 cells is a key a hash. At the default budget, the odds are below one in a million.
            Some(listed) => assert!(listed == rank as i16, "two positions share a 64-bit key"),
        }
        Ok(())
    }

    fn orientation(&self) -> Orientation {
        let mut balance = Balance::new(self.width, self.weights.len() / self.width);
        for index in 0..self.weights.len() {
            balance.add(index / self.width, index % self.width, self.weights[index]);
        }
        balance.orientation()
    }
}
