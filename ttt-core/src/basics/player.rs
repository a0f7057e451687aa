use core::fmt;

/// One of the two players. The default is `X`, who usually starts.
///
/// ```
/// use ttt_core::Player;
///
/// assert_eq!(Player::X.opponent(), Player::O);
/// assert_eq!(Player::O.to_string(), "O");
/// ```
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Player {
    /// Crosses.
    #[default]
    X,
    /// Noughts.
    O,
}

impl Player {
    /// The other player.
    #[must_use]
    #[inline]
    pub const fn opponent(self) -> Self {
        match self {
            Self::X => Self::O,
            Self::O => Self::X,
        }
    }

    /// The character that stands for a cell in all output.
    pub(crate) const fn symbol(cell: Option<Self>) -> char {
        match cell {
            Some(Self::X) => 'X',
            Some(Self::O) => 'O',
            None => '.',
        }
    }

    /// The player who has exactly this mark.
    pub(crate) const fn with_symbol(symbol: char) -> Option<Self> {
        match symbol {
            'X' => Some(Self::X),
            'O' => Some(Self::O),
            _ => None,
        }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Self::symbol(Some(*self)).fmt(f)
    }
}
