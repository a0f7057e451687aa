//! Solving one position: the winner, the plies and every best move.
//!
//! It asks for a win in 1, 2, 3, … moves by each side in turn, so a quick win is found at once
//! whatever the size of the board.

use alloc::vec::Vec;

use super::node::{Node, Side};
use super::proof::{Answer, Goal, Prover};
use crate::basics::{Player, Square};
use crate::game::Status;
use crate::host::boards::Position;
use crate::host::boards::budget::{Budget, Stop};
use crate::host::diagnostic::Diagnostic;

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
    let mut prover = Prover::new(Node::new(position, mover), budget);
    solve_root(&mut prover, mover).map_err(|stop| budget.explain(stop))
}

fn solve_root(prover: &mut Prover, mover: Player) -> Result<Solved, Stop> {
    let lines: &[usize] = &Vec::from_iter(0..prover.node.lines.len());
    let win = quickest_win(prover, lines)?;
    let cells = best_cells(prover, win, lines)?;
    let mut best_moves = Vec::from_iter(cells.iter().map(|&cell| prover.node.cells[cell].square));
    best_moves.sort_unstable();
    let (winner, plies) = match win {
        Some(Goal { attacker: Side::Us, moves, .. }) => (Some(mover), 2 * moves - 1),
        Some(Goal { moves, .. }) => (Some(mover.opponent()), 2 * moves),
        None => (None, prover.node.empty_count),
    };
    Ok(Solved { winner, plies: plies as u16, best_moves })
}

/// Who can force a win, and in how few moves. It is `None` for a draw.
fn quickest_win<'a>(prover: &mut Prover, lines: &'a [usize]) -> Result<Option<Goal<'a>>, Stop> {
    let threat = (0..prover.node.cells.len()).find(|&cell| prover.node.wins_at(cell, Side::Them));
    let mut has_chance = [true; 2];
    for moves in 1..=prover.node.moves_left(Side::Us) {
        for attacker in [Side::Us, Side::Them] {
            let goal = Goal { attacker, moves, lines };
            if has_chance[attacker as usize] {
                match prover.answer(goal, threat)? {
                    Answer::Yes => return Ok(Some(goal)),
                    Answer::NotYet => {}
                    Answer::Never => has_chance[attacker as usize] = false,
                }
            }
        }
    }
    Ok(None)
}

/// The first moves that keep the result of `quickest_win`.
fn best_cells(
    prover: &mut Prover,
    win: Option<Goal<'_>>,
    lines: &[usize],
) -> Result<Vec<usize>, Stop> {
    let node = &prover.node;
    let mut cells = Vec::from_iter(0..node.cells.len());
    let (goal, is_wanted) = match win {
        Some(Goal { attacker: Side::Us, moves: 1, .. }) => {
            cells.retain(|&cell| node.wins_at(cell, Side::Us));
            return Ok(cells);
        }
        // We lose at once whatever we do.
        Some(Goal { moves: 1, .. }) => return Ok(cells),
        Some(goal @ Goal { attacker: Side::Us, .. }) => (goal, true),
        Some(goal) => (Goal { moves: goal.moves - 1, ..goal }, false),
        None => (Goal { attacker: Side::Them, moves: node.moves_left(Side::Us), lines }, false),
    };
    let mut best = Vec::new();
    for cell in cells {
        if (prover.answer_after(cell, goal)? == Answer::Yes) == is_wanted {
            best.push(cell);
        }
    }
    Ok(best)
}
