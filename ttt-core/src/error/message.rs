//! The wording of every board error: its cause, and its fix.

use core::fmt::{Display, Formatter, Result};

use super::{Caller, Error, Overrun, Problem};
use crate::basics::Player;
use crate::basics::limits::{MAX_SIDE, MAX_TEXT_BYTES};
use crate::show::{Count, Named, Word};

pub(super) struct Cause<'a>(pub &'a Error, pub Caller);

impl Cause<'_> {
    fn is_not_a_mark(&self, f: &mut Formatter<'_>) -> Result {
        if let Some(square) = self.0.square() {
            write!(f, " in {square}")?;
        }
        write!(f, " is not a mark")
    }
}

impl Display for Cause<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        let (square, caller) = (self.0.square().unwrap_or_default(), self.1);
        match self.0.mistake.problem {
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
            Problem::UnknownSymbol(symbol) => {
                match symbol.as_char() {
                    Some(odd) if !odd.is_ascii_graphic() || odd == '`' => {
                        write!(f, "{}", Named(odd))?
                    }
                    _ => write!(f, "`{symbol}`")?,
                }
                self.is_not_a_mark(f)?;
                match look_alike(symbol) {
                    Some((what, player)) => write!(f, ": it is {what}, not the letter {player}"),
                    None => Ok(()),
                }
            }
            Problem::NumberedCells(number) => {
                write!(f, "`{number}`")?;
                self.is_not_a_mark(f)?;
                write!(f, ": numbered empty cells are not read")
            }
            Problem::NumbersWithoutMarks => {
                write!(f, "the cells are numbers, which say nothing of who is X and who is O")
            }
            Problem::Foreign(foreign) => f.write_str(foreign.words().0),
            #[cfg(feature = "__host")]
            Problem::OnlyComments => write!(f, "the pack has no boards: every line is a comment"),
            #[cfg(feature = "__host")]
            Problem::BlankBoard => {
                write!(f, "a line of blank fields may be an empty board or a spare row")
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
            Problem::Ambiguous { doubt, readings } => doubt.write_cause(readings, f),
            Problem::UnknownWidth { cells } => {
                write!(
                    f,
                    "the width is unknown: one row of {} is not a 3×3 board",
                    Count(cells as u64, "cell")
                )
            }
            Problem::SeveralBoards => write!(f, "the text holds more than one board"),
            Problem::MixedRowEnds => write!(f, "rows end both inside a line and at line breaks"),
            Problem::WrongWidth { found, width } => {
                let (cells, option) = (Count(found as u64, "cell"), caller.option("width"));
                write!(f, "the rows have {cells}, but {option} is {width}")
            }
            Problem::WrongHeight { found, height } => {
                let (rows, option) = (Count(found as u64, "row"), caller.option("height"));
                write!(f, "the board has {rows}, but {option} is {height}")
            }
            Problem::WrongLabels { labels, cells } => {
                write!(
                    f,
                    "there are {labels} column labels, but the rows have {}",
                    Count(cells as u64, "cell")
                )
            }
            Problem::PartialColumn { cells, height } => {
                write!(
                    f,
                    "{height} equal rows cannot be filled with {}",
                    Count(cells as u64, "cell")
                )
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
                crate::basics::limits::MAX_BOARDS
            ),
            Problem::KOutOfRange(k) => write!(f, "{} is out of range", caller.set("k", &k)),
            Problem::KDoesNotFit { k, size } => {
                write!(f, "{} does not fit on a {}×{} board", caller.set("k", &k), size.0, size.1)
            }
            Problem::WidthOutOfRange(width) => {
                write!(f, "{} is out of range", caller.set("width", &width))
            }
            Problem::HeightOutOfRange(height) => {
                write!(f, "{} is out of range", caller.set("height", &height))
            }
            Problem::LongMark(mark) => {
                write!(f, "the mark `{mark}` is too long: the limit is {} bytes", Word::CAPACITY)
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

pub(super) struct Fix<'a>(pub &'a Error, pub Caller);

impl Display for Fix<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        let caller = self.1;
        let [width, height, marks] = ["width", "height", "marks"].map(|name| caller.option(name));
        match self.0.mistake.problem {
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
            Problem::UnknownSymbol(symbol) => match (self.0.marks, look_alike(symbol)) {
                (Some([x, o, empty]), _) => {
                    write!(
                        f,
                        "with these {marks}, write `{x}` for X, `{o}` for O and `{empty}` for an empty cell"
                    )
                }
                (_, Some((_, player))) => {
                    write!(f, "write `{player}`, or name your own symbols with {marks}")
                }
                _ => write!(
                    f,
                    "write `X`, `O`, or `.` for an empty cell, or name your own symbols with {marks}"
                ),
            },
            Problem::NumberedCells(_) => write!(f, "write `.` for each empty cell"),
            Problem::NumbersWithoutMarks => {
                let example = match caller {
                    Caller::Macro => "`marks = [1, -1, 0]`",
                    _ => "`Rules::mark_words(\"1\", \"-1\", \"0\")`",
                };
                write!(f, "give the marks for X, O and an empty cell, as in {example}")
            }
            Problem::Foreign(foreign) => f.write_str(foreign.words().1),
            #[cfg(feature = "__host")]
            Problem::OnlyComments => {
                write!(f, "remove the `#` before each row, or name `#` in {marks} if it is a mark")
            }
            #[cfg(feature = "__host")]
            Problem::BlankBoard => {
                write!(f, "remove it, or show its empty cells as the other boards do")
            }
            Problem::LowerCase(_) => {
                let lower_case = if caller == Caller::Macro { "\"xo.\"" } else { "'x', 'o', '.'" };
                write!(f, "write `X` and `O`, or give {}", caller.set("marks", &lower_case))
            }
            Problem::MixedCase(_) => write!(f, "write all marks in one case"),
            Problem::CrowdedCell(_) => write!(f, "give each mark a cell of its own"),
            Problem::UnevenRow { .. } => {
                write!(f, "give every row the same length, with `.` for each empty cell")
            }
            Problem::Ambiguous { doubt, readings } => doubt.write_fix(readings, caller, f),
            Problem::UnknownWidth { .. } => {
                write!(
                    f,
                    "write `.` for empty cells and end each row with `/`, or give {width} or {height}"
                )
            }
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
            Problem::WrongHeight { .. } => write!(f, "correct {height}, or leave it out"),
            Problem::WrongLabels { .. } => write!(f, "give each column one label, or none"),
            Problem::PartialColumn { .. } => {
                write!(f, "correct {height}, or write `.` for each missing cell")
            }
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
            Problem::HeightOutOfRange(_) => write!(f, "{height} is from 1 to {MAX_SIDE}"),
            Problem::LongMark(_) => write!(f, "use a shorter one"),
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
fn look_alike(symbol: Word) -> Option<(&'static str, Player)> {
    Some(match symbol.as_char()? {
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
