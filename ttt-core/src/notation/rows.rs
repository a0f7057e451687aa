use super::alphabet::Seen;
use super::span::Span;
use crate::Error;
use crate::error::{Doubt, Problem};
use crate::limits::MAX_SIDE;

/// Room for the highest board drawn with three lines and a ruling to a row, and blank lines around.
const MAX_LINES: usize = 5 * MAX_SIDE;

/// What ends the rows, which decides how far their spaces can be trusted.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Ends {
    /// Line breaks: an editor may have trimmed the rows or indented them.
    Lines,
    /// A `/` or `;` at the end of each line: the rows may be indented.
    MarkedLines,
    /// A `/` or `;` within a line, or the end of a string in an array.
    Written,
    /// A bar on each side.
    Bars,
}

/// The rows of one board, as spans of its text. It needs no allocator.
#[derive(Clone)]
pub(super) struct Rows<'t> {
    pub whole: Span<'t>,
    pub ends: Ends,
    ranges: [(u32, u32); MAX_LINES],
    len: usize,
}

impl<'t> Rows<'t> {
    pub(super) fn new(whole: Span<'t>, ends: Ends) -> Self {
        Self {
            whole,
            ends,
            ranges: [(0, 0); MAX_LINES],
            len: 0,
        }
    }

    pub(super) fn split_lines(&mut self, skip_comments: bool) -> Result<(), Error> {
        self.whole
            .lines()
            .filter(|line| !(skip_comments && line.is_comment()))
            .try_for_each(|line| self.push(line))
    }

    pub(super) fn push(&mut self, row: Span<'t>) -> Result<(), Error> {
        if self.len == MAX_LINES {
            return Err(Error::new(Problem::TooHigh));
        }
        self.set(self.len, row);
        self.len += 1;
        Ok(())
    }

    fn set(&mut self, index: usize, row: Span<'t>) {
        self.ranges[index] = (row.start as u32, row.range().end as u32);
    }

    pub(super) fn len(&self) -> usize {
        self.len
    }

    pub(super) fn get(&self, index: usize) -> Span<'t> {
        let (start, end) = self.ranges[index];
        self.whole.slice(start as usize..end as usize)
    }

    pub(super) fn iter(
        &self,
    ) -> impl DoubleEndedIterator<Item = Span<'t>> + ExactSizeIterator + Clone {
        (0..self.len).map(|index| self.get(index))
    }

    /// Replaces each row with a part of it, or drops it.
    pub(super) fn rewrite(&mut self, change: &mut dyn FnMut(usize, Span<'t>) -> Option<Span<'t>>) {
        for index in 0..core::mem::take(&mut self.len) {
            if let Some(row) = change(index, self.get(index)) {
                self.set(self.len, row);
                self.len += 1;
            }
        }
    }

    /// Drops rows from the top and the bottom.
    pub(super) fn drop_outer(&mut self, top: usize, bottom: usize) {
        let end = self.len.saturating_sub(bottom).max(top);
        self.ranges.copy_within(top..end, 0);
        self.len = end - top;
    }

    /// Drops the blank lines around a board. One inside it parts two boards.
    pub(super) fn drop_margins(&mut self, is_margin: fn(Span<'t>) -> bool) -> Result<(), Error> {
        if self.ends != Ends::Lines {
            return Ok(());
        }
        let top = self.iter().take_while(|&row| is_margin(row)).count();
        let bottom = self.iter().rev().take_while(|&row| is_margin(row)).count();
        self.drop_outer(top, bottom);
        match self
            .iter()
            .skip_while(|&row| !is_margin(row))
            .find(|&row| !is_margin(row))
        {
            Some(second) => Err(Error::new(Problem::SeveralBoards).at(second.trim().range())),
            None => Ok(()),
        }
    }

    /// Whether the board is on one line with nothing to end a row.
    pub(super) fn is_flat(&self) -> bool {
        self.ends == Ends::Lines && self.len == 1
    }

    pub(super) fn symbols_seen(&self) -> Seen {
        let mut seen = Seen::default();
        for index in 0..self.len {
            for token in self.get(index) {
                seen.add(token.symbol);
            }
        }
        seen
    }

    /// The measure of the rows, if they all have the same.
    pub(super) fn same(&self, measure: fn(Span<'t>) -> usize) -> Option<usize> {
        let first = measure(self.iter().next()?);
        self.iter()
            .all(|row| measure(row) == first)
            .then_some(first)
    }

    /// An error about the board as a whole, placed at its first row that shows anything.
    pub(super) fn doubt(&self, doubt: Doubt) -> Error {
        let row = self
            .iter()
            .find(|row| !row.is_blank())
            .or(self.iter().next());
        Error::new(Problem::Ambiguous(doubt)).at(row.unwrap_or(self.whole).range())
    }
}
