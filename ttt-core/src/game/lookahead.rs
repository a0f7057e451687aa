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
    /// let safe = board.rate_moves(2).filter(|&(_, outlook)| outlook >= Outlook::Open);
    /// assert!(safe.eq([(Square::new(2, 0), Outlook::Open)]));
    /// # Ok::<(), ttt_core::Error>(())
    /// ```
    pub fn rate_moves(&self, plies: u16) -> impl Iterator<Item = (Square, Outlook)> + use<W, H, K> {
        let sides = [self.sides[0].copy(), self.sides[1].copy()];
        let empty_cells = self.empty_cells();
        let plies = empty_cells.min(plies.into());
        self.legal_moves().map(move |square| {
            let score = score_of_move::<W, H, K>(&sides, square, plies, -plies, plies);
            (square, outlook(score, plies, empty_cells))
        })
    }

    /// A move with the best outlook within `plies`, or `None` once the game is over.
    ///
    /// The outlook is the best that [`Board::rate_moves`] gives. Of the moves that have it, this is
    /// the one nearest the centre, and then the first in reading order. The search stops as soon as
    /// it is sure, so a quick win is found quickly at any depth.
    ///
    /// ```
    /// use ttt_core::{Board, Outlook, Square};
    ///
    /// let board: Board<3, 3> = "X.O/.O./..X".parse()?;
    /// assert_eq!(board.best_move(9), Some((Square::new(2, 0), Outlook::Win(3))));
    /// assert_eq!(Board::<15, 15, 5>::new().best_move(2), Some((Square::new(7, 7), Outlook::Open)));
    /// # Ok::<(), ttt_core::Error>(())
    /// ```
    #[must_use]
    pub fn best_move(&self, plies: u16) -> Option<(Square, Outlook)> {
        self.to_move()?;
        let (empty_cells, mut depth) = (self.empty_cells(), 0);
        let plies = empty_cells.min(plies.into());
        loop {
            let (square, score) = best_at_depth::<W, H, K>(&self.sides, depth);
            if score != 0 || depth == plies {
                return Some((square, outlook(score, depth, empty_cells)));
            }
            depth += 1;
        }
    }

    fn empty_cells(&self) -> i32 {
        (W * H) as i32 - i32::from(self.moves)
    }
}

fn outlook(score: i32, plies: i32, empty_cells: i32) -> Outlook {
    match score {
        0 if plies == empty_cells => Outlook::Draw,
        0 => Outlook::Open,
        1.. => Outlook::Win((plies + 1 - score) as u16),
        _ => Outlook::Loss((plies + 1 + score) as u16),
    }
}

/// The marks of the player to move and of the other.
type Sides<const W: usize, const H: usize> = [Bitboard<W, H>; 2];

/// The best move and its score, in a position that no fewer plies decide.
///
/// Only the last ply can then decide it: the score is 0 or 1 if that ply is this player's, and else
/// -1 or 0. So the first move that has the higher of the two is the best.
fn best_at_depth<const W: usize, const H: usize, const K: usize>(
    sides: &Sides<W, H>,
    plies: i32,
) -> (Square, i32) {
    let (mut untried, highest) = (Bitboard::free(sides), plies % 2);
    let (mut best, mut best_score) = (Square::default(), highest - 2);
    while best_score < highest
        && let Some(square) = untried.copy().squares().min_by_key(distance_from_centre::<W, H>)
    {
        untried.toggle(square);
        let score = score_of_move::<W, H, K>(sides, square, plies, best_score, highest);
        if score > best_score {
            (best, best_score) = (square, score);
        }
    }
    (best, best_score)
}

/// The square of the distance, in half cells.
fn distance_from_centre<const W: usize, const H: usize>(square: &Square) -> i32 {
    let from_middle = |index: u8, side: usize| (2 * i32::from(index) + 1 - side as i32).pow(2);
    from_middle(square.row, H) + from_middle(square.col, W)
}

/// It is exact between `alpha` and `beta`.
fn score_of_move<const W: usize, const H: usize, const K: usize>(
    sides: &Sides<W, H>,
    square: Square,
    plies: i32,
    alpha: i32,
    beta: i32,
) -> i32 {
    let after = play(sides, square);
    if sides[0].winning_squares(&Bitboard::free(sides), K).has(square) {
        plies
    } else if plies >= 2 && !after[0].winning_squares(&Bitboard::free(&after), K).is_empty() {
        1 - plies
    } else {
        -search::<W, H, K>(&after, plies - 1, -beta, -alpha)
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
