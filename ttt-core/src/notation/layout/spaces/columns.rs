//! The columns in which the cells stand, when a space may be an empty cell.
//!
//! The examples write `␣` for a space that would be hard to see.

use super::measured::{MAX_STEP, Spaces};
use crate::error::Doubt;
use crate::notation::layout::cut::{Columns, Cut};
use crate::notation::layout::doubtful::Doubtful::{self, Always, Never, Unless3x3, UnlessSquare};
use crate::notation::layout::facts::INDENT;
use crate::notation::layout::offer::Offer;
use crate::notation::layout::rows::{Edge, Rows};

impl Spaces<'_, '_> {
    /// Offers each evenly spaced set of columns that holds all the marks.
    pub(super) fn offer_columns(&self, rows: Rows, is_full_and_spaced: bool, offer: Offer<'_>) {
        let is_blank = self.facts.visible.most() == 0;
        let rows = rows.doubted(Always(Doubt::DoubleSpacing).unless(!self.is_spread_out()));
        for step in 1..=MAX_STEP {
            for first in self.margin..=self.first + usize::from(is_blank) {
                // To save time, a row starts only at a level of indentation or just before its first mark.
                let is_tried = (first - self.margin) % INDENT <= 1 || first + step >= self.first;
                if !is_tried || !self.facts.is_in_columns(first, step) {
                    continue;
                }
                for width in self.widths(first, step) {
                    let columns = Columns { first, step, width };
                    let doubtful = match self.may_be_trimmed {
                        _ if is_full_and_spaced && !self.is_a_square_as_drawn(columns) => None,
                        true if is_full_and_spaced => Some(Always(Doubt::Padding)),
                        true => Some(self.trimmed_columns(columns)),
                        false => self.ended_columns(columns),
                    };
                    if let Some(doubtful) = doubtful {
                        offer(self.sheet.layout(rows, Cut::Columns(columns), doubtful));
                    }
                }
            }
        }
    }

    /// The cells that the longest row holds, and those it would hold before it was trimmed or padded.
    fn widths(&self, first: usize, step: usize) -> impl Iterator<Item = usize> {
        let Self { sheet, facts, .. } = self;
        let cells_before = |end: usize| end.saturating_sub(first).div_ceil(step);
        let drawn = cells_before(self.length);
        let (other, least_spaced) = if self.may_be_trimmed {
            let labels = sheet.labels.header.map(|header| header.count);
            (labels.or(sheet.options.width).unwrap_or(facts.count), 3)
        } else {
            (cells_before(self.length.saturating_sub(1)), 2)
        };
        let least = cells_before(self.last + 1).max(if step > 1 { least_spaced } else { 1 });
        let widths = [Some(drawn), Some(other).filter(|&other| other != drawn)];
        widths.into_iter().flatten().filter(move |&width| width >= least)
    }

    /// The spaces of `X O X` are empty cells only if there are five such rows.
    fn is_a_square_as_drawn(&self, Columns { first, step, width }: Columns) -> bool {
        let drawn = self.length.saturating_sub(first).div_ceil(step);
        width == self.facts.count && width == drawn && first % INDENT == self.margin
    }

    /// The doubt about these columns, in rows that an editor may have trimmed or indented.
    fn trimmed_columns(&self, columns: Columns) -> Doubtful {
        let Columns { first, step, width } = columns;
        let (end, is_stated) = (columns.end(), self.sheet.options.width == Some(width));
        // The rows end with the last cell or with its padding, so nothing was trimmed.
        let is_exact = self.is_even && (end..end + step).contains(&self.length);
        // `XO␣␣` as three cells, or `X O␣` above `X` as three spaced ones.
        let drops_spaces = self.length > end || step > 2 || (step > 1 && self.facts.is_padded);
        // `␣␣␣␣X` after an opening line break.
        let may_be_indented = self.rows.top == Edge::Quote && self.first >= INDENT;
        // `X␣␣␣` above `-----`
        let is_ruled_otherwise =
            self.ruling.is_some_and(|ruling| ruling.indent != first || self.length != end);

        if self.sheet.labels.any() {
            Always(Doubt::Indentation).unless(self.are_under_labels(columns))
        } else if first > self.margin {
            Always(Doubt::Indentation).unless(is_stated && self.shows_indentation(columns))
        } else if !is_exact && drops_spaces {
            Always(Doubt::TrailingSpaces)
        } else if step > 1 && !may_be_indented {
            Always(Doubt::Padding).unless(is_stated && is_exact && self.first == first)
        } else if step > 1 || (!is_exact && (self.margin > 0 || may_be_indented)) {
            Always(Doubt::Indentation)
        } else if !is_exact && self.has_gaps() {
            Unless3x3(Doubt::BlankLines)
        } else if is_ruled_otherwise {
            Always(Doubt::Padding)
        } else if !is_stated && self.ruling.is_some_and(|ruling| ruling.has_gaps) {
            // `X␣␣O` below `-␣␣-` may be two cells.
            Unless3x3(Doubt::Padding)
        } else if is_stated || (is_exact && self.are_filled_out(width) && self.last + 1 == end) {
            Never
        } else if self.length == end {
            UnlessSquare(Doubt::Padding)
        } else {
            // No row reaches the last column: `X`, `␣O` and an empty line.
            Unless3x3(Doubt::Trimmed)
        }
    }

