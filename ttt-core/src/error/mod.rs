mod caller;
mod doubt;
mod foreign;
mod message;
mod problem;

use core::fmt;
use core::ops::Range;

use caller::Caller;
pub(crate) use doubt::{Doubt, Reading};
pub(crate) use foreign::Foreign;
use message::{Cause, Fix};
pub(crate) use problem::{Overrun, Problem};

use crate::basics::Square;
use crate::show::{Word, line_and_column};

/// Why a text is not a board, or a board not a legal position.
///
/// `Display` gives the cause, the place and the fix. Its wording may improve; match on
/// [`Error::kind`].
///
/// ```
/// use ttt_core::{ErrorKind, Square, check};
///
/// let error = check("X..\n.X0\n...").unwrap_err();
/// assert_eq!(error.kind(), ErrorKind::UnknownSymbol);
/// assert_eq!(error.square(), Some(Square::new(1, 2)));
/// assert_eq!((error.line(), error.column()), (Some(2), Some(3)));
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Error {
    mistake: Mistake,
    caller: Caller,
    /// The user's `marks`, to quote in the fix.
    marks: Option<[Word; 3]>,
    line_and_column: Option<(usize, usize)>,
}

/// What is wrong, and where. The reader passes these around, since an `Error` takes three times the stack.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Mistake {
    pub problem: Problem,
    pub square: Option<Square>,
    /// The start and end of the place in the input: bytes of a text, or items of a list.
    pub range: Option<(usize, usize)>,
}

impl Problem {
    pub(crate) const fn anywhere(self) -> Mistake {
        Mistake { problem: self, square: None, range: None }
    }

    pub(crate) const fn at(self, range: Range<usize>) -> Mistake {
        Mistake { problem: self, square: None, range: Some((range.start, range.end)) }
    }
}

impl Mistake {
    pub(crate) const fn into_error(self, marks: Option<[Word; 3]>) -> Error {
        Error { mistake: self, caller: Caller::Rules, marks, line_and_column: None }
    }
}

impl Error {
    pub(crate) const fn new(problem: Problem) -> Self {
        problem.anywhere().into_error(None)
    }

    pub(crate) const fn on(mut self, square: Square) -> Self {
        self.mistake.square = Some(square);
        self
    }

    /// The same error, for a caller who asked for a `Board`.
    pub(crate) const fn for_board(self) -> Self {
        Self { caller: Caller::Board, ..self }
    }

    /// Adds the line and the column, in the text that was read.
    pub(crate) fn within(self, text: &str) -> Self {
        let line_and_column = self.mistake.range.map(|(start, _)| line_and_column(text, start));
        Self { line_and_column, ..self }
    }

    /// The kind of mistake.
    #[must_use]
    pub const fn kind(&self) -> ErrorKind {
        self.mistake.problem.kind()
    }

    /// The cell at fault, the first cell of the row at fault, or the first cell of a run that
    /// should have ended the game. `None` when the fault is in no one place on the board.
    #[must_use]
    pub const fn square(&self) -> Option<Square> {
        self.mistake.square
    }

    /// The line of the text where reading failed, counted from 1.
    #[must_use]
    pub fn line(&self) -> Option<usize> {
        self.line_and_column.map(|(line, _)| line)
    }

    /// The character of that line where reading failed, counted from 1.
    #[must_use]
    pub fn column(&self) -> Option<usize> {
        self.line_and_column.map(|(_, column)| column)
    }

    #[doc(hidden)]
    #[must_use]
    pub fn __range(&self) -> Option<Range<usize>> {
        self.mistake.range.map(|(start, end)| start..end)
    }

    #[doc(hidden)]
    #[must_use]
    pub fn __cause(&self) -> impl fmt::Display {
        Cause(self, Caller::Macro)
    }

    #[doc(hidden)]
    #[must_use]
    pub fn __fix(&self) -> impl fmt::Display {
        Fix(self, Caller::Macro)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", Cause(self, self.caller))?;
        if let Some((line, column)) = self.line_and_column {
            write!(f, " (line {line}, character {column})")?;
        }
        write!(f, "; {}", Fix(self, self.caller))
    }
}

impl core::error::Error for Error {}

#[cfg(feature = "defmt")]
impl defmt::Format for Error {
    fn format(&self, f: defmt::Formatter<'_>) {
        defmt::write!(f, "Error {{ kind: {}, square: {} }}", self.kind(), self.square());
    }
}

/// The kinds of [`Error`].
///
/// ```
/// use ttt_core::{ErrorKind, check};
///
/// assert_eq!(check("OOX/.../...").unwrap_err().kind(), ErrorKind::WrongStarter);
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum ErrorKind {
    /// The wrong player started: the second player has one mark more than the first.
    WrongStarter,
    /// A player moved twice in a row: they have at least two marks more than the other.
    MovedTwice,
    /// Play continued after a win.
    PlayAfterWin,
    /// The text has no cells.
    Empty,
    /// A symbol is not a mark, or the text is in a notation that is not read.
    UnknownSymbol,
    /// Lower-case marks stand beside upper-case ones, or where runs are counted.
    WrongCase,
    /// A cell holds more than one mark.
    CrowdedCell,
    /// The rows differ in length.
    UnevenRows,
    /// The text has more than one fair reading.
    Ambiguous,
    /// The text holds more than one board.
    SeveralBoards,
    /// The board's size is not the one that `width`, `height`, its type or its pack asks for.
    WrongSize,
    /// The board or the text is past a limit.
    TooLarge,
    /// `k`, `width`, `height` or `marks` is out of range, or `k` does not fit on the board.
    InvalidOption,
}

/// Why [`Board::play`](crate::Board::play) refused a move.
///
/// ```
/// use ttt_core::{Board, MoveError, Square};
///
/// let square = Square::new(3, 0);
/// assert_eq!(Board::<3, 3>::new().play(square), Err(MoveError::OffBoard(square)));
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum MoveError {
    /// The game has been won or drawn.
    GameOver,
    /// The board has no such square.
    OffBoard(Square),
    /// The square already holds a mark.
    Taken(Square),
}

impl fmt::Display for MoveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::GameOver => f.write_str("the game is over; start a new one"),
            Self::OffBoard(square) => write!(f, "{square} is off the board; choose a square on it"),
            Self::Taken(square) => write!(f, "{square} is taken; choose an empty square"),
        }
    }
}

impl core::error::Error for MoveError {}
