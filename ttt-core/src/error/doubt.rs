//! A text that could be either of two boards: why, and how to say which is meant.

use core::fmt::Display;

use super::caller::Caller;
use crate::basics::Size;
use crate::wording::written;

/// Defines `Doubt`. An entry is `Name: cause, fix;`, where the fix leaves no room for the doubt.
macro_rules! doubts {
    ($($name:ident: $cause:expr, $fix:expr;)*) => {
        /// Why a text has two fair readings.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
        pub(crate) enum Doubt {
            $($name,)*
        }

        impl Doubt {
            pub(super) const fn cause(self) -> &'static str {
                match self {
                    $(Self::$name => $cause,)*
                }
            }

            pub(super) const fn fix(self) -> &'static str {
                match self {
                    $(Self::$name => $fix,)*
                }
            }
        }
    };
}

pub(crate) const WRITE_DOTS: &str = "write `.` for empty cells";

doubts! {
    Layouts: "the text fits two boards", WRITE_DOTS;
    Padding: "the spaces may be padding or empty cells", WRITE_DOTS;
    Trimmed: "the last empty cells may have been trimmed away", WRITE_DOTS;
    ShortRows: "beyond 4×4, rows with spaces for empty cells show the size only if each has its full width", WRITE_DOTS;
    TrailingSpaces: "the spaces may be padding or empty cells", WRITE_DOTS;
    Indentation: "indentation and empty cells look alike", WRITE_DOTS;
    FirstRowAtQuote: "the rows below the first may be indented, or start with empty cells", WRITE_DOTS;
    HiddenEmptyCells:
        "empty cells must be visible in a pack or among words, but this board may have spaces for them",
        "write a mark such as `.` for every empty cell";
    Frame: "the outer bars may be a frame or border empty columns", WRITE_DOTS;
    DoubledBars: "two bars side by side may be one line or hold an empty cell", "put one bar between two cells";
    Bullets:
        "the dash before each line may be an empty cell or start an item of YAML, which is not read",
        "write a row on each line, with no dash before it and `.` for every empty cell";
    SpareFields: "the last blank fields may be empty cells or spare ones", WRITE_DOTS;
    OpeningBreak: "the first line break may end an empty row or only open the text", WRITE_DOTS;
    BlankLines: "a blank line may be a margin or a row of empty cells", WRITE_DOTS;
    DoubleSpacing:
        "the blank lines may space out the rows, be empty rows or separate boards",
        "write `.` for empty cells and leave no blank line";
    Dashes:
        "a line of dashes may be ruling or a row of empty cells",
        "write `.` for empty cells and `=` for ruling";
    LongDashes:
        "the lines of dashes differ in length, so one may be a row of empty cells",
        "write `.` for empty cells and `=` for ruling";
    TallRows:
        "the lines between two rulings may be one row or several",
        "put a ruling between every two rows, or none";
    BlankRow:
        "a blank row in a table that shows its empty cells may be padding",
        "write `.` for every empty cell";
    BlankHeader: "the blank first row may be a header or empty cells", WRITE_DOTS;
    Labels: "the numbers that count from 0 may be labels or cells", "leave labels out";
    NumberedRow: "the line of numbers may be labels or numbered empty cells", WRITE_DOTS;
}

impl Doubt {
    /// Whether an error can name the sizes in doubt. For the others, the likelier board is one that no
    /// layout gives, or too many sizes fit.
    pub(crate) fn has_sizes(self) -> bool {
        use Doubt::{Bullets, DoubledBars, FirstRowAtQuote, LongDashes, ShortRows};
        !matches!(self, DoubledBars | Bullets | LongDashes | FirstRowAtQuote | ShortRows)
    }
}

/// A size that a text may have, and the options that pick it. With neither, no option does.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Reading {
    pub size: Size,
    pub needs_width: bool,
    pub needs_height: bool,
}

/// The likeliest reading, and the next if it has another size. With neither, no size can be named.
pub(crate) type Readings = [Option<Reading>; 2];

/// The end of a cause: `: the size may be 3×3 or 3×4`.
pub(crate) fn sizes(readings: Readings) -> impl Display {
    written(move |f| match readings {
        [Some(first), Some(second)] => {
            write!(f, ": the size may be {} or {}", first.size, second.size)
        }
        _ => Ok(()),
    })
}

/// The end of a fix: ``, or give `height = 3` for 3×3 or `height = 4` for 3×4``.
pub(crate) fn options(readings: Readings, caller: Caller) -> impl Display {
    written(move |f| {
        let mut joint = ", or give";
        for &Reading { size, needs_width, needs_height } in readings.iter().flatten() {
            if needs_width {
                write!(f, "{joint} {}", caller.set("width", &size.width))?;
                joint = " and";
            }
            if needs_height {
                write!(f, "{joint} {}", caller.set("height", &size.height))?;
            }
            if needs_width || needs_height {
                write!(f, " for {size}")?;
                joint = " or";
            }
        }
        Ok(())
    })
}
