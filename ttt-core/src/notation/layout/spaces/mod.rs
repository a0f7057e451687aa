//! Rows of only marks and spaces, where a space may be an empty cell, padding or indentation.

mod columns;
mod measured;

use measured::{MAX_LENGTH, Spaces};

use super::cut::Cut;
use super::doubtful::Doubtful::{self, Always, Never, UnlessSquare};
use super::edges;
use super::facts::{Facts, INDENT};
use super::offer::Offer;
use super::sheet::Sheet;
use crate::error::Doubt;
use crate::notation::layout::rows::Rows;
use crate::notation::scan::LineEnd;

pub(super) fn offer(sheet: &Sheet<'_>, rows: Rows, facts: &Facts, offer: Offer<'_>) {
    Spaces::new(sheet, rows, facts).offer(offer);
}

impl Spaces<'_, '_> {
    fn offer(&self, offer: Offer<'_>) {
        let Self { sheet, facts, .. } = self;
        let (full, is_flat) = (self.full_board(), sheet.is_flat(self.rows));
        if let Some(doubtful) = full
            && let Some(rows) = edges::doubted(sheet, self.rows, facts, true, true)
        {
            offer(sheet.layout(rows, Cut::Visible, doubtful));
        }
        // Rows that all fall short of the stated width are equally long by chance.
        let is_even = self.is_even && self.length >= sheet.options.width.unwrap_or(0);
        let Some(rows) = edges::doubted(sheet, self.rows, facts, is_even, false) else {
            return;
        };
        let is_spaced = full == Some(Never) && facts.are_spaced();
        let has_words = sheet.scan.text.source.alphabet.has_words;
        let is_written = !sheet.has_side_bars
            && !matches!(sheet.scan.lines.end, LineEnd::Break | LineEnd::Marked);
        let is_too_wide = self.length > MAX_LENGTH;
        // Words differ in length, so their columns say nothing. And a pack shows its empty cells.
        if has_words || (sheet.options.is_in_pack && self.may_be_trimmed) {
            let cut = if has_words || is_flat { Cut::Visible } else { Cut::first(self.length) };
            if full != Some(Never) {
                offer(sheet.layout(rows, cut, Always(Doubt::HiddenEmptyCells)));
            }
        } else if is_flat || is_written || is_too_wide || !(self.may_be_trimmed || self.is_even) {
            let doubtful = UnlessSquare(Doubt::Padding).unless(!is_spaced || is_flat);
            offer(sheet.layout(rows, Cut::Every, doubtful));
        } else {
            self.offer_columns(rows, is_spaced, offer);
        }
    }

    /// Whether the rows may be a full board, whose spaces are all padding, and whether that is a guess.
    #[inline(never)]
    fn full_board(&self) -> Option<Doubtful> {
        let Self { sheet, facts, .. } = self;
        let width =
            Some(facts.visible.most()).filter(|&width| width > 0 && facts.visible.is_same())?;
        let (is_flat, is_padded) = (sheet.is_flat(self.rows), facts.is_padded);
        let (is_aligned, is_spaced, is_solid) =
            (facts.indent.is_same(), facts.are_spaced(), facts.are_solid());
        let is_sure = if sheet.scan.text.source.alphabet.has_words
            || (sheet.options.width == Some(width) && !is_flat)
        {
            true
        } else if sheet.has_side_bars {
            // `| X O X |`
            is_spaced && is_aligned && self.first <= 1 && facts.length.most() <= self.last + 2
        } else if !self.may_be_trimmed {
            // Spaces around the row ends, as in `X O X / O X O`, shift the rows and change their length.
            is_spaced && (is_aligned || !self.is_even)
        } else if sheet.options.is_in_pack {
            // `XO␣` three times
            let is_filled_to_a_square =
                self.is_even && self.length == facts.count && width != facts.count;
            is_aligned && (is_spaced || is_solid) && !is_filled_to_a_square
        } else if is_flat {
            is_spaced && self.first == 0 && !is_padded
        } else {
            return Some(self.full_lines(width));
        };
        is_sure.then_some(Never)
    }

    /// The doubt about a full board in rows that an editor may have trimmed or indented.
    fn full_lines(&self, width: usize) -> Doubtful {
        let Self { sheet, facts, ruling, .. } = self;
        let (is_aligned, is_spaced) = (facts.indent.is_same(), facts.are_spaced());
        let is_solid = facts.are_solid() && !facts.is_padded;
        let is_flush = self.first == self.margin
            || sheet.labels.header.is_some()
            || ruling.is_some_and(|ruling| ruling.indent == self.first);
        // Rows were trimmed if their ruling is one cell longer: `XO` above `---`.
        let ruled = ruling.map_or(0, |ruling| ruling.end - ruling.indent);
        // The first row stands beside a string's opening quote, and the others are indented.
        let below = sheet.measure(Rows { start: 1, ..self.rows }).indent;
        let starts_at_quote = self.first == 0 && below.is_same() && below.least() >= INDENT;
        match is_aligned {
            true if is_spaced => {
                Always(Doubt::Trimmed).unless(ruled != 2 * width + 1 || facts.is_padded)
            }
            true if is_solid && is_flush => Always(Doubt::Trimmed).unless(ruled != width + 1),
            // `␣␣XOX` is indented, but `␣XOX` may have an empty column.
            true if is_solid && self.first % 2 == self.margin % 2 => {
                UnlessSquare(Doubt::Indentation)
            }
            true if is_solid => Always(Doubt::Indentation),
            _ if starts_at_quote && (is_solid || is_spaced) => UnlessSquare(Doubt::Indentation),
            _ if self.is_even => Always(Doubt::Padding),
            _ => Always(Doubt::TrailingSpaces),
        }
    }
}
