//! Rating moves on the device, by negamax with alpha-beta pruning.
//!
//! A score is for the player to move: for a win, the plies that were still allowed when the winning
//! move was made; for a loss, minus that; and otherwise 0. So a quicker win scores more.

use super::bitboard::Bitboard;
use super::board::Board;
use super::outlook::Outlook;
use crate::basics::Square;

impl<const W: usize, const H: usize, const K: usize> Board<W, H, K> {
    /// Each legal move in reading order, with what it leads to within `plies`, itself included.
    ///
    /// Each move is searched when the iterator reaches it. The search needs no allocator, and
    /// takes one stack frame for each ply. Its time grows steeply with `plies` and the empty cells.
    ///
    /// ```
    /// use ttt_core::{Board, Outlook, Square};
    ///
    /// let board: Board<3, 3> = "X.O/.O./..X".parse()?;
    /// let best = |plies| board.rate_moves(plies).max_by_key(|&(_, outlook)| outlook);
    /// assert_eq!(best(2), Some((Square::new(2, 0), Outlook::Open)));
    /// assert_eq!(best(3), Some((Square::new(2, 0), Outlook::Win(3))));
    /// # Ok::<(), ttt_core::Error>(())
    /// ```
    pub fn rate_moves(&self, plies: u16) -> impl Iterator<Item = (Square, Outlook)> + use<W, H, K> {
        let sides = [self.sides[0].copy(), self.sides[1].copy()];
        let empty_cells = (W * H) as u16 - self.moves;
        let plies = i32::from(plies.min(empty_cells));
        let undecided = if plies == empty_cells.into() { Outlook::Draw } else { Outlook::Open };
        self.legal_moves().map(move |square| {
            let outlook = match score_of_move::<W, H, K>(&sides, square, plies) {
                0 => undecided,
                score @ 1.. => Outlook::Win((plies + 1 - score) as u16),
                score => Outlook::Loss((plies + 1 + score) as u16),
            };
            (square, outlook)
        })
    }
}

/// The marks of the player to move and of the other.
type Sides<const W: usize, const H: usize> = [Bitboard<W, H>; 2];

fn score_of_move<const W: usize, const H: usize, const K: usize>(
    sides: &Sides<W, H>,
    square: Square,
    plies: i32,
) -> i32 {
    let after = play(sides, square);
    if sides[0].winning_squares(&Bitboard::free(sides), K).has(square) {
        plies
    } else if plies >= 2 && !after[0].winning_squares(&Bitboard::free(&after), K).is_empty() {
        1 - plies
    } else {
        -search::<W, H, K>(&after, plies - 1, -plies, plies)
    }
}

/// The score for a player who cannot win at once. It is exact between `alpha` and `beta`.
fn search<const W: usize, const H: usize, const K: usize>(
    sides: &Sides<W, H>,
    plies: i32,
    mut alpha: i32,
    beta: i32,
) -> i32 {
    if plies < 2 {
        return 0;
    }
    let free = Bitboard::free(sides);
    let threats = sides[1].winning_squares(&free, K);
    // A threat must be blocked, which keeps the next player from winning at once too.
    let moves = match threats.count_up_to_two() {
        0 => free,
        1 => threats,
        _ => return 1 - plies,
    };
    // This player's earliest win is now on the third ply.
    let beta = beta.min(plies - 2);
    for square in moves.squares() {
        if alpha >= beta {
            break;
        }
        alpha = alpha.max(-search::<W, H, K>(&play(sides, square), plies - 1, -beta, -alpha));
    }
    alpha
}

fn play<const W: usize, const H: usize>(sides: &Sides<W, H>, square: Square) -> Sides<W, H> {
    let mut after = [sides[1].copy(), sides[0].copy()];
    after[1].toggle(square);
    after
}
