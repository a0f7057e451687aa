//! The lines of a text as one family sees them.

use super::doubtful::Doubtful::{self, Always, Never, UnlessSquare};
use super::facts::Facts;
use super::label_text::Labels;
use super::rows::{Kind, LineClass, Pattern, Rows};
use crate::basics::limits::MAX_LINES;
use crate::error::{Doubt, Mistake, Problem};
use crate::notation::build::Options;
use crate::notation::scan::{LineEnd, Scan, Symbol, TextSlice};

/// A sheet never changes. A family that sees the text in another way makes another sheet.
#[derive(Clone, Copy)]
pub(super) struct Sheet<'t> {
    pub scan: &'t Scan<'t>,
    pub options: &'t Options,
    /// The lines between the column labels, or all of them.
    pub all: Rows,
    pub labels: &'t Labels<'t>,
    /// A row is what stands between the two bars of its line.
    pub has_side_bars: bool,
    /// What stands between the fields of a table.
    pub separator: Option<Symbol>,
    /// The doubt that holds for every way to cut these rows.
    pub doubtful: Doubtful,
    /// What each line of the text is, as `classify` gives it.
    pub lines: &'t [LineClass; MAX_LINES],
}

impl<'t> Sheet<'t> {
    pub(super) fn new(scan: &'t Scan<'t>, options: &'t Options) -> Self {
        let all = Rows { end: scan.count, ..Rows::default() };
        let lines = &const { [LineClass::of(Kind::Cells); MAX_LINES] };
        let labels = &Labels { header: None, left: false, right: false, doubtful: Never };
        Self {
            scan,
            options,
            all,
            labels,
            has_side_bars: false,
            separator: None,
            doubtful: Never,
            lines,
        }
    }

    /// What each line is. `line_of` is asked about those that are not blank.
    pub(super) fn classify(
        &self,
        line_of: &dyn Fn(&Facts, TextSlice<'_>) -> LineClass,
    ) -> [LineClass; MAX_LINES] {
        let has_margins = !matches!(self.scan.lines.end, LineEnd::Item | LineEnd::Nothing);
        let mut lines = [LineClass::of(Kind::Cells); MAX_LINES];
        for (line, text) in lines.iter_mut().zip(self.scan.lines) {
            let is_ended = matches!(text.source.text.as_bytes().get(text.end), Some(b'/' | b';'));
            *line = if has_margins && !is_ended && text.is_blank() {
                LineClass::of(if text.is_empty() { Kind::Empty } else { Kind::Blank })
            } else {
                let mut facts = Facts::default();
                facts.add(self.strip(text), self.separator);
                // `2 - - -` is no drawing, though dashes are all that is left without its label.
                if self.labels.any() && text.symbols().has_content() {
                    facts.symbols.add(Symbol::Unknown);
                }
                line_of(&facts, text)
            };
        }
        lines
    }

    /// A line without its labels and side bars.
    fn strip(&self, line: TextSlice<'t>) -> TextSlice<'t> {
        let line = self.labels.strip(line);
        if self.has_side_bars { line.fields(Symbol::Bar).nth(1).unwrap_or(line) } else { line }
    }

    /// What a line is, if the dashes in the pattern of these rows are ruling.
    pub(super) fn line(&self, rows: Rows, index: usize) -> LineClass {
        let line = self.lines[index];
        let may_be_ruling = line.kind() == Kind::Dashes || rows.pattern == Pattern::Gaps;
        if may_be_ruling && rows.pattern.has(rows, index) {
            LineClass::of(Kind::Ruling)
        } else {
            line
        }
    }

    /// Visits the lines in the range of the rows that `is_wanted` picks, without labels and side bars.
    fn visit(
        &self,
        rows: Rows,
        is_wanted: &dyn Fn(LineClass) -> bool,
        visit: &mut dyn FnMut(TextSlice<'t>),
    ) {
        for (index, text) in self.scan.lines.enumerate() {
            if rows.range().contains(&index) && is_wanted(self.line(rows, index)) {
                visit(self.strip(text));
            }
        }
    }

    pub(super) fn for_each(&self, rows: Rows, visit: &mut dyn FnMut(TextSlice<'t>)) {
        self.visit(rows, &|line| !rows.skips(line), visit);
    }

    pub(super) fn count(&self, rows: Rows) -> usize {
        rows.range().filter(|&index| !rows.skips(self.line(rows, index))).count()
    }

    #[inline(never)]
    fn measure_where(&self, rows: Rows, is_wanted: &dyn Fn(LineClass) -> bool) -> Facts {
        let mut facts = Facts::default();
        self.visit(rows, is_wanted, &mut |text| facts.add(text, self.separator));
        facts
    }

    pub(super) fn measure(&self, rows: Rows) -> Facts {
        self.measure_where(rows, &|line| !rows.skips(line))
    }

    /// Measures the filled lines of one kind, among and around the rows.
    pub(super) fn measure_kind(&self, rows: Rows, kind: Kind) -> Facts {
        self.measure_where(rows, &|line| line == LineClass::of(kind))
    }

    /// Measures the ruled and the underlined lines among and around the rows.
    pub(super) fn measure_ruling(&self, rows: Rows) -> Facts {
        self.measure_where(rows, &|line| matches!(line.kind(), Kind::Ruling | Kind::Underlined))
    }

    /// The first of the rows, or else the whole text.
    pub(super) fn first(&self, rows: Rows) -> TextSlice<'t> {
        let mut first = None;
        self.for_each(rows, &mut |row| first = first.or(Some(row)));
        first.unwrap_or(self.scan.text)
    }

    /// Whether only a line break ends a row, so that an editor may have trimmed or indented it.
    pub(super) fn may_be_trimmed(&self) -> bool {
        self.scan.lines.end == LineEnd::Break && !self.has_side_bars
    }

    /// Whether the whole board is on one line, with nothing to end a row.
    pub(super) fn is_flat(&self, rows: Rows) -> bool {
        matches!(self.scan.lines.end, LineEnd::Break | LineEnd::Nothing)
            && rows.range().len() == 1
            && self.labels.header.is_none()
    }

    /// The lines of a notation in which a blank line is no row. Such lines may stand around the
    /// board or between every two rows. Any other one separates two boards.
    pub(super) fn body(&self) -> Result<Rows, Mistake> {
        let is_blank = |&index: &usize| self.lines[index].is_blank();
        let start = self.all.range().find(|index| !is_blank(index)).unwrap_or(self.all.end);
        let end = self.all.range().rfind(|index| !is_blank(index)).map_or(start, |last| last + 1);
        let rows = Rows { start, end, skips_blank: true, ..self.all };
        let is_double_spaced = end - start > 3
            && rows.range().all(|index| is_blank(&index) == Pattern::Gaps.has(rows, index));
        match rows.range().find(is_blank) {
            None => Ok(rows),
            Some(gap) if !is_double_spaced => {
                Err(self.first(Rows { start: gap, ..rows }).trim().mistake(Problem::SeveralBoards))
            }
            _ if self.scan.symbols.has_content() => {
                Ok(rows.doubted(UnlessSquare(Doubt::DoubleSpacing)))
            }
            // Lines of dashes alone may be the ruling between blank rows.
            _ => Ok(rows.doubted(Always(Doubt::DoubleSpacing))),
        }
    }
}
