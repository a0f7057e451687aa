//! The columns in which the cells stand, when a space may be an empty cell.

use super::measured::{INDENT, MAX_STEP, Spaces};
use crate::error::Doubt;
use crate::notation::layout::cut::Cut;
use crate::notation::layout::doubtful::Doubtful::{self, Always, Never, Unless3x3, UnlessSquare};
use crate::notation::layout::offer::Offer;
use crate::notation::layout::rows::{Edge, Rows};

impl Spaces<'_, '_> {
    /// Offers each evenly spaced set of columns that holds all the marks.
    pub(super) fn offer_columns(&self, rows: Rows, is_spaced: bool, offer: Offer<'_>) {
        let Self { sheet, facts, .. } = self;
        let is_blank = facts.visible.most == 0;
        let likely_width = sheet.labels.header.map(|header| header.count).or(sheet.options.width);
        for step in 1..MAX_STEP + 1 {
            for first in self.margin..self.first + 1 + usize::from(is_blank) {
                // Trying whole levels of indentation, and the two deepest starts, finds every doubt.
                let is_tried = (first - self.margin) % INDENT <= 1 || first + step >= self.first;
                if !is_tried || !(is_blank || facts.is_in_columns(first, step)) {
                    continue;
                }
                // The width is what the longest row holds, or else what was trimmed or padded.
                let cells_before = |end: usize| (end + step - 1).saturating_sub(first) / step;
                let drawn = cells_before(self.length);
                let other = if self.may_be_trimmed {
                    likely_width.unwrap_or(facts.count)
                } else {
                    cells_before(self.length.saturating_sub(1))
                };
                let least = cells_before(self.last + 1).max(if step == 1 {
                    1
                } else if self.may_be_trimmed {
                    3
                } else {
                    2
                });
                for width in [drawn, if other == drawn { 0 } else { other }] {
                    let doubtful = match self.may_be_trimmed {
                        _ if width < least => None,
                        // A full, spaced board has no empty cells, unless they make it square.
                        _ if is_spaced
                            && (width != facts.count
                                || width != drawn
                                || first % INDENT != self.margin) =>
                        {
                            None
                        }
                        true if is_spaced => Some(Always(Doubt::Padding)),
                        true => Some(self.trimmed_columns(first, step, width)),
                        false => self.ended_columns(first, step, width),
                    };
                    if let Some(doubtful) = doubtful {
                        offer(sheet.layout(rows, Cut::Columns { first, step, width }, doubtful));
                    }
                }
            }
        }
    }

    /// Whether the rows as they stand are the only fair reading of an oblong board.
    fn are_filled_out(&self, width: usize) -> bool {
        let may_be_spaced = self.facts.is_in_columns(self.first, 2) && width >= 5;
        self.is_even && self.facts.visible.most > 0 && self.first == self.margin && !may_be_spaced
    }

    /// The doubt about these columns, in rows that an editor may have trimmed or indented.
    fn trimmed_columns(&self, first: usize, step: usize, width: usize) -> Doubtful {
        let Self { sheet, facts, .. } = self;
        let (end, top) = (first + step * (width - 1) + 1, self.rows.top);
        let (is_stated, is_padded) = (sheet.options.width == Some(width), facts.is_padded);
        let is_exact = self.is_even && (end..end + step).contains(&self.length);
        if sheet.labels.any() {
            // The gap beside a label is as wide as the printer likes, so only column labels tell.
            let is_under_labels = sheet.labels.header.is_some_and(|header| {
                let (labels, left) = (header.line.trim(), header.left_width.unwrap_or(usize::MAX));
                (labels.start - header.line.start).checked_sub(left) == Some(first)
                    && labels.count() == end - first
            });
            return Always(Doubt::Indentation).unless(is_under_labels);
        }
        if first > self.margin {
            // Indentation is known only when the marks span the whole width.
            let is_spanned = step == 1
                && (self.first, self.last + 1) == (first, end)
                && (self.length == end || is_padded);
            let may_be_spaced = facts.is_in_columns(self.first, 2)
                && self.length + 1 == 2 * width
                && top != Edge::Quote;
            let is_whole = (first - self.margin).is_multiple_of(INDENT)
                && top != Edge::Kept
                && self.ruling.is_none_or(|ruling| ruling.indent == first);
            return Always(Doubt::Indentation)
                .unless(is_stated && is_spanned && is_whole && !may_be_spaced);
        }
        if !is_exact && (self.length > end || step > 2 || (step > 1 && is_padded)) {
            return Always(Doubt::TrailingSpaces);
        }
        let may_be_indented = top == Edge::Quote && self.first >= INDENT;
        if step > 1 && !may_be_indented {
            return Always(Doubt::Padding).unless(is_stated && is_exact && self.first == first);
        }
        // Among equally long rows that are untrimmed or double-spaced, an empty line is likely a gap.
        let filled_rows = sheet.count(Rows { skips_empty: true, ..self.rows });
        let may_be_gaps =
            is_padded || (facts.is_in_columns(self.first, 2) && 2 * filled_rows == facts.count + 1);
        match is_exact {
            _ if step > 1 || (!is_exact && (self.margin > 0 || may_be_indented)) => {
                Always(Doubt::Indentation)
            }
            false if filled_rows < facts.count && facts.filled_length.is_same() && may_be_gaps => {
                Unless3x3(Doubt::BlankLines)
            }
            _ if self.ruling.is_some_and(|ruling| ruling.indent != first || self.length != end) => {
                Always(Doubt::Padding)
            }
            _ if is_stated || (is_exact && self.are_filled_out(width) && self.last + 1 == end) => {
                Never
            }
            _ if self.length == end || width < 3 => UnlessSquare(Doubt::Padding),
            _ => Unless3x3(Doubt::Trimmed),
        }
    }

    /// The same in rows that a bar, `/` or `;` ends, whose length is known. `None` if they do not fit.
    fn ended_columns(&self, first: usize, step: usize, width: usize) -> Option<Doubtful> {
        let (left, right) =
            (first - self.margin, self.length.checked_sub(first + step * (width - 1) + 1)?);
        let (is_stated, has_bars) =
            (self.sheet.options.width == Some(width), self.sheet.has_side_bars);
        let is_blank = self.facts.visible.most == 0;
        Some(match (step, left, right) {
            (1, 0, 0) => {
                UnlessSquare(Doubt::Padding).unless(is_stated || self.are_filled_out(width))
            }
            // Blank rows are also the rows of a narrower board with padding.
            (2, 0, 0) if has_bars && is_blank => Unless3x3(Doubt::Padding).unless(is_stated),
            (2, 0, 0) | (2, 1, 1) if has_bars => UnlessSquare(Doubt::Padding).unless(is_stated),
            // These cells are the same if the bars of an indented table border its middle column.
            (2, 0, 1)
                if has_bars
                    && (is_blank || (self.first, self.last) == (2, 2))
                    && self.is_indented() =>
            {
                Unless3x3(Doubt::Padding)
            }
            _ if step > 1 && width < 3 => return None,
            (_, 1, 1) | (2.., 0 | 1, 0 | 1) => Always(Doubt::Padding),
            (_, _, 0) if !has_bars => Always(Doubt::Indentation),
            _ => return None,
        })
    }

    /// Whether a blank stands before the first row's left bar.
    fn is_indented(&self) -> bool {
        let row = self.sheet.first(self.rows);
        matches!(row.at(0, row.start).bytes(), [.., b' ' | b'\t', b'|'])
    }
}