    /// The gap beside a row's label is as wide as the printer likes, so only column labels tell.
    fn are_under_labels(&self, columns: Columns) -> bool {
        self.sheet.labels.header.is_some_and(|header| {
            let labels = header.line.trim();
            let start = labels.start - header.line.start;
            header.left_width.is_some_and(|left| start == left + columns.first)
                && labels.count() == columns.end() - columns.first
        })
    }

    /// Whether the marks span the columns, after whole levels of indentation: `␣␣␣␣X␣O`.
    fn shows_indentation(&self, columns: Columns) -> bool {
        let (Columns { first, step, width }, top) = (columns, self.rows.top);
        let is_spanned = step == 1
            && (self.first, self.last + 1) == (first, columns.end())
            && (self.length == columns.end() || self.facts.is_padded);
        // `␣␣␣␣X␣O␣X` is also five spaced cells that are not indented.
        let may_be_spaced = self.facts.is_in_columns(self.first, 2)
            && self.length + 1 == 2 * width
            && top != Edge::Quote;
        let is_whole = (first - self.margin).is_multiple_of(INDENT)
            && top != Edge::Kept
            && self.ruling.is_none_or(|ruling| ruling.indent == first);
        is_spanned && is_whole && !may_be_spaced
    }

    /// Whether empty lines stand among equally long rows that are untrimmed or double-spaced.
    fn has_gaps(&self) -> bool {
        let Self { sheet, facts, .. } = self;
        let filled = sheet.count(Rows { skips_empty: true, ..self.rows });
        let is_double_spaced = facts.is_in_columns(self.first, 2) && 2 * filled == facts.count + 1;
        filled < facts.count
            && facts.filled_length.is_same()
            && (facts.is_padded || is_double_spaced)
    }

    /// Whether every second line is blank and no two marks touch, as in a padded table of three or
    /// more rows: `␣␣O`, a blank line, `␣␣X␣␣␣O`, a blank line and `␣␣X␣␣␣X`.
    fn is_spread_out(&self) -> bool {
        let is_blank = |index: usize| self.sheet.lines[index].is_blank();
        let are_blank_from = |start| (start..self.rows.end).step_by(2).all(is_blank);
        self.facts.count > 4
            && !self.is_even
            && self.ruling.is_none()
            && self.facts.step.least() != 1
            && (are_blank_from(self.rows.start) || are_blank_from(self.rows.start + 1))
    }

    /// Whether the rows as they stand are the only fair reading of an oblong board. Those of
    /// `X␣␣␣O` or `X␣␣␣␣␣O` may be three cells with padding between them.
    fn are_filled_out(&self, width: usize) -> bool {
        let may_be_spaced = |step| self.facts.is_in_columns(self.first, step) && width > 2 * step;
        self.is_even
            && self.facts.visible.most() > 0
            && self.first == self.margin
            && !(2..=MAX_STEP).any(may_be_spaced)
    }

    /// The doubt about these columns, in rows that a bar, `/` or `;` ends, whose length is known.
    /// It is `None` if they do not fit.
    fn ended_columns(&self, columns: Columns) -> Option<Doubtful> {
        let Columns { first, step, width } = columns;
        let (left, right) = (first - self.margin, self.length.checked_sub(columns.end())?);
        let (is_stated, has_bars) =
            (self.sheet.options.width == Some(width), self.sheet.has_side_bars);
        let if_square = UnlessSquare(Doubt::Padding).unless(is_stated);
        Some(match (step, left, right) {
            // `|XO␣|`
            (1, 0, 0) => if_square.unless(self.are_filled_out(width)),
            // `|X O ␣|` or `| X O ␣ |`
            (2, 0, 0) | (2, 1, 1) if has_bars => if_square,
            _ if step > 1 && width < 3 => return None,
            // `|X O ␣ |`
            (2, 0, 1) if has_bars => UnlessSquare(Doubt::Padding),
            (_, 1, 1) | (2.., 0 | 1, 0 | 1) => Always(Doubt::Padding),
            // `␣␣␣␣XO␣;`
            (_, _, 0) if !has_bars => Always(Doubt::Indentation),
            _ => return None,
        })
    }
}
