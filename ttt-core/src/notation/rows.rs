use super::alphabet::Seen;
use super::span::Span;
use crate::Error;
use crate::error::{Doubt, Problem};
use crate::limits::MAX_SIDE;

/// Room for the highest board drawn with three lines and a ruling to a row, and blank lines around.
const MAX_LINES: usize = 5 * MAX_SIDE;

/// Room for the largest board on one line, with 16 bytes to a cell. It bounds the reader's time.
const MAX_LINE_BYTES: usize = 16 * MAX_SIDE * MAX_SIDE;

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

/// Tests are `dyn`, and loops plain: each use of an iterator adapter would be compiled anew in
/// every user's build.
type Test<'a, 't> = &'a dyn Fn(Span<'t>) -> bool;

impl<'t> Rows<'t> {
    pub(super) fn new(whole: Span<'t>, ends: Ends) -> Self {
        Self { whole, ends, ranges: [(0, 0); MAX_LINES], len: 0 }
    }

    pub(super) fn split_lines(&mut self, skip_comments: bool) -> Result<(), Error> {
        let mut rest = self.whole;
        while let Some(line) = rest.next_line() {
            if !(skip_comments && line.is_comment()) {
                self.push(line)?;
            }
        }
        Ok(())
    }

    pub(super) fn push(&mut self, row: Span<'t>) -> Result<(), Error> {
        if self.len == MAX_LINES {
            return Err(Error::new(Problem::TooHigh));
        }
        if row.text.len() > MAX_LINE_BYTES {
            return Err(Error::new(Problem::TooWide).at(row.range()));
        }
        self.append(row);
        Ok(())
    }

    fn append(&mut self, row: Span<'t>) {
        self.ranges[self.len] = (row.start as u32, row.end() as u32);
        self.len += 1;
    }

    pub(super) fn len(&self) -> usize {
        self.len
    }

    pub(super) fn get(&self, index: usize) -> Span<'t> {
        let (start, end) = self.ranges[index];
        self.whole.slice(start as usize..end as usize)
    }

    pub(super) fn last(&self) -> Span<'t> {
        self.get(self.len - 1)
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = Span<'t>> {
        (0..self.len).map(|index| self.get(index))
    }

    #[expect(clippy::manual_find, reason = "see `Test`")]
    pub(super) fn find(&self, test: Test<'_, 't>) -> Option<Span<'t>> {
        for row in self.iter() {
            if test(row) {
                return Some(row);
            }
        }
        None
    }

    pub(super) fn any(&self, test: Test<'_, 't>) -> bool {
        self.find(test).is_some()
    }

    pub(super) fn all(&self, test: Test<'_, 't>) -> bool {
        !self.any(&|row| !test(row))
    }

    /// The least and the most that a measure gives for any row, or zeros if there is none.
    pub(super) fn bounds(&self, measure: &dyn Fn(Span<'t>) -> usize) -> (usize, usize) {
        let (mut least, mut most) = (usize::MAX, 0);
        for row in self.iter() {
            let size = measure(row);
            (least, most) = (least.min(size), most.max(size));
        }
        (least.min(most), most)
    }

    /// The measure of the rows, if they all have the same.
    pub(super) fn same(&self, measure: &dyn Fn(Span<'t>) -> usize) -> Option<usize> {
        let (least, most) = self.bounds(measure);
        (least == most && self.len > 0).then_some(least)
    }

    pub(super) fn seen(&self) -> Seen {
        let mut seen = Seen::NOTHING;
        for row in self.iter() {
            seen.join(row.seen());
        }
        seen
    }

    /// Replaces each row with a part of it, or drops it.
    pub(super) fn rewrite(&mut self, change: &dyn Fn(Span<'t>) -> Option<Span<'t>>) {
        for index in 0..core::mem::take(&mut self.len) {
            if let Some(row) = change(self.get(index)) {
                self.append(row);
            }
        }
    }

    pub(super) fn without(&self, test: Test<'_, 't>) -> Self {
        let mut rows = self.clone();
        rows.rewrite(&|row| (!test(row)).then_some(row));
        rows
    }

    /// Drops rows from the top and the bottom.
    pub(super) fn drop_outer(&mut self, top: usize, bottom: usize) {
        self.len = self.len.saturating_sub(top + bottom);
        for index in 0..self.len {
            self.ranges[index] = self.ranges[index + top];
        }
    }

    /// Drops the blank lines around a board. One inside it parts two boards.
    pub(super) fn drop_margins(&mut self, is_margin: Test<'_, 't>) -> Result<(), Error> {
        if self.ends != Ends::Lines {
            return Ok(());
        }
        while self.len > 0 && is_margin(self.last()) {
            self.drop_outer(0, 1);
        }
        while self.len > 0 && is_margin(self.get(0)) {
            self.drop_outer(1, 0);
        }
        let Some(gap) = self.find(is_margin) else {
            return Ok(());
        };
        let second = self.find(&|row| row.start > gap.start && !is_margin(row)).unwrap_or(gap);
        Err(Error::new(Problem::SeveralBoards).at(second.trim().range()))
    }

    /// Whether the board is on one line with nothing to end a row.
    pub(super) fn is_flat(&self) -> bool {
        self.ends == Ends::Lines && self.len == 1
    }

    /// An error about the board as a whole, placed at its first row that shows anything.
    pub(super) fn doubt(&self, doubt: Doubt) -> Error {
        doubt.at(self.find(&|row| !row.is_blank()).unwrap_or(self.whole).range())
    }
}
