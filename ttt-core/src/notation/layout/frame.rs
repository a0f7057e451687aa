//! The outer bars of a table with blank empty cells, which may be a frame or border empty columns.
//!
//! The examples show one row of three or more alike, with `␣` for a space at its end.

use super::doubtful::Doubtful::{self, Always, Never, Unless3x3, UnlessSquare};
use super::facts::{Facts, INDENT};
use super::sheet::Sheet;
use crate::error::Doubt;
use crate::notation::scan::Symbol::Bar;

const SURE: Option<Doubtful> = Some(Never);
const IF_SQUARE: Option<Doubtful> = Some(UnlessSquare(Doubt::Frame));
const IF_3X3: Option<Doubtful> = Some(Unless3x3(Doubt::Frame));
const GUESS: Option<Doubtful> = Some(Always(Doubt::Frame));

/// The doubt about dropping the outer fields on neither side, on one or on both, if that fits.
#[derive(Default)]
pub(super) struct Frames {
    pub neither: Option<Doubtful>,
    pub left: Option<Doubtful>,
    pub right: Option<Doubtful>,
    pub both: Option<Doubtful>,
}

/// The ways to read the sides of a table with these rows and ruled lines.
#[inline(never)]
pub(super) fn frames(sheet: &Sheet<'_>, rows: &Facts, ruling: &Facts) -> Frames {
    let (sides, none) = (Sides::of(sheet, rows, ruling), Frames::default());
    let are_labels_barred =
        sheet.labels.header.is_some_and(|header| header.line.first() == Some(Bar));
    match (rows.blank_left.least() > 0, rows.blank_right.least() > 0, sides.spare_fields(sheet)) {
        (false, false, _) | (_, _, Some(0)) => Frames { neither: SURE, ..none },
        (true, true, Some(2)) => Frames { both: SURE, ..none },
        (true, false, Some(1)) => Frames { left: SURE, ..none },
        (false, true, Some(1)) => Frames { right: SURE, ..none },
        (true, true, Some(1)) if sides.is_first_too_narrow() || are_labels_barred => {
            Frames { left: SURE, ..none }
        }
        (true, true, Some(1)) => Frames { left: GUESS, right: GUESS, ..none },
        (true, false, _) => sides.blank_on_the_left(),
        (false, true, _) => sides.blank_on_the_right(),
        (true, true, _) => sides.blank_on_both(),
    }
}

/// What the two sides of a table show.
struct Sides<'a> {
    rows: &'a Facts,
    /// The ruled lines, if they show the table's width.
    ruling: Option<&'a Facts>,
    /// The length of the shortest field between two bars.
    pitch: usize,
    /// The lengths of the outer fields, as far as the ruling reaches.
    first: usize,
    last: usize,
    has_row_labels: bool,
}

impl<'a> Sides<'a> {
    fn of(sheet: &Sheet<'_>, rows: &'a Facts, ruling: &'a Facts) -> Self {
        // Ruling does not show the width if it also runs under row labels, or if it is only the
        // underscores of a bold `__X__`.
        let ruling = Some(ruling)
            .filter(|ruling| ruling.count > 0 && !ruling.has_blank_inner)
            .filter(|_| !sheet.labels.are_beside_rows());
        let starts_at_bar = rows.jointed == rows.count
            && ruling.is_some_and(|ruling| ruling.indent.most() >= rows.indent.most());
        let last = match ruling.map(|ruling| ruling.end.most().checked_sub(rows.end.most())) {
            Some(Some(0)) => 0,
            overhang => rows.last_field.usual().max(overhang.flatten().unwrap_or(0)),
        };
        Self {
            rows,
            ruling,
            pitch: if rows.fields.most() > 2 { rows.inner_field.least() } else { 1 },
            first: if starts_at_bar { 0 } else { rows.first_field.most() },
            last,
            has_row_labels: sheet.labels.left,
        }
    }

    /// A ruled line starts with a joint: `+-+-+`.
    fn is_boxed(&self) -> bool {
        self.ruling.is_some_and(|ruling| ruling.jointed > 0)
    }

    /// How many outer fields are no cells, if labels or the joints of `-+-+-` show it.
    fn spare_fields(&self, sheet: &Sheet<'_>) -> Option<usize> {
        let fields = self.rows.fields.most();
        // A box's `+--+--+` line gives the width only if it has one segment for each cell.
        let is_trusted = |&count: &usize| count > 1 && (!self.is_boxed() || count + 2 == fields);
        let segments = self.ruling.map(|ruling| ruling.segments.most()).filter(is_trusted);
        fields.checked_sub(sheet.labels.header.map(|header| header.count).or(segments)?)
    }

    /// Whether an outer field is long enough for a cell, which may lack its outer padding.
    fn holds_cell(&self, length: usize) -> bool {
        length > 0 && 2 * length >= self.pitch
    }

