//! Building a strategy's table. Every position needs its exact value, so nothing can be pruned.

use alloc::vec::Vec;

use super::key::Orientation;
use super::position::{OverBudget, Position};
use super::xor_table;
use crate::grid::Grid;
use crate::memo::Memo;
use crate::{Player, State};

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
    let mut entries = Vec::new();
    if let Some(mover) = state.to_move() {
        let mut builder = Builder {
            position: Position::new(grid, k, mover, budget),
            scores: Memo::new(),
            listed: Memo::new(),
            grid: grid.clone(),
            first,
        };
        // Scoring comes first, so that a board past the budget costs no keys.
        builder.score()?;
        builder.list(mover, &mut entries);
    }
    entries.sort_unstable();
    entries.dedup();
    // Only above 16 cells is a key a hash. At the default budget, the odds are below one in a million.
    assert!(
        entries.is_sorted_by(|a, b| a.0 < b.0),
        "two positions share a 64-bit key"
    );
    let (seed, bytes) = xor_table::build(&entries, grid.width * grid.height);
    Ok(Table { seed, bytes })
}

struct Builder {
    position: Position,
    /// For the player to move. A win scores the cells left empty, plus one, and a loss minus that.
    scores: Memo<Option<i16>>,
    listed: Memo<bool>,
    /// The same position as bitboards, while listing.
    grid: Grid,
    first: Player,
}

impl Builder {
    /// The score of a position that has ended or has been scored.
    fn known_score(&mut self) -> Option<i16> {
        if self.position.has_won(1 - self.position.mover) {
            Some(-1 - self.position.empty as i16)
        } else if self.position.empty == 0 {
            Some(0)
        } else {
            *self.scores.entry(self.position.key())
        }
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
    fn list(&mut self, mover: Player, entries: &mut Vec<(u64, u16)>) {
        let is_over = self.position.has_won(1 - self.position.mover) || self.position.empty == 0;
        if is_over || core::mem::replace(self.listed.entry(self.position.unmirrored_key()), true) {
            return;
        }
        let sides = [
            self.grid.rows(self.first),
            self.grid.rows(self.first.opponent()),
        ];
        let orientation = Orientation::of(sides, self.grid.width);
        let key = orientation.key(sides);
        // The move that leaves the opponent the least. Ties go by the turned board, so that all
        // images with this key agree.
        let mut best = (Some(i16::MAX), 0);
        for cell in 0..self.position.cells.len() {
            if self.position.cells[cell].is_taken {
                continue;
            }
            let square = self.position.cells[cell].square;
            self.position.play(cell);
            self.grid.toggle(square, mover);
            best = best.min((
                self.known_score(),
                orientation.cell(square.row.into(), square.col.into()),
            ));
            self.list(mover.opponent(), entries);
            self.grid.toggle(square, mover);
            self.position.undo(cell);
        }
        entries.push((key, best.1 as u16));
    }
}
