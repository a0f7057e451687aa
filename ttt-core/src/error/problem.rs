//! Every mistake that a board can have. To add one, add an entry to the table.

use core::fmt::{Display, Formatter, Result};
use core::num::NonZeroU8;

use super::caller::Caller;
use super::doubt::{self, Doubt, Readings};
use super::kind::ErrorKind;
use super::look_alike::look_alike;
use crate::basics::limits::{MAX_SIDE, MAX_TEXT_BYTES};
use crate::basics::{ListedMove, Player, Size, Square, Word};
use crate::symbols::Named;
use crate::wording::{Count, written};

/// The two parts of a message.
#[derive(Clone, Copy)]
pub(crate) enum MessagePart {
    Cause,
    Fix,
}

/// What a message needs to know besides the problem's own facts.
pub(super) struct Context<'a> {
    pub caller: Caller,
    pub square: Option<Square>,
    /// The user's `marks`.
    pub marks: Option<[Word; 3]>,
    /// A move as the user wrote it, if `corners` name the squares.
    pub move_name: Option<&'a dyn Display>,
}

/// Defines `Problem`. An entry is `Name { facts } => Kind, cause(…), fix(…);`, where the cause and
/// the fix are written as for `format!`. They may use the facts and the fields of the `Context`.
///
/// A `Problem` holds only its facts, so firmware that prints no error has none of the words.
macro_rules! problems {
    (
        $context:pat,
        $(
            $(#[$doc:meta])*
            $name:ident $({ $($fact:ident: $type:ty),* })? => $kind:ident,
            cause($($cause:tt)*),
            fix($($fix:tt)*);
        )*
    ) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
        pub(crate) enum Problem {
            $($(#[$doc])* $name $({ $($fact: $type),* })?,)*
        }

        impl Problem {
            pub(crate) const fn kind(self) -> ErrorKind {
                match self {
                    $(Self::$name { .. } => ErrorKind::$kind,)*
                }
            }

            pub(super) fn write(self, part: MessagePart, $context: Context<'_>, f: &mut Formatter<'_>) -> Result {
                match self {
                    $(Self::$name { $($($fact),*)? } => match part {
                        MessagePart::Cause => write!(f, $($cause)*),
                        MessagePart::Fix => write!(f, $($fix)*),
                    },)*
                }
            }
        }
    };
}

problems! {
    Context { caller, square, marks, move_name },

    // Positions that no game reaches.

    WrongStarter { x: u16, o: u16 } => WrongStarter,
    cause("wrong turn order: X has {} and O has {o}, so {} started", Count(x.into(), "mark"), leader(x, o)),
    fix("if that is right, give {}", caller.set("first", &leader(x, o)));

    MovedTwice { x: u16, o: u16 } => MovedTwice,
    cause("wrong turn order: X has {} and O has {o}, so {} moved twice in a row", Count(x.into(), "mark"), leader(x, o)),
    fix("add a mark for {} or remove one of {}'s until the turns alternate", leader(o, x), leader(x, o));

    /// The position would be legal with any `k` in `legal_with`.
    PlayAfterWin { evidence: LateMove, legal_with: [Option<NonZeroU8>; 2] } => PlayAfterWin,
    cause("play continued after a win: {evidence}"),
    fix("remove the moves made after the win{}", or_give_k(legal_with, caller));

    // Cells.

    Empty => Empty,
    cause("the board is empty: it has no cells"),
    fix("write its cells, as in `.../.../...`");

    UnknownSymbol { symbol: Word } => UnknownSymbol,
    cause("{}", is_not_a_mark(symbol, square)),
    fix("{}", what_to_write(symbol, marks, caller));

    LowerCase { mark: char } => WrongCase,
    cause("`{mark}`{} is lower case, and case matters to run counts", in_square(square)),
    fix("write `X` and `O`, or name your own symbols with {}", caller.option("marks"));

    MixedCase { mark: char } => WrongCase,
    cause("lower and upper case are mixed: `{mark}`{} differs from the first mark", in_square(square)),
    fix("write all marks in one case");

    CrowdedCell { count: usize } => CrowdedCell,
    cause("{} holds {} marks", square.unwrap_or_default(), if count == 2 { &"two" as &dyn Display } else { &count }),
    fix("give each mark a cell of its own");

    // Notations that are not read.

    /// `first` is the number in the first empty cell.
    NumberedCells { first: usize } => UnknownSymbol,
    cause("`{first}`{} is not a mark: numbered empty cells are not read", in_square(square)),
    fix("write `.` for each empty cell");

    NumbersWithoutMarks => UnknownSymbol,
    cause("the cells are numbers, which say nothing of who is X and who is O"),
    fix(
        "give the numbers for X, O and an empty cell, in that order, as `{}`",
        if caller == Caller::Macro { "marks = [x, o, empty]" } else { "Rules::mark_words(x, o, empty)" }
    );

    RunLengths => UnknownSymbol,
    cause("run lengths are not read"),
    fix("write a `.` for each empty cell, as in `X..` for `X2`");

    ListOfMoves => UnknownSymbol,
    cause("this is a list of moves, not a board"),
    fix(
        "{}, which takes names as in `b2 a1` or pairs as in `(1, 1) (2, 0)`",
        if caller == Caller::Macro { "give it as `moves = …`" } else { "read it with `Board::from_moves`" }
    );

    Sgf => UnknownSymbol,
    cause("this is an SGF record, and SGF is not read"),
    fix("write the position as a grid, with `.` for each empty cell");

    SlashComment => UnknownSymbol,
    cause("a `//` comment is not read"),
    fix("remove it; in a pack, a line that starts with `#` is a comment");

    SideBySide => SeveralBoards,
    cause("boards side by side are not read"),
    fix("put each below the one before, with a blank line between them, and read them with `positions!`");

    MalformedList => UnknownSymbol,
    cause("the brackets do not hold just a list of cells or a list of rows"),
    fix(r#"close each bracket, and write nothing around them, as in `[["X", null], [null, "O"]]`"#);

    RowsInBrackets => UnknownSymbol,
    cause("rows that `;` ends inside brackets, as MATLAB writes them, are not read"),
    fix("drop the brackets");

    Abridged => UnknownSymbol,
    cause("`...` stands for cells that were left out of the print"),
    fix("print the whole board, as NumPy does after `np.set_printoptions(threshold=1024)`");

    // Rows and columns.

    UnevenRow { cells: u8, others: u8 } => UnevenRows,
    cause("row {} has {}, the others {others}", square.unwrap_or_default().row + 1, Count(cells.into(), "cell")),
    fix("give every row the same length, with `.` for each empty cell");

    WrongLabels { labels: usize, cells: usize } => UnevenRows,
    cause("there are {labels} column labels, but the rows have {}", Count(cells as u64, "cell")),
    fix("give each column one label, or none");

    PartialRow { cells: usize, width: usize } => UnevenRows,
    cause("rows of {width} cannot be filled with {}", Count(cells as u64, "cell")),
    fix("correct {}, or write `.` for each missing cell", caller.option("width"));

    PartialColumn { cells: usize, height: usize } => UnevenRows,
    cause("{height} equal rows cannot be filled with {}", Count(cells as u64, "cell")),
    fix("correct {}, or write `.` for each missing cell", caller.option("height"));

    Ambiguous { doubt: Doubt, readings: Readings } => Ambiguous,
    cause("{}{}", doubt.cause(), doubt::sizes(readings)),
    fix("{}{}", doubt.fix(), written(|f| match readings {
        [None, None] if doubt.has_sizes() || matches!(doubt, Doubt::Bullets | Doubt::ShortRows) => {
            let cell = if doubt == Doubt::Bullets { "dash" } else { "space" };
            let (width, height) = (caller.option("width"), caller.option("height"));
            write!(f, ", or give {width} and {height} if every {cell} is a cell")
        }
        _ => doubt::options(readings, caller).fmt(f),
    }));

    UnknownWidth { cells: usize } => Ambiguous,
    cause("the width is unknown: one row of {} is not a 3×3 board", Count(cells as u64, "cell")),
    fix(
        "write `.` for empty cells and end each row with `/`, or give {} or {}",
        caller.option("width"),
        caller.option("height")
    );

    MixedRowEnds => Ambiguous,
    cause("rows end both inside a line and at line breaks"),
    fix("write all rows on one line or one on each, or read a pack with `positions!`");

    SeveralBoards => SeveralBoards,
    cause("the text holds more than one board"),
    fix("remove the blank line, or read a pack with `positions!`");

    WrongWidth { found: usize, width: usize } => WrongSize,
    cause("the rows have {}, but {} is {width}", Count(found as u64, "cell"), caller.option("width")),
    fix("correct {}, or leave it out", caller.option("width"));

    WrongHeight { found: usize, height: usize } => WrongSize,
    cause("the board has {}, but {} is {height}", Count(found as u64, "row"), caller.option("height")),
    fix("correct {}, or leave it out", caller.option("height"));

    WrongSize { found: Size, wanted: Size } => WrongSize,
    cause("the board is {found}, not {wanted}"),
    fix("give the boards of one type or one pack the same size{}", match caller {
        Caller::Board => "; if blanks hide it, give `Rules::width` and `Rules::height`",
        _ => "",
    });

    // Move lists. A move's `number` counts from 1.

    NotAMove { number: u16 } => UnknownSymbol,
    cause("move {number} is neither a name nor a pair"),
    fix("write names as in `b2 a1`, or pairs as in `[(1, 1), (2, 0)]`, and nothing else");

    BareNumber { number: u16 } => Ambiguous,
    cause("move {number} is a bare number, and nothing says which square it is"),
    fix(
        "if two numbers name a square, put them in brackets, as `(7, 8)` is row 7 and column 8 from 0; {}",
        match caller {
            Caller::Macro => "if one does, give `corners`: the numbers of the top two, then `/`, then the bottom two",
            _ => "or write names as in `b2 a1`",
        }
    );

    MixedMoves { number: u16, listed: ListedMove } => Ambiguous,
    cause("move {number}, `{listed}`, is not in the form of move 1"),
    fix("write all moves as names, or all as pairs");

    WrongNumbering { written: u16, moves: u16 } => Ambiguous,
    cause("`{written}.` is out of step: it follows {}", Count(moves.into(), "move")),
    fix("add any move that is missing, or leave the numbers out");

    MoveTaken { number: u16, listed: ListedMove, by: Player, earlier: u16 } => CrowdedCell,
    cause("move {number}, `{}`, is taken: {by} played it in move {earlier}", move_name.unwrap_or(&listed)),
    fix("correct one of the two moves");

    MoveAfterWin { number: u16, listed: ListedMove, winner: Player } => PlayAfterWin,
    cause(
        "move {number}, `{}`, comes after the game ended: {winner} won in move {}",
        move_name.unwrap_or(&listed),
        number - 1
    ),
    fix(
        "remove the moves from here on, or give a larger {} if it takes more in a row to win",
        if caller == Caller::Macro { "`k`" } else { "`K`" }
    );

    MoveOffBoard { number: u16, listed: ListedMove, size: Size } => WrongSize,
    cause("move {number}, `{listed}`, is off the {size} board"),
    fix(
        "{}; for a larger board, give {}",
        if matches!(listed, ListedMove::Name { .. }) { "names start at `a1`" } else { "pairs start at `(0, 0)`" },
        if caller == Caller::Macro { "`width`, and `height` if it differs" } else { "its size in the type" }
    );

    // The strict text of `from_ascii`.

    NotAsciiCell { byte: u8 } => UnknownSymbol,
    cause("{}{} is not a cell", name_of_byte(Some(byte)), in_square(square)),
    fix("write exactly `X`, `O` or `.`");

    /// A row or the text ends too soon or too late.
    NotAsciiShape { found: Option<u8>, size: Size } => WrongSize,
    cause("{} is out of place in a {size} board", name_of_byte(found)),
    fix(
        "write {} of {}, with `/` between the rows and nothing around them",
        Count(size.height.into(), "row"),
        Count(size.width.into(), "cell")
    );

    // Saved bytes.

    BlankMemory => Empty,
    cause("no board has been saved: the bytes are all 0x00 or all 0xFF"),
    fix("start a new game");

    WrongLength { found: usize, wanted: u16 } => WrongSize,
    cause("a saved board of this type has {wanted} bytes, not {found}"),
    fix("give exactly the `BYTES` that `to_bytes` wrote");

    OtherGame { size: Size, k: u8 } => WrongSize,
    cause("the bytes hold a {size} board with k = {k}, which is not this type"),
    fix("read them as `Board<{}, {}, {k}>`", size.width, size.height);

    UnknownVersion { version: u8 } => Damaged,
    cause("the bytes are in format {version}, which this release does not know"),
    fix("read them with the release that wrote them, or a later one");

    Damaged => Damaged,
    cause("the saved bytes are damaged, or are not a board of this type"),
    fix("read another copy, or start a new game");

    // Limits.

    TooWide => TooLarge,
    cause("the board has too many columns: the limit is {MAX_SIDE}"),
    fix("use a smaller board");

    TooHigh => TooLarge,
    cause("the board has too many rows: the limit is {MAX_SIDE}"),
    fix("use a smaller board, or read a pack with `positions!`");

    TextTooLong => TooLarge,
    cause("the text is too long: the limit is {} MiB", MAX_TEXT_BYTES >> 20),
    fix("split it");

    // Options.

    KOutOfRange { k: usize } => InvalidOption,
    cause("{} is out of range", caller.set("k", &k)),
    fix("{} is from 2 to the board's longer side, at most {MAX_SIDE}", caller.option("k"));

    KDoesNotFit { k: usize, size: Size } => InvalidOption,
    cause("{} does not fit on a {size} board", caller.set("k", &k)),
    fix("correct the board's size, or {}, which is at most its longer side", caller.option("k"));

    /// The position is impossible with 3 in a row, and legal with any `k` in `legal_with`.
    MissingK { size: Size, legal_with: [Option<NonZeroU8>; 2] } => InvalidOption,
    cause("the board is {size}, so it needs {}, the marks in a row that win", caller.option("k")),
    fix("{}{}", match legal_with {
        [None, _] => "give it if that size is right; it may be left out only on 3×3 and 4×4, where it is 3",
        _ => "if 3 in a row win, play continued after a win; correct the board",
    }, or_give_k(legal_with, caller));

    /// `own` is the type's.
    TwoKs { k: usize, own: u8 } => InvalidOption,
    cause("`Rules::k` is {k}, but the type's `K` is {own}"),
    fix("correct the one that is wrong");

    DefaultK => InvalidOption,
    cause("a `Board` with a side of 7 or more needs its `K`, the marks in a row that win"),
    fix("give it in the type, as in `Board<15, 15, 5>`, or give `Rules::k(3)` if 3 in a row win");

    WidthOutOfRange { width: usize } => InvalidOption,
    cause("{} is out of range", caller.set("width", &width)),
    fix("{} is from 1 to {MAX_SIDE}", caller.option("width"));

    HeightOutOfRange { height: usize } => InvalidOption,
    cause("{} is out of range", caller.set("height", &height)),
    fix("{} is from 1 to {MAX_SIDE}", caller.option("height"));

    LongMark { mark: Word } => InvalidOption,
    cause("the mark `{mark}` is too long: the limit is {} bytes", Word::CAPACITY),
    fix("use a shorter one");

    RepeatedMark { mark: Word } => InvalidOption,
    cause("{} has `{mark}` for two kinds of cell", caller.option("marks")),
    fix("give different symbols for X, O and an empty cell");

    InvisibleMark => InvalidOption,
    cause("{} has an invisible symbol", caller.option("marks")),
    fix("only the empty cell may be a space");
}

/// What shows that a move was made after a win.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum LateMove {
    BothWon,
    /// This player moved last, and the other has a run.
    LoserMoved(Player),
    /// No one cell lies in all of this player's runs.
    SeparateRuns(Player),
}

impl Display for LateMove {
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

/// The player with more marks.
fn leader(x: u16, o: u16) -> Player {
    if x > o { Player::X } else { Player::O }
}

fn or_give_k(values: [Option<NonZeroU8>; 2], caller: Caller) -> impl Display {
    written(move |f| {
        for k in values.iter().flatten() {
            write!(f, ", or give {} if {k} in a row win", caller.set("k", k))?;
        }
        Ok(())
    })
}

/// ` in row 1, column 2`, or nothing if the square is unknown.
fn in_square(square: Option<Square>) -> impl Display {
    written(move |f| square.map_or(Ok(()), |square| write!(f, " in {square}")))
}

/// A byte of a text in a sentence. `None` is past its last one.
fn name_of_byte(byte: Option<u8>) -> impl Display {
    written(move |f| match byte {
        Some(byte) if byte.is_ascii_graphic() => write!(f, "`{}`", char::from(byte)),
        Some(byte) => write!(f, "the byte {byte:#04x}"),
        None => write!(f, "the end of the text"),
    })
}

fn is_not_a_mark(symbol: Word, square: Option<Square>) -> impl Display {
    written(move |f| {
        match symbol.as_char() {
            Some(odd) if !odd.is_ascii_graphic() || odd == '`' => write!(f, "{}", Named(odd))?,
            _ => write!(f, "`{symbol}`")?,
        }
        write!(f, "{} is not a mark", in_square(square))?;
        match look_alike(symbol) {
            Some((what, player)) => write!(f, ": it is {what}, not the letter {player}"),
            None => Ok(()),
        }
    })
}

fn what_to_write(symbol: Word, marks: Option<[Word; 3]>, caller: Caller) -> impl Display {
    let option = caller.option("marks");
    written(move |f| match (marks, look_alike(symbol)) {
        (Some([x, o, empty]), _) => write!(
            f,
            "with these {option}, write `{x}` for X, `{o}` for O and `{empty}` for an empty cell"
        ),
        _ if symbol.as_bytes() == b"0" => {
            write!(
                f,
                "write `O`, or `.` if the cell is empty, or name your own symbols with {option}"
            )
        }
        (_, Some((_, player))) => {
            write!(f, "write `{player}`, or name your own symbols with {option}")
        }
        _ => write!(
            f,
            "write `X`, `O`, or `.` for an empty cell, or name your own symbols with {option}"
        ),
    })
}
