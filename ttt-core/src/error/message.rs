//! The wording of every board error: its cause, and its fix.

use core::fmt::{Display, Formatter, Result};

use super::{Caller, Doubt, Error, Overrun, Problem};
use crate::Player;
use crate::limits::{MAX_SIDE, MAX_TEXT_BYTES};
use crate::show::{Count, Named};

pub(super) struct Cause<'a>(pub &'a Error, pub Caller);

impl Display for Cause<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        let (square, caller) = (self.0.square.unwrap_or_default(), self.1);
        match self.0.problem {
            Problem::WrongStarter { x, o } => {
                let (marks, starter) = (Count(x.into(), "mark"), leader(x, o));
                write!(f, "wrong turn order: X has {marks} and O has {o}, so {starter} started")
            }
            Problem::MovedTwice { x, o } => {
                let (marks, player) = (Count(x.into(), "mark"), leader(x, o));
                write!(
                    f,
                    "wrong turn order: X has {marks} and O has {o}, so {player} moved twice in a row"
                )
            }
            Problem::PlayAfterWin { overrun, .. } => {
                write!(f, "play continued after a win: {overrun}")
            }
            Problem::Empty => write!(f, "the board is empty: it has no cells"),
            Problem::UnknownSymbol { symbol, .. } => {
                match symbol {
                    '!'..='~' if symbol != '`' => write!(f, "`{symbol}`")?,
                    _ => write!(f, "{}", Named(symbol))?,
                }
                if let Some(square) = self.0.square {
                    write!(f, " in {square}")?;
                }
                write!(f, " is not a mark")?;
                match look_alike(symbol) {
                    Some((what, player)) => write!(f, ": it is {what}, not the letter {player}"),
                    None => Ok(()),
                }
            }
            Problem::LowerCase(mark) => {
                write!(f, "`{mark}` in {square} is lower case, and case matters to run counts")
            }
            Problem::MixedCase(mark) => {
                write!(
                    f,
                    "lower and upper case are mixed: `{mark}` in {square} differs from the first mark"
                )
            }
            Problem::CrowdedCell(2) => write!(f, "{square} holds two marks"),
            Problem::CrowdedCell(marks) => write!(f, "{square} holds {marks} marks"),
            Problem::UnevenRow { cells, others } => {
                write!(
                    f,
                    "row {} has {}, the others {others}",
                    square.row + 1,
                    Count(cells.into(), "cell")
                )
            }
            Problem::Ambiguous(doubt) => doubt.fmt(f),
            Problem::SeveralBoards => write!(f, "the text holds more than one board"),
            Problem::MixedRowEnds => write!(f, "rows end both inside a line and at line breaks"),
            Problem::WrongWidth { found, width } => {
                let (cells, option) = (Count(found as u64, "cell"), caller.option("width"));
                write!(f, "the rows have {cells}, but {option} is {width}")
            }
            Problem::PartialRow { cells, width } => {
                write!(f, "rows of {width} cannot be filled with {}", Count(cells as u64, "cell"))
            }
            Problem::WrongSize { found, wanted } => {
                write!(f, "the board is {}×{}, not {}×{}", found.0, found.1, wanted.0, wanted.1)
            }
            Problem::TooWide => {
                write!(f, "the board has too many columns: the limit is {MAX_SIDE}")
            }
            Problem::TooHigh => write!(f, "the board has too many rows: the limit is {MAX_SIDE}"),
            Problem::TextTooLong => {
                write!(f, "the text is too long: the limit is {} MiB", MAX_TEXT_BYTES >> 20)
            }
            #[cfg(feature = "__host")]
            Problem::TooManyBoards => write!(
                f,
                "the pack has too many boards: the limit is {}",
                crate::limits::MAX_BOARDS
            ),
            Problem::KOutOfRange(k) => write!(f, "{} is out of range", caller.set("k", &k)),
            Problem::KDoesNotFit { k, size } => {
                write!(f, "{} does not fit on a {}×{} board", caller.set("k", &k), size.0, size.1)
            }
            Problem::WidthOutOfRange(width) => {
                write!(f, "{} is out of range", caller.set("width", &width))
            }
            Problem::RepeatedMark => {
                write!(f, "{} has the same symbol twice", caller.option("marks"))
            }
            Problem::InvisibleMark => {
                write!(f, "{} has an invisible symbol", caller.option("marks"))
            }
        }
    }
}

