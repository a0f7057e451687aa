/// The kinds of [`Error`](crate::Error).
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
    /// The text has no cells, or the memory is blank.
    Empty,
    /// A symbol is not a mark, or the text is in a notation that is not read.
    UnknownSymbol,
    /// Lower-case marks stand beside upper-case ones, or where runs are counted.
    WrongCase,
    /// A cell holds more than one mark, or a listed move is on a square that is taken.
    CrowdedCell,
    /// The rows differ in length.
    UnevenRows,
    /// The text has more than one fair reading.
    Ambiguous,
    /// The text holds more than one board.
    SeveralBoards,
    /// The board's size is not the one that `width`, `height`, its type or its pack asks for, or
    /// a listed move is off the board.
    WrongSize,
    /// The board or the text is past a limit.
    TooLarge,
    /// `k`, `width`, `height` or `marks` is out of range. Or `k` is missing, does not fit on the
    /// board, or is not the type's `K`.
    InvalidOption,
    /// Saved bytes fail their checksum, or are in a format that this release does not know.
    Damaged,
}
