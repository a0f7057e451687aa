use core::fmt;

use super::runs::Runs;
use crate::basics::Player;

/// Whether a game goes on, and how it ended.
///
/// ```
/// use ttt_core::{Status, check};
///
/// assert_eq!(check("XOX/XXO/OXO")?.status(), Status::Draw);
/// # Ok::<(), ttt_core::Error>(())
/// ```
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Status {
    /// There is no run, and a cell is empty.
    #[default]
    Ongoing,
    /// The board is full and has no run.
    Draw,
    /// This player has a run.
    Win(Player),
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Ongoing => "ongoing",
            Self::Draw => "draw",
            Self::Win(Player::X) => "X wins",
            Self::Win(Player::O) => "O wins",
        })
    }
}

/// The summary of a legal position, in four bytes. The default is a game that X is about to start.
///
/// ```
/// use ttt_core::{Player, check};
///
/// let state = check("X../.XO/OX.")?;
/// assert_eq!((state.moves(), state.to_move()), (5, Some(Player::O)));
/// assert_eq!(state.to_string(), "ongoing after 5 moves, O to move");
/// # Ok::<(), ttt_core::Error>(())
/// ```
// One integer is the cheapest constant for a user's compiler to check. From the lowest bit: the
// code (2 bits), the winner or the player to move (1), the winner's runs (13), the moves (16).
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct State {
    #[doc(hidden)]
    pub __bits: u32,
}

impl State {
    const ONGOING: u32 = 1;
    const DRAW: u32 = 2;
    const WIN: u32 = 3;

    /// `next` counts only while the game goes on, and `runs` is the winner's.
    #[inline]
    pub(crate) const fn new(status: Status, next: Player, runs: u16, moves: u16) -> Self {
        let (code, player) = match status {
            Status::Ongoing => (Self::ONGOING, next),
            Status::Draw => (Self::DRAW, Player::X),
            Status::Win(winner) => (Self::WIN, winner),
        };
        Self { __bits: code + (player as u32) * 4 + (runs as u32) * 8 + ((moves as u32) << 16) }
    }

    #[inline]
    const fn player(self) -> Player {
        if self.__bits & 4 == 0 { Player::X } else { Player::O }
    }

    /// Whether the game goes on, and how it ended.
    #[must_use]
    #[inline]
    pub const fn status(&self) -> Status {
        match self.code() as u32 {
            Self::ONGOING => Status::Ongoing,
            Self::DRAW => Status::Draw,
            _ => Status::Win(self.player()),
        }
    }

    /// Each player's runs. Only a winner has any.
    #[must_use]
    #[inline]
    pub const fn runs(&self) -> Runs {
        let runs = self.__bits as u16 / 8;
        match self.player() {
            Player::X => Runs { x: runs, o: 0 },
            Player::O => Runs { x: 0, o: runs },
        }
    }

    /// The number of marks on the board.
    #[must_use]
    #[inline]
    pub const fn moves(&self) -> u16 {
        (self.__bits >> 16) as u16
    }

    /// Whose turn it is, or `None` once the game is over.
    #[must_use]
    #[inline]
    pub const fn to_move(&self) -> Option<Player> {
        match self.status() {
            Status::Ongoing => Some(self.player()),
            _ => None,
        }
    }

    /// 1 while the game goes on, 2 for a draw and 3 for a win.
    #[must_use]
    #[inline]
    pub const fn code(&self) -> i32 {
        (self.__bits % 4) as i32
    }
}

impl Default for State {
    fn default() -> Self {
        Self::new(Status::Ongoing, Player::X, 0, 0)
    }
}

impl fmt::Debug for State {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("State")
            .field("status", &self.status())
            .field("runs", &self.runs())
            .field("moves", &self.moves())
            .field("to_move", &self.to_move())
            .finish()
    }
}

impl fmt::Display for State {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let moves = crate::wording::Count(self.moves().into(), "move");
        write!(f, "{} after {moves}", self.status())?;
        match self.to_move() {
            Some(player) => write!(f, ", {player} to move"),
            None => Ok(()),
        }
    }
}

#[cfg(feature = "defmt")]
impl defmt::Format for State {
    fn format(&self, f: defmt::Formatter<'_>) {
        defmt::write!(
            f,
            "State {{ status: {}, runs: {}, moves: {}, to_move: {} }}",
            self.status(),
            self.runs(),
            self.moves(),
            self.to_move(),
        );
    }
}