impl Display for Overrun {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        match self {
            Self::BothWon => write!(f, "both players have a run"),
            Self::LoserMoved(last) => {
                write!(f, "{} has a run, but {last} moved last", last.opponent())
            }
            Self::SeparateRuns(player) => write!(f, "no one move made all of {player}'s runs"),
        }
    }
}

impl Display for Doubt {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        match *self {
            Self::Flat { cells } => write!(
                f,
                "the width is unknown: one row of {} is not a 3×3 board",
                Count(cells as u64, "cell")
            ),
            Self::Indentation => write!(f, "indentation and empty cells look alike"),
            Self::Trimmed { width, lines } => {
                write!(
                    f,
                    "this may be a {width}×{lines} board, or a {lines}×{lines} board with its trailing spaces trimmed"
                )
            }
            Self::Padding => write!(f, "the spaces may be padding or empty cells"),
            Self::OpeningBreak => {
                write!(f, "the first line break may end an empty row or only open the text")
            }
            Self::Frame { inner, outer } => {
                write!(
                    f,
                    "the outer bars may be a frame or border empty columns: the board is {inner} or {outer} wide"
                )
            }
            Self::Dashes => write!(f, "a line of dashes may be ruling or a row of empty cells"),
            Self::TallRow => write!(f, "the lines between two rulings may be one row or several"),
            Self::BlankRow => {
                write!(f, "a blank row in a table that shows its empty cells may be padding")
            }
            Self::SpareFields { side } => write!(
                f,
                "the last blank fields may be empty cells, or spare ones after a {side}×{side} board"
            ),
            Self::HiddenEmptyCells => write!(
                f,
                "a pack must show its empty cells, but this board may have spaces for them"
            ),
            #[cfg(feature = "__host")]
            Self::FlatBoardsOrRows { lines, cells } => {
                write!(
                    f,
                    "{lines} lines of {cells} cells may be flat boards or one {cells}×{lines} board"
                )
            }
        }
    }
}

pub(super) struct Fix<'a>(pub &'a Error, pub Caller);

