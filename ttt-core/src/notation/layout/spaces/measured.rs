use crate::basics::limits::MAX_SIDE;
use crate::notation::layout::facts::Facts;
use crate::notation::layout::rows::Rows;
use crate::notation::layout::sheet::Sheet;

/// Cells stand at most this many columns apart, as in `X  O  X`.
pub(super) const MAX_STEP: usize = 3;

/// Room for the widest such board, deeply indented. It bounds the time spent on sets of columns.
pub(super) const MAX_LENGTH: usize = 2 * MAX_STEP * MAX_SIDE;

/// Rows and what is known of them. Columns count from 0.
pub(super) struct Spaces<'a, 't> {
    pub sheet: &'a Sheet<'t>,
    pub rows: Rows,
    pub facts: &'a Facts,
    /// Only a line break ends a row, so an editor may have trimmed or indented it.
    pub may_be_trimmed: bool,
    /// The column after the tabs that indent the rows.
    pub margin: usize,
    /// The first and the last column that hold a mark. With no marks, both are the margin.
    pub first: usize,
    pub last: usize,
    /// The longest row, or ruled line if the rows may have been trimmed.
    pub length: usize,
    /// Every row has that length.
    pub is_even: bool,
    pub ruling: Option<Ruling>,
}

/// Where the ruled lines among the rows start, and how far they reach.
#[derive(Clone, Copy)]
pub(super) struct Ruling {
    pub indent: usize,
    pub end: usize,
    /// They are broken by spaces, as in `-  -`.
    pub has_gaps: bool,
}

impl Ruling {
    #[inline(never)]
    fn of(sheet: &Sheet<'_>, rows: Rows) -> Option<Self> {
        let facts = sheet.measure_ruling(rows);
        (facts.visible.most() > 0).then_some(Self {
            indent: facts.indent.least(),
            end: facts.end.most(),
            has_gaps: !facts.are_solid(),
        })
    }
}

impl<'a, 't> Spaces<'a, 't> {
    pub(super) fn new(sheet: &'a Sheet<'t>, rows: Rows, facts: &'a Facts) -> Self {
        let may_be_trimmed = sheet.may_be_trimmed();
        let ruling = Ruling::of(sheet, rows).filter(|_| may_be_trimmed);
        let ruled =
            ruling.map_or(0, |ruling| if facts.is_padded { ruling.indent + 1 } else { ruling.end });
        // `␣␣`, `X␣␣` and `␣␣` between `-----`: the ruling leaves room for the cell that makes a square.
        let is_ruled_square = facts.length.most() == facts.count
            && ruling.is_some_and(|ruling| ruling.end >= facts.count);
        // `XOX`, `XOO` and `OXX␣`
        let has_stray_space = may_be_trimmed
            && !is_ruled_square
            && facts.length.usual() == facts.length.least()
            && facts.end.most() <= facts.length.least();
        let longest = if has_stray_space { facts.length.least() } else { facts.length.most() };
        let (margin, length) = (facts.margin.least(), longest.max(ruled));
        let (first, last) =
            (facts.indent.least().max(margin), facts.end.most().max(margin + 1) - 1);
        let is_even = facts.length.least() == length;
        Self { sheet, rows, facts, may_be_trimmed, margin, first, last, length, is_even, ruling }
    }
}
