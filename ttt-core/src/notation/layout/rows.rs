//! A choice of some of a text's lines as the rows of the board.

use core::ops::Range;

use super::doubtful::Doubtful;

/// What a line is.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Cells,
    /// `---` or `-|-|-`: ruling, or a row of empty cells.
    Dashes,
    /// `---+---+---`
    Ruling,
    /// `_X_|___|___`: the last line of a row, which may hold its marks.
    Underlined,
    /// Only spaces and tabs.
    Blank,
    /// Not even those.
    Empty,
}

/// What the fields of a table's line hold.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Fill {
    Filled,
    /// All are blank.
    Unfilled,
    /// All are blank, and another line of the same tall row holds the marks.
    Filler,
}

/// A `Kind` and a `Fill`. They share a byte, since a table of all the lines is on the stack.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct LineClass(u8);

impl LineClass {
    pub(super) const fn new(kind: Kind, fill: Fill) -> Self {
        Self(kind as u8 * 4 + fill as u8)
    }

    pub(super) const fn of(kind: Kind) -> Self {
        Self::new(kind, Fill::Filled)
    }

    pub(super) fn kind(self) -> Kind {
        use Kind::{Blank, Cells, Dashes, Empty, Ruling, Underlined};
        [Cells, Dashes, Ruling, Underlined, Blank, Empty][usize::from(self.0 / 4)]
    }

    pub(super) fn fill(self) -> Fill {
        [Fill::Filled, Fill::Unfilled, Fill::Filler][usize::from(self.0 % 4)]
    }

    pub(super) fn is_blank(self) -> bool {
        matches!(self.kind(), Kind::Blank | Kind::Empty)
    }
}

/// Where a printer puts ruling.
#[derive(Clone, Copy, PartialEq, Default)]
pub(super) enum Pattern {
    #[default]
    None,
    /// Below each row, but perhaps the last.
    Below,
    /// Above each row, and perhaps below the last.
    Above,
    Around,
    /// Below the first line, as in a Markdown table.
    Header,
    Top,
    Bottom,
    /// Wherever there are dashes.
    Anywhere,
    /// As `Below`, with empty lines in place of ruling.
    Gaps,
}

impl Pattern {
    pub(super) fn has(self, lines: Rows, index: usize) -> bool {
        let (position, is_last) = (index - lines.start, index + 1 == lines.end);
        match self {
            Self::None => false,
            Self::Below | Self::Gaps => position % 2 == 1,
            Self::Above => position % 2 == 0,
            Self::Around => position == 0 || is_last,
            Self::Header => position == 1,
            Self::Top => position == 0,
            Self::Bottom => is_last,
            Self::Anywhere => true,
        }
    }
}

/// What a text's first or last line is taken for.
#[derive(Clone, Copy, PartialEq, Default)]
pub(super) enum Edge {
    /// A row, and it could not be a quote's line.
    #[default]
    Row,
    /// A row, though it could be a quote's line.
    Kept,
    /// The line of a string's opening or closing quote, which is dropped.
    Quote,
    /// A margin. All the empty lines on this side are dropped.
    Margin,
}

/// Which lines are rows: those in a range, less some kinds.
#[derive(Clone, Copy, Default)]
pub(super) struct Rows {
    pub start: usize,
    pub end: usize,
    pub skips_blank: bool,
    pub skips_empty: bool,
    pub skips_ruling: bool,
    pub skips_unfilled: bool,
    pub skips_filler: bool,
    /// The lines of dashes that are ruling.
    pub pattern: Pattern,
    /// What the text's first and last line are taken for.
    pub top: Edge,
    pub bottom: Edge,
    /// Whether other lines could as well be the rows.
    pub doubtful: Doubtful,
}

impl Rows {
    pub(super) fn range(self) -> Range<usize> {
        self.start..self.end
    }

    pub(super) fn skips(self, line: LineClass) -> bool {
        (self.skips_blank && line.is_blank())
            || (self.skips_empty && line.kind() == Kind::Empty)
            || (self.skips_ruling && line.kind() == Kind::Ruling)
            || (self.skips_unfilled && line.fill() != Fill::Filled)
            || (self.skips_filler && line.fill() == Fill::Filler)
    }

    #[inline(never)] // A copy at each call takes a kilobyte of flash.
    pub(super) fn doubted(self, doubtful: Doubtful) -> Self {
        Self { doubtful: self.doubtful.and(doubtful), ..self }
    }
}
