//! The facts of each mistake. `message` puts them in words.

use super::doubt::Readings;
use super::{Doubt, Foreign};
use crate::basics::Player;
use crate::error::ErrorKind;
use crate::show::Word;

/// A width and a height.
pub(crate) type Size = (u8, u8);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Problem {
    WrongStarter {
        x: u16,
        o: u16,
    },
    MovedTwice {
        x: u16,
        o: u16,
    },
    PlayAfterWin {
        overrun: Overrun,
        /// The smallest `k` with which the position is legal.
        smallest_k: Option<u8>,
        /// It is also legal with five in a row, the usual game on a large board.
        five_too: bool,
    },
    Empty,
    UnknownSymbol(Word),
    /// The empty cells hold their numbers, and this is the first.
    NumberedCells(usize),
    /// The cells are numbers, and the user has given no `marks`.
    NumbersWithoutMarks,
    Foreign(Foreign),
    #[cfg(feature = "__host")]
    OnlyComments,
    /// A line of blank fields, among boards that show their empty cells.
    #[cfg(feature = "__host")]
    BlankBoard,
    LowerCase(char),
    MixedCase(char),
    CrowdedCell(usize),
    UnevenRow {
        cells: u8,
        others: u8,
    },
    Ambiguous {
        doubt: Doubt,
        readings: Readings,
    },
    UnknownWidth {
        cells: usize,
    },
    SeveralBoards,
    MixedRowEnds,
    WrongWidth {
        found: usize,
        width: usize,
    },
    WrongHeight {
        found: usize,
        height: usize,
    },
    WrongLabels {
        labels: usize,
        cells: usize,
    },
    PartialColumn {
        cells: usize,
        height: usize,
    },
    PartialRow {
        cells: usize,
        width: usize,
    },
    WrongSize {
        found: Size,
        wanted: Size,
    },
    TooWide,
    TooHigh,
    TextTooLong,
    #[cfg(feature = "__host")]
    TooManyBoards,
    KOutOfRange(usize),
    KDoesNotFit {
        k: usize,
        size: Size,
    },
    WidthOutOfRange(usize),
    HeightOutOfRange(usize),
    LongMark(Word),
    RepeatedMark,
    InvisibleMark,
}

/// What shows that a game went on after a win.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Overrun {
    BothWon,
    /// This player moved last, and the other has a run.
    LoserMoved(Player),
    /// No one cell lies in all of this player's runs.
    SeparateRuns(Player),
}

impl Problem {
    pub(crate) const fn kind(self) -> ErrorKind {
        match self {
            Self::WrongStarter { .. } => ErrorKind::WrongStarter,
            Self::MovedTwice { .. } => ErrorKind::MovedTwice,
            Self::PlayAfterWin { .. } => ErrorKind::PlayAfterWin,
            Self::Empty => ErrorKind::Empty,
            Self::UnknownSymbol(_) | Self::NumberedCells(_) | Self::NumbersWithoutMarks => {
                ErrorKind::UnknownSymbol
            }
            Self::Foreign(foreign) => foreign.kind(),
            #[cfg(feature = "__host")]
            Self::OnlyComments => ErrorKind::Empty,
            #[cfg(feature = "__host")]
            Self::BlankBoard => ErrorKind::Ambiguous,
            Self::LowerCase(_) | Self::MixedCase(_) => ErrorKind::WrongCase,
            Self::CrowdedCell(_) => ErrorKind::CrowdedCell,
            Self::UnevenRow { .. }
            | Self::PartialRow { .. }
            | Self::PartialColumn { .. }
            | Self::WrongLabels { .. } => ErrorKind::UnevenRows,
            Self::Ambiguous { .. } | Self::UnknownWidth { .. } | Self::MixedRowEnds => {
                ErrorKind::Ambiguous
            }
            Self::SeveralBoards => ErrorKind::SeveralBoards,
            Self::WrongWidth { .. } | Self::WrongHeight { .. } | Self::WrongSize { .. } => {
                ErrorKind::WrongSize
            }
            Self::TooWide | Self::TooHigh | Self::TextTooLong => ErrorKind::TooLarge,
            #[cfg(feature = "__host")]
            Self::TooManyBoards => ErrorKind::TooLarge,
            Self::KOutOfRange(_)
            | Self::KDoesNotFit { .. }
            | Self::WidthOutOfRange(_)
            | Self::HeightOutOfRange(_)
            | Self::LongMark(_)
            | Self::RepeatedMark
            | Self::InvisibleMark => ErrorKind::InvalidOption,
        }
    }
}
