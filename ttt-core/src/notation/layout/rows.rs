//! A choice of some of a text's lines as the rows of the board.

use super::doubtful::Doubtful;

/// What a line is, as bits. It has one of the first five, and may have any of the others.
pub(super) mod kind {
    pub const CELLS: u8 = 1;
    /// `---` or `-|-|-`: ruling, or a row of empty cells.
    pub const DASHES: u8 = 2;
    /// `---+---+---`
    pub const RULING: u8 = 4;
    /// `_X_|___|___`: the last line of a row, which may hold its marks.
    pub const UNDERLINED: u8 = 8;
    pub const BLANK: u8 = 16;
    /// A blank line that does not even hold a space.
    pub const EMPTY: u8 = 32;
    /// A line of a table whose fields are all blank.
    pub const UNFILLED: u8 = 64;
    /// In a row that is several lines high, any line but the one that holds the marks.
    pub const FILLER: u8 = 128;

    pub const ALL: u8 = u8::MAX;
    /// The bits that say more about a line of a table.
    pub const DETAILS: u8 = UNFILLED | FILLER;
}

/// Where a printer puts ruling.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Pattern {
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
        let (position, is_last) = (index - lines.range().start, index + 1 == lines.range().end);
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
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Edge {
    /// A row, and it could not be a quote's line.
    Row,
    /// A row, though it could be a quote's line.
    Kept,
    /// A quote's line, which is dropped.
    Quote,
    /// A margin. All the empty lines on this side are dropped.
    Margin,
}

/// Which lines are rows.
#[derive(Clone, Copy)]
#[repr(align(4))] // So that a small processor copies it by words.
pub(super) struct Rows {
    pub start: u8,
    pub end: u8,
    /// A line in that range is a row if it has no bit of `kind` but these.
    pub kinds: u8,
    /// The lines of dashes that are ruling.
    pub pattern: Pattern,
    /// What the text's first and last line are taken for.
    pub edges: (Edge, Edge),
    /// Whether other lines could as well be the rows.
    pub doubtful: Doubtful,
}

impl Rows {
    pub(super) fn range(self) -> core::ops::Range<usize> {
        self.start.into()..self.end.into()
    }

    pub(super) fn of_kinds(self, kinds: u8) -> Self {
        Self { kinds, ..self }
    }

    #[inline(never)]
    pub(super) fn without(self, kinds: u8) -> Self {
        self.of_kinds(self.kinds & !kinds)
    }

    #[inline(never)]
    pub(super) fn doubted(self, doubtful: Doubtful) -> Self {
        Self { doubtful: self.doubtful.and(doubtful), ..self }
    }

    /// The ruled lines among and around the rows.
    pub(super) fn ruling(self) -> Self {
        self.of_kinds(kind::RULING | kind::UNDERLINED | kind::DETAILS)
    }
}
