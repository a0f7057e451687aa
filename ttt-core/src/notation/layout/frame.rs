//! The outer bars of a table with blank empty cells, which may be a frame or border empty columns.

use super::doubtful::Doubtful::{self, Always, Never, Unless3x3, UnlessSquare};
use super::facts::Facts;
use super::sheet::Sheet;
use super::spaces::INDENT;
use crate::error::Doubt;

/// The doubt about dropping the outer fields on both sides, on neither or on one, if that fits.
#[derive(Default)]
pub(super) struct Frames {
    pub both: Option<Doubtful>,
    pub neither: Option<Doubtful>,
    pub left: Option<Doubtful>,
    pub right: Option<Doubtful>,
}

/// What the two sides of a table show.
pub(super) struct Sides {
    fields: usize,
    /// The length of the shortest field between two bars.
    pitch: usize,
    /// The lengths of the outer fields, if they are blank in every row.
    left: Option<usize>,
    right: Option<usize>,
    /// How many outer fields are no cells, if labels or the joints of a ruled line show it.
    spare: Option<usize>,
    has_row_labels: bool,
    is_ruled: bool,
    /// A ruled line starts with a joint.
    is_boxed: bool,
    /// The ruling ends at the last bar, or a loop that prints `X | ` for each cell could have left it.
    may_close_each_cell: bool,
}

impl Sides {
    pub(super) fn of(sheet: &Sheet<'_>, rows: &Facts, ruling: &Facts) -> Self {
        // Ruling does not show the width if it also runs under row labels, or if it is only the
        // underscores of a bold `__X__`.
        let is_ruled = ruling.count > 0
            && !sheet.labels.left
            && !sheet.labels.right
            && !ruling.has_blank_inner;
        let starts_at_bar =
            is_ruled && rows.jointed == rows.count && ruling.indent.least >= rows.indent.most;
        let ends_at_bar = is_ruled && ruling.end.most == rows.end.least;
        let overhang = if is_ruled { ruling.end.most.saturating_sub(rows.end.least) } else { 0 };
        let last = if ends_at_bar { 0 } else { rows.last_field.most.max(overhang) };
        let (fields, first) =
            (rows.fields.most, if starts_at_bar { 0 } else { rows.first_field.most });
        let is_boxed = is_ruled && ruling.jointed > 0;
        // In a frame, ruling may run on past the last joint, so only a full count is trusted.
        let segments = ruling.segments.most;
        let joints =
            (is_ruled && segments > 1 && (!is_boxed || segments + 2 == fields)).then_some(segments);
        let width = sheet.labels.header.map(|header| header.count).or(joints);
        let pitch = if fields > 2 { rows.inner_field.least } else { 1 };
        Self {
            fields,
            pitch,
            left: (rows.blank_left.least > 0).then_some(first),
            right: (rows.blank_right.least > 0).then_some(last),
            spare: width.and_then(|width| fields.checked_sub(width)),
            is_boxed,
            has_row_labels: sheet.labels.left,
            is_ruled,
            may_close_each_cell: (pitch == 3 && first % INDENT == 2) || ends_at_bar,
        }
    }

    /// Whether an outer field is long enough for a cell, which may lack its outer padding.
    fn holds_cell(&self, length: usize) -> bool {
        length > 0 && 2 * length >= self.pitch
    }

    /// Whether the first field is just as long as a cell, after whole levels of indentation.
    fn is_like_cell(&self, length: usize) -> bool {
        let is_like = |cell: usize| length >= cell && (length - cell).is_multiple_of(INDENT);
        is_like(self.pitch) || is_like(self.pitch.div_ceil(2))
    }

    pub(super) fn doubts(&self) -> Frames {
        let (sure, guess) = (Some(Never), Some(Always(Doubt::Frame)));
        let (unless_square, unless_3x3) =
            (Some(UnlessSquare(Doubt::Frame)), Some(Unless3x3(Doubt::Frame)));
        let is_last_a_cell = self.right.is_some_and(|right| self.holds_cell(right));
        // A last field that is neither trimmed nor a whole cell is too narrow for a column.
        let keeps_last =
            if is_last_a_cell || self.right == Some(0) { unless_square } else { unless_3x3 };
        let is_closed = self.may_close_each_cell && !is_last_a_cell;
        let mut frames = Frames::default();
        match (self.left, self.right, self.spare) {
            (None, None, _) | (_, _, Some(0)) => frames.neither = sure,
            (Some(_), Some(_), Some(2)) => frames.both = sure,
            (Some(_), None, Some(1)) => frames.left = sure,
            (None, Some(_), Some(1)) => frames.right = sure,
            (Some(left), Some(_), Some(1)) if !self.holds_cell(left) => frames.left = sure,
            (Some(_), Some(_), Some(1)) => (frames.left, frames.right) = (guess, guess),
            (None, Some(_), _) if is_last_a_cell => frames.neither = sure,
            (None, Some(right), _) => {
                frames.neither = keeps_last;
                frames.right = if !is_closed {
                    guess
                } else if right > 0 {
                    sure
                } else {
                    unless_square
                };
            }
            (Some(left), None, _) if self.holds_cell(left) => {
                (frames.neither, frames.left) =
                    (sure, guess.filter(|_| !self.is_like_cell(left) && !self.is_ruled));
            }
            (Some(_), None, _) if self.pitch == 0 => {
                (frames.neither, frames.left) = (unless_square, unless_square)
            }
            (Some(_), None, _) => (frames.neither, frames.left) = (guess, sure),
            // An empty column would be as wide as the others. Only `|X|` may be three cells anyway.
            (Some(left), Some(_), _)
                if self.is_boxed
                    || (!self.holds_cell(left) && self.pitch > usize::from(self.fields == 3)) =>
            {
                frames.both =
                    if is_last_a_cell || self.has_row_labels { unless_square } else { sure };
                // With a bar before each cell, the last field is an empty column, perhaps trimmed.
                frames.left =
                    guess.filter(|_| is_last_a_cell || (self.fields == 4 && !self.is_ruled));
            }
            (Some(left), Some(_), _) => {
                let is_like_cell = self.is_like_cell(left);
                frames.both = if left > 0 && (is_like_cell || is_last_a_cell) {
                    guess
                } else {
                    unless_square
                };
                frames.neither = if left > 0 && !is_like_cell { unless_3x3 } else { keeps_last };
                frames.right = guess.filter(|_| is_closed);
            }
        }
        frames
    }
}
