//! Rows of only marks and spaces, where a space may be an empty cell, padding or indentation.

use super::Doubtful::{self, Always, Never, Unless3x3, UnlessSquare};
use super::edges::{self, Edge};
use super::facts::Facts;
use super::facts::Flag::*;
use super::facts::Measure::*;
use super::sheet::kind;
use super::{Cut, Offer, Rows, Sheet};
use crate::error::Doubt;
use crate::limits::MAX_SIDE;
use crate::notation::scan::LineEnd;

/// One level of indentation. Fewer spaces before a row are as likely to be empty cells.
pub(super) const INDENT: usize = 4;

/// Cells stand at most this many columns apart, as in `X  O  X`.
const MOST_STEP: usize = 3;

/// Room for the widest such board, deeply indented. It bounds the time spent on sets of columns.
const MAX_LENGTH: usize = 2 * MOST_STEP * MAX_SIDE;

/// Rows and what is known of them. Columns count from 0.
struct Spaces<'a, 't> {
    sheet: &'a Sheet<'t>,
    rows: Rows,
    facts: &'a Facts,
    is_open: bool,
    /// The column after the tabs that indent the rows.
    margin: usize,
    /// The first and the last column that hold a mark. With no marks, both are the margin.
    first: usize,
    last: usize,
    /// The longest row, or ruled line if the rows may have been trimmed.
    length: usize,
    /// Every row has that length.
    is_even: bool,
    ruling: Option<Ruling>,
}

/// Where the ruled lines among the rows start, and how far they reach.
#[derive(Clone, Copy)]
struct Ruling {
    indent: usize,
    end: usize,
}

impl Ruling {
    #[inline(never)]
    fn of(sheet: &Sheet<'_>, rows: Rows) -> Option<Self> {
        let facts = sheet.measure(rows.ruling());
        (facts.most(Visible) > 0)
            .then_some(Self { indent: facts.least(Indent), end: facts.most(End) })
    }
}

pub(super) fn offer(sheet: &Sheet<'_>, rows: Rows, offer: &mut Offer<'_>) {
    let (facts, is_open) = (&sheet.measure(rows), sheet.has_open_rows());
    let ruling = Ruling::of(sheet, rows).filter(|_| is_open);
    let ruled =
        ruling.map_or(0, |ruling| if facts.any(Padded) { ruling.indent + 1 } else { ruling.end });
    let (margin, length) = (facts.least(Margin), facts.most(Length).max(ruled));
    let (first, last) = (facts.least(Indent).max(margin), facts.most(End).max(margin + 1) - 1);
    let is_even = facts.least(Length) == length;
    Spaces { sheet, rows, facts, is_open, margin, first, last, length, is_even, ruling }
        .offer(offer);
}

impl Spaces<'_, '_> {
    fn offer(&self, offer: &mut Offer<'_>) {
        let Self { sheet, facts, .. } = self;
        let (full, is_flat) = (self.full_board(), sheet.is_flat(self.rows));
        if let Some(doubtful) = full
            && let Some(rows) = edges::doubted(sheet, self.rows, facts, true, true)
        {
            offer.add(sheet, rows, Cut::Visible, doubtful);
        }
        // Rows that all fall short of the stated width are equally long by chance.
        let is_even = self.is_even && self.length >= sheet.options.width.unwrap_or(0);
        let Some(rows) = edges::doubted(sheet, self.rows, facts, is_even, false) else {
            return;
        };
        let is_spaced = full == Some(Never) && facts.all(Spaced);
        let has_words = sheet.scan.text.source.alphabet.has_words;
        let is_written = !sheet.has_side_bars
            && !matches!(sheet.scan.lines.end, LineEnd::Break | LineEnd::Marked);
        let is_too_wide = self.length > MAX_LENGTH;
        // Words differ in length, so their columns say nothing. And a pack shows its empty cells.
        if has_words || (sheet.scan.lines.in_pack() && self.is_open) {
            let cut =
                if has_words || is_flat { Cut::Visible } else { Cut::columns(0, 1, self.length) };
            if full != Some(Never) {
                offer.add(sheet, rows, cut, Always(Doubt::HiddenEmptyCells));
            }
        } else if is_flat || is_written || is_too_wide || !(self.is_open || self.is_even) {
            let doubtful = UnlessSquare(Doubt::Padding).unless(!is_spaced || is_flat);
            offer.add(sheet, rows, Cut::Every, doubtful);
        } else {
            self.offer_columns(rows, is_spaced, offer);
        }
    }

