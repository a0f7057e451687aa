//! The facts of each mistake. `message` puts them in words.

use core::ops::Range;

use crate::{Error, ErrorKind, Player};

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
    UnknownSymbol {
        symbol: char,
        marks: Option<[char; 3]>,
    },
    LowerCase(char),
    MixedCase(char),
    CrowdedCell(usize),
    UnevenRow {
        cells: u8,
        others: u8,
    },
    Ambiguous(Doubt),
    SeveralBoards,
    MixedRowEnds,
    WrongWidth {
        found: usize,
        width: usize,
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

/// Why a text has two fair readings.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Doubt {
    Flat {
        cells: usize,
    },
    Indentation,
    Trimmed {
        width: usize,
        lines: usize,
    },
    Padding,
    OpeningBreak,
    Frame {
        inner: usize,
        outer: usize,
    },
    Dashes,
    TallRow,
    BlankRow,
    SpareFields {
        side: usize,
    },
    HiddenEmptyCells,
    #[cfg(feature = "__host")]
    FlatBoardsOrRows {
        lines: usize,
        cells: usize,
    },
}

impl Doubt {
    pub(crate) fn at(self, range: Range<usize>) -> Error {
        Error::new(Problem::Ambiguous(self)).at(range)
    }
}

impl Problem {
    pub(crate) const fn kind(self) -> ErrorKind {
        match self {
            Self::WrongStarter { .. } => ErrorKind::WrongStarter,
            Self::MovedTwice { .. } => ErrorKind::MovedTwice,
            Self::PlayAfterWin { .. } => ErrorKind::PlayAfterWin,
            Self::Empty => ErrorKind::Empty,
            Self::UnknownSymbol { .. } => ErrorKind::UnknownSymbol,
            Self::LowerCase(_) | Self::MixedCase(_) => ErrorKind::WrongCase,
            Self::CrowdedCell(_) => ErrorKind::CrowdedCell,
            Self::UnevenRow { .. } | Self::PartialRow { .. } => ErrorKind::UnevenRows,
            Self::Ambiguous(_) | Self::MixedRowEnds => ErrorKind::Ambiguous,
            Self::SeveralBoards => ErrorKind::SeveralBoards,
            Self::WrongWidth { .. } | Self::WrongSize { .. } => ErrorKind::WrongSize,
            Self::TooWide | Self::TooHigh | Self::TextTooLong => ErrorKind::TooLarge,
            #[cfg(feature = "__host")]
            Self::TooManyBoards => ErrorKind::TooLarge,
            Self::KOutOfRange(_)
            | Self::KDoesNotFit { .. }
            | Self::WidthOutOfRange(_)
            | Self::RepeatedMark
            | Self::InvisibleMark => ErrorKind::InvalidOption,
        }
    }
}
