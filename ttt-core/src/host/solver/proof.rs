//! Whether one side, the attacker, can force a win within so many moves of its own.
//!
//! The attacker needs one move that wins, and the defender one that does not lose, so this is
//! alpha-beta with a null window. It leaves out only what cannot change the answer:
//!
//! - A threat to win must be blocked, so there is one move to try.
//! - An extra mark never hurts. So a move on no live line, which is as good as a pass, is never
//!   better than another. A line is live if one side could still fill it in time.
//! - The attacker cannot win with too little potential. `moves` explains that.

use alloc::vec::Vec;

use super::moves::Moves;
use super::node::{Node, Side};
use crate::host::boards::budget::{Budget, Stop};
use crate::memo::Memo;

/// So many steps over lines and cells take about as long as a move does, and count as a position.
/// A budget then takes much the same time on every board.
const STEPS_TO_A_POSITION: usize = 128;

/// Whether the attacker can force a win in time.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Answer {
    Yes,
    /// Not within these moves, though perhaps with more.
    NotYet,
    Never,
}

/// What is known of an attacker who is to move.
#[derive(Clone, Copy, Default)]
struct Bounds {
    /// It cannot force a win within this many moves. `u16::MAX` is never.
    too_few: u16,
    /// It can within this many, unless this is 0.
    enough: u16,
}

pub(super) struct Prover {
    pub node: Node,
    budget: Budget,
    /// The transposition table, with bounds for each side as the attacker.
    known: Memo<[Bounds; 2]>,
}

/// A question about the current position.
#[derive(Clone, Copy)]
pub(super) struct Goal<'a> {
    pub attacker: Side,
    /// The moves that the attacker has left. It is at least 1.
    pub moves: usize,
    /// Every live line is among these.
    pub lines: &'a [usize],
}

impl Prover {
    pub(super) fn new(node: Node, budget: Budget) -> Self {
        Self { node, budget, known: Memo::new() }
    }

    /// The answer for a position that nobody has won. `threat` is a cell that the mover must block.
    pub(super) fn answer(&mut self, goal: Goal<'_>, threat: Option<usize>) -> Result<Answer, Stop> {
        let attacks = self.node.is_to_move(goal.attacker);
        if self.node.threatens(self.node.mover) {
            return Ok(if attacks { Answer::Yes } else { Answer::Never });
        }
        if !self.node.has_potential(goal.attacker, goal.moves) {
            let is_hopeless =
                !self.node.has_potential(goal.attacker, self.node.moves_left(goal.attacker));
            return Ok(if is_hopeless { Answer::Never } else { Answer::NotYet });
        }
        match threat {
            Some(cell) => self.answer_after(cell, goal),
            None if attacks => self.attack(goal),
            None => self.defend(goal),
        }
    }

    /// The answer once the mover has played in this cell.
    pub(super) fn answer_after(&mut self, cell: usize, mut goal: Goal<'_>) -> Result<Answer, Stop> {
        self.budget.charge(1)?;
        goal.moves -= self.node.is_to_move(goal.attacker) as usize;
        let threat = self.node.play(cell);
        let answer = self.answer(goal, threat);
        self.node.undo(cell);
        answer
    }

    fn attack(&mut self, goal: Goal<'_>) -> Result<Answer, Stop> {
        let (key, side) = (self.node.key(), goal.attacker as usize);
        let mut bounds = self.known.try_entry(key)?[side];
        let moves_left = self.node.moves_left(goal.attacker);
        let most = if goal.moves < moves_left { goal.moves } else { moves_left };
        while bounds.enough == 0 || usize::from(bounds.enough) > most {
            if bounds.too_few as usize >= most {
                let is_final = bounds.too_few as usize >= moves_left;
                return Ok(if is_final { Answer::Never } else { Answer::NotYet });
            }
            // After a poor defence there is a quick win, which is far cheaper to prove.
            let next = if bounds.too_few < 3 { 3 } else { bounds.too_few as usize + 1 };
            let moves = if next < most && next <= self.node.k { next } else { most };
            match self.try_attacks(Goal { moves, ..goal })? {
                Answer::Yes => bounds.enough = moves as u16,
                Answer::NotYet => bounds.too_few = moves as u16,
                Answer::Never => bounds.too_few = u16::MAX,
            }
            self.known.try_entry(key)?[side] = bounds;
        }
        Ok(Answer::Yes)
    }

    fn try_attacks(&mut self, goal: Goal<'_>) -> Result<Answer, Stop> {
        let (mut moves, lines) = self.list(goal)?;
        // With more moves than a line is long, every open line is live, and would be with more.
        let mut answer = if goal.moves > self.node.k { Answer::Never } else { Answer::NotYet };
        while let Some(cell) = self.take_best(&mut moves)? {
            match self.answer_after(cell, Goal { lines: &lines, ..goal })? {
                Answer::Yes => return Ok(Answer::Yes),
                Answer::NotYet => answer = Answer::NotYet,
                Answer::Never => {}
            }
        }
        Ok(answer)
    }

    fn defend(&mut self, goal: Goal<'_>) -> Result<Answer, Stop> {
        let (mut moves, lines) = self.list(goal)?;
        while let Some(cell) = self.take_best(&mut moves)? {
            match self.answer_after(cell, Goal { lines: &lines, ..goal })? {
                Answer::Yes => {}
                refuted => return Ok(refuted),
            }
        }
        Ok(Answer::Yes)
    }

    fn take_best(&mut self, moves: &mut Moves) -> Result<Option<usize>, Stop> {
        self.budget.charge(moves.0.len() / STEPS_TO_A_POSITION)?;
        Ok(moves.take_best())
    }

    /// The mover's moves that may matter, and the live lines.
    fn list(&mut self, goal: Goal<'_>) -> Result<(Moves, Vec<usize>), Stop> {
        let (moves, lines) = Moves::of(&self.node, goal.attacker, goal.moves, goal.lines);
        let steps = goal.lines.len() + lines.len() * self.node.k + self.node.cells.len();
        self.budget.charge(steps / STEPS_TO_A_POSITION)?;
        Ok((moves, lines))
    }
}