    /// `|X| |O`, but not `|X||O`, where an empty cell prints nothing.
    fn is_first_too_narrow(&self) -> bool {
        !self.holds_cell(self.first) && self.pitch > 0
    }

    /// Whether the first field is as long as some indentation and one cell.
    ///
    /// If the rows are untrimmed, the last field shows a cell's length. The indentation may then be
    /// two spaces, or that of the ruling, or none in a first row that stands beside its quote.
    fn is_first_like_cell(&self) -> bool {
        let is_after = |cell, level| self.first >= cell && self.first % level == cell % level;
        let Facts { first_field, last_field, is_padded, .. } = *self.rows;
        let (cell, ruled) =
            (last_field.most(), self.ruling.map_or(0, |ruling| ruling.indent.most()));
        let is_bare_cell = if is_padded && last_field.is_same() && self.holds_cell(cell) {
            is_after(cell, INDENT / 2) || first_field.least() == cell || self.first == ruled + cell
        } else {
            is_after(self.pitch.div_ceil(2), INDENT)
        };
        is_bare_cell || is_after(self.pitch, INDENT)
    }

    /// `X |  |  |␣`, or `X|||` above `------`: empty cells print nothing, so a bar after every
    /// cell looks just like one more column.
    fn may_close_bare_cells(&self) -> bool {
        let bars = self.rows.fields.most() - 1;
        let is_as_long = |ruling: &Facts| ruling.visible.most().is_multiple_of(bars);
        matches!(self.pitch, 0 | 2)
            && self.rows.last_field.usual() <= 1
            && self.ruling.is_none_or(is_as_long)
    }

    /// The doubt about a blank last field as a column. That of `X | O |␣` is neither trimmed away
    /// nor a whole cell.
    fn keeps_last(&self) -> Option<Doubtful> {
        if self.last == 0 || self.holds_cell(self.last) { IF_SQUARE } else { IF_3X3 }
    }

    fn blank_on_the_left(&self) -> Frames {
        let is_gap_after_label = self.has_row_labels && self.first == 1;
        let (neither, left) = if self.is_first_too_narrow() {
            (GUESS, SURE)
        } else if self.first == 0 || is_gap_after_label {
            // `|X||O` or `1 |X| |O`
            (IF_SQUARE, IF_SQUARE)
        } else {
            // `␣|X| |O` has an empty column, but `␣␣|X| |O` may be indented.
            (SURE, GUESS.filter(|_| !self.is_first_like_cell() && self.ruling.is_none()))
        };
        Frames { neither, left, ..Frames::default() }
    }

    fn blank_on_the_right(&self) -> Frames {
        // `␣X |   | O |` is how four padded cells come out of an editor.
        let is_padded_and_trimmed = (self.pitch, self.first % INDENT) == (3, 3)
            && self.rows.has_blank_inner
            && self.ruling.is_none();
        let (neither, right) = match self.holds_cell(self.last) {
            true if self.may_close_bare_cells() => (IF_SQUARE, GUESS),
            // `X| |O|␣`
            true => (SURE, None),
            // `X |   | O |␣`
            false if self.last == 1 => (self.keeps_last(), SURE),
            false if is_padded_and_trimmed => (IF_SQUARE, GUESS),
            // `X| |O|`
            false => (self.keeps_last(), IF_SQUARE),
        };
        Frames { neither, right, ..Frames::default() }
    }

    fn blank_on_both(&self) -> Frames {
        let (fields, is_last_a_cell) = (self.rows.fields.most(), self.holds_cell(self.last));
        // `|X|` may be three cells, however narrow its first field is.
        let is_middle_column = fields == 3 && self.pitch == 1;
        if self.is_boxed() || (self.is_first_too_narrow() && !is_middle_column) {
            // With a bar before each cell, `|X|O|` is a row of three whose last space was trimmed.
            let may_be_trimmed = fields == 4 && self.ruling.is_none();
            return Frames {
                both: if is_last_a_cell || self.has_row_labels { IF_SQUARE } else { SURE },
                left: GUESS.filter(|_| is_last_a_cell || may_be_trimmed),
                ..Frames::default()
            };
        }
        let is_indented = self.first > 0 && !self.is_first_like_cell();
        // `␣␣|X| |O|` is a frame, but `␣|X| |O|` and `␣␣| X |   | O |␣` may start with a cell.
        let is_uneven = self.last > 0 || self.rows.first_field.least() % 2 == 1;
        let may_be_cells = is_last_a_cell || (!is_indented && is_uneven);
        Frames {
            neither: if is_indented { IF_3X3 } else { self.keeps_last() },
            left: None,
            right: GUESS.filter(|_| !is_last_a_cell || self.may_close_bare_cells()),
            both: if self.first > 0 && may_be_cells { GUESS } else { IF_SQUARE },
        }
    }
}