    /// Offers each evenly spaced set of columns that holds all the marks.
    #[inline(never)]
    fn offer_columns(&self, rows: Rows, is_spaced: bool, offer: &mut Offer<'_>) {
        let Self { sheet, facts, .. } = self;
        let is_blank = facts.most(Visible) == 0;
        let likely_width = sheet.labels.header.map(|header| header.count).or(sheet.options.width);
        for step in 1..MOST_STEP + 1 {
            for first in self.margin..self.first + 1 + usize::from(is_blank) {
                // Of all the indentations that fit, two are enough to raise the doubt.
                let is_tried = first <= self.margin + 1 || first + step >= self.first;
                if !is_tried || !(is_blank || facts.is_in_columns(first, step)) {
                    continue;
                }
                // The width is what the longest row holds, or else what was trimmed or padded.
                let cells_before = |end: usize| (end + step - 1).saturating_sub(first) / step;
                let drawn = cells_before(self.length);
                let other = if self.is_open {
                    likely_width.unwrap_or(facts.count)
                } else {
                    cells_before(self.length.saturating_sub(1))
                };
                let least = cells_before(self.last + 1).max(if step == 1 {
                    1
                } else if self.is_open {
                    3
                } else {
                    2
                });
                for width in [drawn, if other == drawn { 0 } else { other }] {
                    let doubtful = match self.is_open {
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
                        true => Some(self.open_columns(first, step, width)),
                        false => self.closed_columns(first, step, width),
                    };
                    if let Some(doubtful) = doubtful {
                        offer.add(sheet, rows, Cut::columns(first, step, width), doubtful);
                    }
                }
            }
        }
    }

    /// Whether the rows may be a full board, whose spaces are all padding, and whether that is a guess.
    #[inline(never)]
    fn full_board(&self) -> Option<Doubtful> {
        let Self { sheet, facts, ruling, .. } = self;
        let width = Some(facts.most(Visible)).filter(|&width| width > 0 && facts.same(Visible))?;
        let (is_flat, is_padded) = (sheet.is_flat(self.rows), facts.any(Padded));
        let (is_aligned, is_spaced, is_solid) =
            (facts.same(Indent), facts.all(Spaced), facts.all(Solid));
        let is_sure = if sheet.scan.text.source.alphabet.has_words
            || (sheet.options.width == Some(width) && !is_flat)
        {
            true
        } else if sheet.has_side_bars {
            is_spaced && is_aligned && self.first <= 1 && facts.most(Length) <= self.last + 2
        } else if !self.is_open {
            // Spaces around the row ends, as in `X O X / O X O`, shift the rows and change their length.
            is_spaced && (is_aligned || !self.is_even)
        } else if sheet.scan.lines.in_pack() {
            let is_filled_to_a_square =
                self.is_even && self.length == facts.count && width != facts.count;
            is_aligned && (is_spaced || is_solid) && !is_filled_to_a_square
        } else if is_flat {
            is_spaced && self.first == 0 && !is_padded
        } else {
            // Ruling shows the indentation. If it is one cell longer than the rows, they were trimmed.
            let is_flush = self.first == self.margin
                || sheet.labels.header.is_some()
                || ruling.is_some_and(|ruling| ruling.indent == self.first);
            let ruled = ruling.map_or(0, |ruling| ruling.end - ruling.indent);
            return Some(match is_aligned {
                true if is_spaced => {
                    Always(Doubt::Trimmed).unless(ruled != 2 * width + 1 || is_padded)
                }
                true if is_solid && !is_padded && is_flush => {
                    Always(Doubt::Trimmed).unless(ruled != width + 1)
                }
                true if is_solid && !is_padded => Always(Doubt::Indentation),
                _ if self.is_even => Always(Doubt::Padding),
                _ => Always(Doubt::TrailingSpaces),
            });
        };
        is_sure.then_some(Never)
    }

    /// Whether the rows as they stand are the only fair reading of an oblong board.
    fn are_filled_out(&self, width: usize) -> bool {
        let may_be_spaced = self.facts.is_in_columns(self.first, 2) && width >= 5;
        self.is_even && self.facts.most(Visible) > 0 && self.first == self.margin && !may_be_spaced
    }

    /// The doubt about these columns, in rows that an editor may have trimmed or indented.
    #[inline(never)]
    fn open_columns(&self, first: usize, step: usize, width: usize) -> Doubtful {
        let Self { sheet, facts, .. } = self;
        let (end, top) = (first + step * (width - 1) + 1, self.rows.edges.0);
        let (is_stated, is_padded) = (sheet.options.width == Some(width), facts.any(Padded));
        let is_exact = self.is_even && (end..end + step).contains(&self.length);
        if sheet.labels.any() {
            // The gap beside a label is as wide as the printer likes, so only column labels tell.
            let is_under_labels = sheet.labels.header.is_some_and(|header| {
                let (labels, left) = (header.line.trim(), header.left_width.unwrap_or(usize::MAX));
                (labels.start - header.line.start).checked_sub(left) == Some(first)
                    && labels.length() == end - first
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
        // An empty line is hardly a row among equally long ones that are untrimmed or spaced out.
        let filled_rows = sheet.count(self.rows.without(kind::EMPTY));
        let may_be_gaps =
            is_padded || (facts.is_in_columns(self.first, 2) && 2 * filled_rows == facts.count + 1);
        match is_exact {
            _ if step > 1 || (!is_exact && (self.margin > 0 || may_be_indented)) => {
                Always(Doubt::Indentation)
            }
            false if filled_rows < facts.count && facts.same(FilledLength) && may_be_gaps => {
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
    fn closed_columns(&self, first: usize, step: usize, width: usize) -> Option<Doubtful> {
        let (left, right) =
            (first - self.margin, self.length.checked_sub(first + step * (width - 1) + 1)?);
        let (is_stated, has_bars) =
            (self.sheet.options.width == Some(width), self.sheet.has_side_bars);
        let is_blank = self.facts.most(Visible) == 0;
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
