use core::fmt;

use crate::basics::{Player, Square};
use crate::wording::Count;

/// How a position ends with best play from both sides. `solve!` makes one.
///
/// ```
/// # use ttt_macros::solve;
/// # use ttt_core::{Player, Solution, Square};
/// const PUZZLE: Solution = solve!("XX./OO./...");
/// assert_eq!((PUZZLE.winner(), PUZZLE.plies()), (Some(Player::X), 1));
/// assert_eq!(PUZZLE.best_moves(), [Square::new(0, 2)]);
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg(feature = "solver")]
pub struct Solution {
    winner: Option<Player>,
    plies: u16,
    best_moves: &'static [Square],
}

impl Solution {
    #[doc(hidden)]
    #[must_use]
    pub const fn __from_parts(
        winner: Option<Player>,
        plies: u16,
        best_moves: &'static [Square],
    ) -> Self {
        Self { winner, plies, best_moves }
    }

    /// Who wins. `None` is a draw.
    #[must_use]
    pub const fn winner(&self) -> Option<Player> {
        self.winner
    }

    /// The plies left, which are the moves of both players. The winner hurries, the loser delays, and
    /// a draw fills the board.
    #[must_use]
    pub const fn plies(&self) -> u16 {
        self.plies
    }

    /// Every move that keeps both the winner and the plies left, in reading order.
    #[must_use]
    pub const fn best_moves(&self) -> &'static [Square] {
        self.best_moves
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let plies = Count(self.plies.into(), "move");
        match self.winner {
            Some(winner) => write!(f, "{winner} wins in {plies}"),
            None => write!(f, "draw in {plies}"),
        }
    }
}
