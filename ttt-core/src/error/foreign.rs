//! Notations that are not read, and what to write in their place.

use crate::error::ErrorKind;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Foreign {
    RunLengths,
    Moves,
    Comment,
    SideBySide,
    Brackets,
}

impl Foreign {
    pub(super) const fn kind(self) -> ErrorKind {
        match self {
            Self::SideBySide => ErrorKind::SeveralBoards,
            _ => ErrorKind::UnknownSymbol,
        }
    }

    /// The cause and the fix.
    pub(super) const fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::RunLengths => (
                "run lengths are not read",
                "write a `.` for each empty cell, as in `X..` for `X2`",
            ),
            Self::Moves => (
                "a list of moves is not read",
                "write the board that the moves lead to, as in `X../.O./...`",
            ),
            Self::Comment => (
                "a `//` comment is not read",
                "remove it; in a pack, a line that starts with `#` is a comment",
            ),
            Self::SideBySide => (
                "boards side by side are not read",
                "put each below the one before, with a blank line between them, and read them with `positions!`",
            ),
            Self::Brackets => (
                "the brackets do not hold just a list of cells or a list of rows",
                "close each bracket, and write nothing around them, as in `[[\"X\", null], [null, \"O\"]]`",
            ),
        }
    }
}