impl Display for Fix<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        let caller = self.1;
        let (width, marks) = (caller.option("width"), caller.option("marks"));
        match self.0.problem {
            Problem::WrongStarter { x, o } => {
                write!(f, "if that is right, give {}", caller.set("first", &leader(x, o)))
            }
            Problem::MovedTwice { x, o } => {
                write!(
                    f,
                    "add a mark for {} or remove one of {}'s until the turns alternate",
                    leader(o, x),
                    leader(x, o)
                )
            }
            Problem::PlayAfterWin { smallest_k, five_too, .. } => {
                write!(f, "remove the moves made after the win")?;
                for k in [smallest_k, five_too.then_some(5)].iter().flatten() {
                    write!(f, ", or give {} if {k} in a row win", caller.set("k", k))?;
                }
                Ok(())
            }
            Problem::Empty => write!(f, "write its cells, as in `.../.../...`"),
            Problem::UnknownSymbol { marks: Some([x, o, empty]), .. } => {
                write!(
                    f,
                    "with these {marks}, write `{x}` for X, `{o}` for O and `{empty}` for an empty cell"
                )
            }
            Problem::UnknownSymbol { symbol, .. } => match look_alike(symbol) {
                Some((_, player)) => {
                    write!(f, "write `{player}`, or name your own symbols with {marks}")
                }
                None => write!(
                    f,
                    "write `X`, `O`, or `.` for an empty cell, or name your own symbols with {marks}"
                ),
            },
            Problem::LowerCase(_) => {
                let lower_case = if caller == Caller::Macro { "\"xo.\"" } else { "'x', 'o', '.'" };
                write!(f, "write `X` and `O`, or give {}", caller.set("marks", &lower_case))
            }
            Problem::MixedCase(_) => write!(f, "write all marks in one case"),
            Problem::CrowdedCell(_) => write!(f, "give each mark a cell of its own"),
            Problem::UnevenRow { .. } => {
                write!(f, "give every row the same length, with `.` for each empty cell")
            }
            Problem::Ambiguous(doubt) => match doubt {
                Doubt::Flat { .. } => write!(
                    f,
                    "write `.` for empty cells and end each row with `/`, or give {width}"
                ),
                Doubt::Dashes => write!(
                    f,
                    "write `.` for empty cells and `---` for ruling; {width} helps if one reading is square"
                ),
                Doubt::TallRow => write!(f, "put a ruling between every two rows, or none"),
                Doubt::OpeningBreak => {
                    write!(f, "write `.` for empty cells, or remove the line break")
                }
                Doubt::BlankRow | Doubt::HiddenEmptyCells => {
                    write!(f, "write `.` for every empty cell")
                }
                #[cfg(feature = "__host")]
                Doubt::FlatBoardsOrRows { .. } => write!(f, "give {width}"),
                _ => write!(f, "write `.` for empty cells, or give {width}"),
            },
            Problem::SeveralBoards => {
                write!(f, "remove the blank line, or read a pack with `positions!`")
            }
            Problem::MixedRowEnds => {
                write!(
                    f,
                    "write all rows on one line or one on each, or read a pack with `positions!`"
                )
            }
            Problem::WrongWidth { .. } => write!(f, "correct {width}, or leave it out"),
            Problem::PartialRow { .. } => {
                write!(f, "correct {width}, or write `.` for each missing cell")
            }
            Problem::WrongSize { .. } => {
                write!(f, "the boards of one type or one pack all have the same size")
            }
            Problem::TooWide => write!(f, "use a smaller board"),
            Problem::TooHigh => write!(f, "use a smaller board, or read a pack with `positions!`"),
            Problem::TextTooLong => write!(f, "split it"),
            #[cfg(feature = "__host")]
            Problem::TooManyBoards => write!(f, "split it"),
            Problem::KOutOfRange(_) => write!(
                f,
                "{} is from 2 to the board's longer side, at most {MAX_SIDE}",
                caller.option("k")
            ),
            Problem::KDoesNotFit { size: (1, 1), .. } => {
                write!(f, "a board needs at least two cells")
            }
            Problem::KDoesNotFit { size, .. } => {
                write!(f, "the most that fits is {}", caller.set("k", &size.0.max(size.1)))
            }
            Problem::WidthOutOfRange(_) => write!(f, "{width} is from 1 to {MAX_SIDE}"),
            Problem::RepeatedMark => {
                write!(f, "give three different symbols: for X, O and an empty cell")
            }
            Problem::InvisibleMark => write!(f, "only the empty cell may be a space"),
        }
    }
}

fn leader(x: u16, o: u16) -> Player {
    if x > o { Player::X } else { Player::O }
}

/// What a symbol is that passes for a mark, and whose mark that is.
fn look_alike(symbol: char) -> Option<(&'static str, Player)> {
    Some(match symbol {
        '0' => ("the digit zero", Player::O),
        '\u{41e}' | '\u{43e}' => ("a Cyrillic letter", Player::O),
        '\u{425}' | '\u{445}' => ("a Cyrillic letter", Player::X),
        '\u{39f}' | '\u{3bf}' => ("a Greek letter", Player::O),
        '\u{3a7}' | '\u{3c7}' => ("a Greek letter", Player::X),
        'Ｏ' | 'ｏ' => ("a full-width form", Player::O),
        'Ｘ' | 'ｘ' => ("a full-width form", Player::X),
        '○' | '◯' | '〇' => ("a circle", Player::O),
        '×' | '✕' | '✖' | '✗' | '✘' => ("a cross", Player::X),
        _ => return None,
    })
}
