//! A text that could be either of two boards: why, and how to say which is meant.

use core::fmt::{Formatter, Result};

use super::Caller;
use super::problem::Size;

/// Why a text has two fair readings.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Doubt {
    Layouts,
    Padding,
    Trimmed,
    TrailingSpaces,
    Indentation,
    HiddenEmptyCells,
    Frame,
    SpareFields,
    OpeningBreak,
    BlankLines,
    DoubleSpacing,
    Dashes,
    TallRows,
    BlankRow,
    BlankHeader,
    Labels,
    NumberedRow,
    #[cfg(feature = "__host")]
    FlatBoards,
    #[cfg(feature = "__host")]
    Divider,
}

/// A size that a text may have, and the options that pick it. With neither, no option does.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Reading {
    pub size: Size,
    pub needs_width: bool,
    pub needs_height: bool,
}

pub(crate) type Readings = (Reading, Option<Reading>);

impl Doubt {
    /// The cause, and a way to write the board that leaves no doubt.
    const fn words(self) -> (&'static str, &'static str) {
        const DOTS: &str = "write `.` for empty cells";
        match self {
            Self::Layouts => ("the text fits two layouts", DOTS),
            Self::Padding | Self::TrailingSpaces => {
                ("the spaces may be padding or empty cells", DOTS)
            }
            Self::Trimmed => ("the last empty cells may have been trimmed away", DOTS),
            Self::Indentation => ("indentation and empty cells look alike", DOTS),
            Self::HiddenEmptyCells => (
                "empty cells must be visible in a pack or among words, but this board may have spaces for them",
                "write a mark such as `.` for every empty cell",
            ),
            Self::Frame => ("the outer bars may be a frame or border empty columns", DOTS),
            Self::SpareFields => ("the last blank fields may be empty cells or spare ones", DOTS),
            Self::OpeningBreak => {
                ("the first line break may end an empty row or only open the text", DOTS)
            }
            Self::BlankLines => ("a blank line may be a margin or a row of empty cells", DOTS),
            Self::DoubleSpacing => (
                "the blank lines may space out the rows, be empty rows or separate boards",
                "write `.` for empty cells and leave no blank line",
            ),
            Self::Dashes => (
                "a line of dashes may be ruling or a row of empty cells",
                "write `.` for empty cells and `=` for ruling",
            ),
            Self::TallRows => (
                "the lines between two rulings may be one row or several",
                "put a ruling between every two rows, or none",
            ),
            Self::BlankRow => (
                "a blank row in a table that shows its empty cells may be padding",
                "write `.` for every empty cell",
            ),
            Self::BlankHeader => ("the blank first row may be a header or empty cells", DOTS),
            Self::Labels => {
                ("the numbers that count from 0 may be labels or cells", "leave labels out")
            }
            Self::NumberedRow => {
                ("the line of numbers may be labels or numbered empty cells", DOTS)
            }
            #[cfg(feature = "__host")]
            Self::FlatBoards => (
                "the lines may be flat boards or the rows of one",
                "end each row of a flat board with `/`",
            ),
            #[cfg(feature = "__host")]
            Self::Divider => (
                "this line may separate two boards or be a row of one",
                "leave a blank line between boards",
            ),
        }
    }

    pub(super) fn write_cause(self, (first, second): Readings, f: &mut Formatter<'_>) -> Result {
        f.write_str(self.words().0)?;
        match second {
            Some(Reading { size: (width, height), .. }) => {
                write!(f, ": the size may be {}×{} or {width}×{height}", first.size.0, first.size.1)
            }
            None => Ok(()),
        }
    }

    pub(super) fn write_fix(
        self,
        (first, second): Readings,
        caller: Caller,
        f: &mut Formatter<'_>,
    ) -> Result {
        f.write_str(self.words().1)?;
        let mut joint = ", or give";
        for Reading { size: (width, height), needs_width, needs_height } in
            [Some(first), second].into_iter().flatten()
        {
            if needs_width {
                write!(f, "{joint} {}", caller.set("width", &width))?;
                joint = " and";
            }
            if needs_height {
                write!(f, "{joint} {}", caller.set("height", &height))?;
            }
            if needs_width || needs_height {
                write!(f, " for {width}×{height}")?;
                joint = " or";
            }
        }
        Ok(())
    }
}
