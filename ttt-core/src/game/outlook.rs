use core::cmp::Ordering;

/// What a move leads to for the player who makes it, as [`Board::rate_moves`](crate::Board::rate_moves)
/// finds.
///
/// Outlooks are ordered from worst to best.
///
/// ```
/// use ttt_core::Outlook::{Draw, Loss, Open, Win};
///
/// assert!([Loss(2), Loss(4), Open, Draw, Win(3), Win(1)].is_sorted());
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Outlook {
    /// With best play the other player wins, in this many plies. The move itself is the first.
    Loss(u16),
    /// Neither player can force a win within the plies that were searched, and the game goes on.
    Open,
    /// With best play the game is drawn.
    Draw,
    /// With best play this player wins, in this many plies. A move that wins at once is `Win(1)`.
    Win(u16),
}

impl Outlook {
    const fn rank(self) -> u32 {
        let (kind, order) = match self {
            Self::Loss(plies) => (0, plies),
            Self::Open => (1, 0),
            Self::Draw => (2, 0),
            Self::Win(plies) => (3, u16::MAX - plies),
        };
        (kind << 16) + order as u32
    }
}

impl Ord for Outlook {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        self.rank().cmp(&other.rank())
    }
}

impl PartialOrd for Outlook {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
