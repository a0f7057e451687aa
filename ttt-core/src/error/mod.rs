//! What can be wrong with a board.
//!
//! A `Problem` is the bare facts, and `problem` lists each with its cause and its fix. A `Mistake` adds
//! the place. The public `Error` adds what is needed to print it.

mod caller;
pub(crate) mod doubt;
mod kind;
mod look_alike;
mod mistake;
mod move_error;
mod problem;

use core::fmt;

use crate::basics::{Square, Word};
use crate::lines::line_and_column;

pub(crate) use caller::Caller;
pub(crate) use doubt::{Doubt, Reading};
pub use kind::ErrorKind;
pub(crate) use mistake::Mistake;
pub use move_error::MoveError;
pub(crate) use problem::{LateMove, MessagePart, Problem};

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
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Error {
    mistake: Mistake,
    caller: Caller,
    /// The user's `marks`, to quote in the fix.
    marks: Option<[Word; 3]>,
    line_and_column: Option<(usize, usize)>,
}

impl Error {
    /// An error in a board that came from no text.
    pub(crate) const fn new(mistake: Mistake, caller: Caller) -> Self {
        Self { mistake, caller, marks: None, line_and_column: None }
    }

    /// An error at this byte of one line of ASCII.
    pub(crate) const fn on_one_line(mistake: Mistake, index: usize) -> Self {
        Self { line_and_column: Some((1, index + 1)), ..Self::new(mistake, Caller::Constructor) }
    }

    /// An error in a text that was read with these `marks`.
    pub(crate) fn in_text(
        mistake: Mistake,
        caller: Caller,
        text: &str,
        marks: Option<[Word; 3]>,
    ) -> Self {
        let line_and_column = mistake.range.map(|(start, _)| line_and_column(text, start));
        Self { mistake, caller, marks, line_and_column }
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
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let words = |part| self.mistake.words(part, self.caller, self.marks, None);
        write!(f, "{}", words(MessagePart::Cause))?;
        if let Some((line, column)) = self.line_and_column {
            write!(f, " (line {line}, character {column})")?;
        }
        write!(f, "; {}", words(MessagePart::Fix))
    }
}

/// It has none of the messages, so that an `unwrap` does not bring them into firmware.
impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Error")
            .field("kind", &self.kind())
            .field("square", &self.square())
            .field("line", &self.line())
            .field("column", &self.column())
            .finish()
    }
}

impl core::error::Error for Error {}

#[cfg(feature = "defmt")]
impl defmt::Format for Error {
    fn format(&self, f: defmt::Formatter<'_>) {
        defmt::write!(f, "Error {{ kind: {}, square: {} }}", self.kind(), self.square());
    }
}
