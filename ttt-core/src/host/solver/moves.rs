//! Which moves a proof tries, and in what order.
//!
//! A live line with n marks weighs 2^n, and a side's potential is the weight of its live lines. Erdős
//! and Selfridge showed that a defender who is to move can block all the lines if the potential is
//! below 2^k, by always taking the heaviest cell. So heavy cells are tried first, and an attack that
//! leaves less potential is not tried at all.

use alloc::vec;
use alloc::vec::Vec;

use super::node::{Node, Side};

/// What the live lines through a cell add up to.
#[derive(Clone, Copy)]
struct Weight {
    /// What the attacker's potential gains by a mark here.
    gain: u64,
    /// How early the cell is tried. It is 0 for a cell on no live line.
    priority: u64,
}

/// The moves worth trying in a position, with their priorities.
pub(super) struct Moves(pub Vec<(u64, usize)>);

impl Moves {
    /// The mover's moves when the attacker has so many left, and those of `lines` that are live.
    pub(super) fn of(
        node: &Node,
        attacker: Side,
        moves: usize,
        lines: &[usize],
    ) -> (Self, Vec<usize>) {
        let mut weights = vec![Weight { gain: 0, priority: 0 }; node.cells.len()];
        let live_lines = weigh(node, attacker, moves, lines, &mut weights);
        let least_gain = match node.is_to_move(attacker) {
            true => (1_u64 << node.k).saturating_sub(node.potential(attacker, moves - 1)),
            false => 0,
        };
        let (weights, mut found, mut cell) = (&weights[..], Vec::with_capacity(weights.len()), 0);
        while cell < weights.len() {
            let Weight { gain, priority } = weights[cell];
            if priority > 0 && gain >= least_gain && !node.cells[cell].is_taken {
                found.push((priority, cell));
            }
            cell += 1;
        }
        (Self(found), live_lines)
    }

    /// Takes the move of the highest priority. Most positions need only one, so nothing is sorted.
    pub(super) fn take_best(&mut self) -> Option<usize> {
        let moves: &[(u64, usize)] = &self.0;
        let (mut best, mut index) = (0, 1);
        while index < moves.len() {
            if moves[index].0 > moves[best].0 {
                best = index;
            }
            index += 1;
        }
        if moves.is_empty() { None } else { Some(self.0.swap_remove(best).1) }
    }
}

/// Adds each live line to the weights of its cells, and gives those lines.
fn weigh(
    node: &Node,
    attacker: Side,
    moves: usize,
    lines: &[usize],
    weights: &mut [Weight],
) -> Vec<usize> {
    let (k, side, attacks) = (node.k, attacker as usize, node.is_to_move(attacker));
    // The defender's lines matter only if it could fill them before the attacker's last move.
    let defender_moves = moves - attacks as usize;
    let (mut live_lines, mut index) = (Vec::with_capacity(lines.len()), 0);
    while index < lines.len() {
        let line = &node.lines[lines[index]];
        let (attacker_marks, defender_marks) = (line.marks[side], line.marks[1 - side]);
        let (mut gain, mut priority) = (0, 0);
        if defender_marks == 0 && attacker_marks + moves >= k {
            // A line that needs every move is live afterwards only if it gets this one.
            gain = if attacker_marks + moves == k { 2 } else { 1 } << attacker_marks;
            priority = 2 << attacker_marks;
        }
        if attacker_marks == 0 && defender_marks + defender_moves >= k {
            priority += 1 << defender_marks;
        }
        if priority > 0 {
            // A threat leaves one reply, so it is quick to try. A defender's also costs the attacker a move.
            if line.marks[node.mover as usize] + 2 == k && line.marks[1 - node.mover as usize] == 0
            {
                priority += 8 << k;
            }
            live_lines.push(lines[index]);
            let mut step = 0;
            while step < line.cells.len() {
                let weight = &mut weights[line.cells[step]];
                weight.gain += gain;
                weight.priority += priority;
                step += 1;
            }
        }
        index += 1;
    }
    live_lines
}
