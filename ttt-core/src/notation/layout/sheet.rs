//! The lines of a text as one family sees them.

use super::doubtful::Doubtful::{self, Always, Never, UnlessSquare};
use super::facts::Facts;
use super::label_text::Labels;
use super::rows::{Edge, Pattern, Rows, kind};
use crate::basics::limits::MAX_LINES;
use crate::error::{Doubt, Mistake, Problem};
use crate::notation::build::Options;
use crate::notation::scan::{LineEnd, Lines, Scan, Span, Symbol};

pub(super) struct Sheet<'t> {
    pub scan: &'t Scan<'t>,
    pub options: &'t Options,
    /// The lines between the column labels, or all of them.
    pub lines: Rows,
    pub labels: Labels<'t>,
    /// A row is what stands between the two bars of its line.
    pub has_side_bars: bool,
    /// What stands between the fields of a table.
    pub separator: Option<Symbol>,
    /// A doubt about every cut of these lines.
    pub doubtful: Doubtful,
    pub kinds: [u8; MAX_LINES],
}

impl<'t> Sheet<'t> {
    pub(super) fn new(scan: &'t Scan<'t>, options: &'t Options) -> Self {
        let lines = Rows {
            start: 0,
            end: scan.count as u8,
            kinds: kind::ALL,
            pattern: Pattern::None,
            edges: (Edge::Row, Edge::Row),
            doubtful: Never,
        };
        let (labels, kinds) = (Labels::default(), [kind::CELLS; MAX_LINES]);
        Self {
            scan,
            options,
            lines,
            labels,
            has_side_bars: false,
            separator: None,
            doubtful: Never,
            kinds,
        }
    }

    /// Gives each line its kind. `kind_of` is asked about those that are not blank.
    pub(super) fn classify(&mut self, kind_of: &dyn Fn(&Facts, Span<'_>) -> u8) {
        let has_margins =
            matches!(self.scan.lines.end, LineEnd::Break | LineEnd::Marked | LineEnd::Inline);
        for (index, line) in self.scan.lines.enumerate() {
            let is_ended = matches!(line.source.text.as_bytes().get(line.end), Some(b'/' | b';'));
            self.kinds[index] = if has_margins && !is_ended && line.is_blank() {
                if line.is_empty() { kind::BLANK | kind::EMPTY } else { kind::BLANK }
            } else {
                let mut facts = Facts::NONE;
                facts.add(self.strip(line), self.separator);
                // A line with a label is no drawing, even if dashes are all that is left of it.
                if self.labels.any() && line.symbols().has_content() {
                    facts.symbols.add(Symbol::Unknown);
                }
                kind_of(&facts, line)
            };
        }
    }

    /// A line without its labels and side bars.
    fn strip(&self, line: Span<'t>) -> Span<'t> {
        let mut line = self.labels.strip(line);
        if self.has_side_bars && line.next_field(Symbol::Bar).is_some() {
            line = line.first_field(Symbol::Bar);
        }
        line
    }

    /// The kind of a line, with the dashes that the rows take as ruling.
    pub(super) fn kind(&self, rows: Rows, index: usize) -> u8 {
        let kind = self.kinds[index];
        let may_be_ruling = kind == kind::DASHES || rows.pattern == Pattern::Gaps;
        if may_be_ruling && rows.pattern.has(rows, index) { kind::RULING } else { kind }
    }

    #[inline(never)]
    pub(super) fn rows(&self, rows: Rows) -> RowIter<'_, 't> {
        RowIter { sheet: self, rows, lines: self.scan.lines, index: 0 }
    }

    fn is_row(&self, rows: Rows, index: usize) -> bool {
        rows.range().contains(&index) && self.kind(rows, index) & !rows.kinds == 0
    }

    #[inline(never)]
    pub(super) fn count(&self, rows: Rows) -> usize {
        rows.range().filter(|&index| self.is_row(rows, index)).count()
    }

    pub(super) fn measure(&self, rows: Rows) -> Facts {
        let mut facts = Facts::NONE;
        for row in self.rows(rows) {
            facts.add(row, self.separator);
        }
        facts
    }

    /// The first of the rows, or else the whole text.
    #[inline(never)]
    pub(super) fn first(&self, rows: Rows) -> Span<'t> {
        self.rows(rows).next().unwrap_or(self.scan.text)
    }

    /// The line that best shows a doubt about these rows.
    pub(super) fn line_in_doubt(&self, rows: Rows, doubt: Option<Doubt>) -> u8 {
        let kinds = match doubt {
            Some(Doubt::Dashes) => kind::DASHES,
            Some(Doubt::BlankHeader | Doubt::Labels) => return rows.start.saturating_sub(1),
            Some(Doubt::BlankRow) => kind::UNFILLED,
            _ => kind::CELLS,
        };
        (rows.start..rows.end)
            .find(|&line| self.kinds[usize::from(line)] & kinds != 0)
            .unwrap_or(rows.start)
    }

    /// Whether only a line break ends a row, so that an editor may have trimmed or indented it.
    #[inline(never)]
    pub(super) fn may_be_trimmed(&self) -> bool {
        self.scan.lines.end == LineEnd::Break && !self.has_side_bars
    }

    /// Whether the whole board is on one line, with nothing to end a row.
    #[inline(never)]
    pub(super) fn is_flat(&self, rows: Rows) -> bool {
        matches!(self.scan.lines.end, LineEnd::Break | LineEnd::Nothing)
            && rows.range().len() == 1
            && self.labels.header.is_none()
    }

    /// The lines of a notation in which a blank line is no row. Such lines may stand around the
    /// board or between every two rows. Any other one separates two boards.
    pub(super) fn body(&self) -> Result<Rows, Mistake> {
        let is_blank = |index: u8| self.kinds[usize::from(index)] & kind::BLANK != 0;
        let mut rows = self.lines.without(kind::BLANK);
        while rows.start < rows.end && is_blank(rows.start) {
            rows.start += 1;
        }
        while rows.start < rows.end && is_blank(rows.end - 1) {
            rows.end -= 1;
        }
        let (mut gap, mut is_double_spaced) = (rows.end, rows.range().len() > 3);
        for index in rows.start..rows.end {
            gap = if is_blank(index) { gap.min(index) } else { gap };
            is_double_spaced &= is_blank(index) == ((index - rows.start) % 2 == 1);
        }
        match self.scan.symbols.has_content() {
            _ if gap == rows.end => Ok(rows),
            true if is_double_spaced => Ok(rows.doubted(UnlessSquare(Doubt::DoubleSpacing))),
            // Lines of dashes alone may be the ruling between blank rows.
            false if is_double_spaced => Ok(rows.doubted(Always(Doubt::DoubleSpacing))),
            _ => {
                Err(self.first(Rows { start: gap, ..rows }).trim().mistake(Problem::SeveralBoards))
            }
        }
    }
}

/// Yields rows without their labels and side bars.
pub(super) struct RowIter<'s, 't> {
    sheet: &'s Sheet<'t>,
    rows: Rows,
    lines: Lines<'t>,
    index: usize,
}

impl<'t> Iterator for RowIter<'_, 't> {
    type Item = Span<'t>;

    fn next(&mut self) -> Option<Span<'t>> {
        loop {
            let (line, index) = (self.lines.next()?, self.index);
            self.index += 1;
            if self.sheet.is_row(self.rows, index) {
                return Some(self.sheet.strip(line));
            }
        }
    }
}
