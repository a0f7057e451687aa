//! Lines of dashes, such as `---` or `-|-|-`, which may be ruling or rows of empty cells.

use super::doubtful::Doubtful::{self, Always, Never, Unless3x3, UnlessSquare};
use super::rows::{Kind, Pattern, Rows};
use super::sheet::Sheet;
use crate::error::Doubt;
use crate::notation::scan::Symbol;

const PATTERNS: [Pattern; 6] = [
    Pattern::Below,
    Pattern::Above,
    Pattern::Around,
    Pattern::Header,
    Pattern::Top,
    Pattern::Bottom,
];

const GUESS: Doubtful = Always(Doubt::Dashes);
const IF_SQUARE: Doubtful = UnlessSquare(Doubt::Dashes);
const IF_3X3: Doubtful = Unless3x3(Doubt::Dashes);

/// Visits a reading for each pattern in which the dashes could be ruling. It gives the reading in
/// which they are cells.
pub(super) fn readings(sheet: &Sheet<'_>, lines: Rows, visit: &mut dyn FnMut(Rows)) -> Rows {
    let dashes = Dashes::of(sheet, lines);
    let (mut as_cells, mut is_regular) = (IF_SQUARE.unless(!dashes.has_other_empties), false);
    for pattern in PATTERNS.into_iter().filter(|&pattern| dashes.may_be_ruling(pattern)) {
        let (as_ruling, cast_on_cells) = dashes.doubts(pattern);
        (as_cells, is_regular) = (as_cells.and(cast_on_cells), true);
        visit(Rows { pattern, ..lines }.doubted(as_ruling));
    }
    if dashes.has_other_empties && !is_regular {
        visit(Rows { pattern: Pattern::Anywhere, ..lines }.doubted(GUESS));
    }
    lines.doubted(as_cells)
}

/// The lines of dashes, and what the rows with marks say about them.
struct Dashes<'a> {
    sheet: &'a Sheet<'a>,
    lines: Rows,
    /// The rows have the same dash for an empty cell: `X--`.
    has_dashed_rows: bool,
    /// The rows have a dot or a space for an empty cell, so the dashes are unlikely to be cells too.
    has_other_empties: bool,
    /// The user has named the dash as a mark.
    is_declared: bool,
    /// Whether the lines of dashes are as long as some row, if they are all alike.
    are_as_long_as_rows: Option<bool>,
    /// They are as in `---`, with no bar or space.
    are_solid: bool,
    rows_start_with_bar: bool,
}

impl<'a> Dashes<'a> {
    #[inline(never)]
    fn of(sheet: &'a Sheet<'a>, lines: Rows) -> Self {
        let marked = sheet.measure_kind(lines, Kind::Cells);
        let dashes = sheet.measure_kind(lines, Kind::Dashes);
        let has_dashed_rows =
            marked.symbols.has(Symbol::Dash) && marked.has_underscore == dashes.has_underscore;
        let has_blank_cells =
            marked.visible.most() > 0 && marked.visible.least() < dashes.visible.least();
        let are_alike = dashes.end.is_same() || (dashes.visible.is_same() && dashes.step.is_same());
        let is_as_long = (marked.end.least()..=marked.end.most()).contains(&dashes.end.most());
        Self {
            sheet,
            lines,
            has_dashed_rows,
            has_other_empties: !has_dashed_rows
                && (marked.symbols.shows_empty_cells() || has_blank_cells),
            is_declared: dashes.symbols.has(Symbol::Dash)
                && sheet.scan.text.source.alphabet.marks.is_some(),
            are_as_long_as_rows: are_alike.then_some(marked.count == 0 || is_as_long),
            are_solid: dashes.are_solid() && sheet.separator.is_none() && sheet.may_be_trimmed(),
            rows_start_with_bar: marked.jointed == marked.count,
        }
    }

    /// The kinds of the lines that a pattern takes for ruling, or of those that it leaves.
    fn kinds(&self, pattern: Pattern, is_ruled: bool) -> impl Iterator<Item = Kind> {
        let is_wanted = move |&index: &usize| pattern.has(self.lines, index) == is_ruled;
        self.lines.range().filter(is_wanted).map(|index| self.sheet.lines[index].kind())
    }

    /// Whether some dashes are still empty cells, as in the third line of `X..`, `---`, `---`.
    fn keeps_dashes(&self, pattern: Pattern) -> bool {
        self.has_dashed_rows || self.kinds(pattern, false).any(|kind| kind == Kind::Dashes)
    }

    /// A Markdown table's delimiter row, which is its first line once the labels above it are off.
    fn is_delimiter_row(&self, pattern: Pattern) -> bool {
        pattern == if self.sheet.all.start > 0 { Pattern::Top } else { Pattern::Header }
    }

    /// Whether the ruled lines stand just where the pattern has them, and some printer does that.
    #[inline(never)]
    fn may_be_ruling(&self, pattern: Pattern) -> bool {
        let keeps_dashes = self.keeps_dashes(pattern);
        let is_printed = match pattern {
            _ if self.is_delimiter_row(pattern) && self.sheet.separator.is_some() => {
                !self.has_dashed_rows || self.rows_start_with_bar
            }
            Pattern::Below | Pattern::Above | Pattern::Around => self.lines.range().len() > 2,
            Pattern::Bottom if self.are_solid => !keeps_dashes,
            Pattern::Top | Pattern::Bottom => self.has_other_empties && !keeps_dashes,
            _ => false,
        };
        // A frame may have a line of each kind: ` ___` above the board and `|___|` below it.
        let may_mix = !keeps_dashes && (self.has_other_empties || pattern == Pattern::Around);
        let is_ruled = |kind| kind == Kind::Dashes || (may_mix && kind == Kind::Ruling);
        is_printed
            && !(keeps_dashes && self.has_other_empties)
            && self.kinds(pattern, true).any(|kind| kind == Kind::Dashes)
            && self.kinds(pattern, true).all(is_ruled)
            && self.kinds(pattern, false).all(|kind| kind != Kind::Ruling)
    }

    /// How doubtful it is to read the dashes as ruling in this pattern, and how doubtful to read them
    /// as empty cells when that pattern fits.
    #[inline(never)]
    fn doubts(&self, pattern: Pattern) -> (Doubtful, Doubtful) {
        let (keeps_dashes, has_bars) = (self.keeps_dashes(pattern), self.sheet.separator.is_some());
        let is_like_rows = self.are_as_long_as_rows.unwrap_or(!self.is_delimiter_row(pattern));
        let height = self.kinds(pattern, false).count();
        if (keeps_dashes || self.is_declared) && is_like_rows {
            // `X--`, `---`, `-O-`
            (GUESS, GUESS.unless(pattern != Pattern::Top))
        } else if keeps_dashes {
            // `|X|-|` above `|---|---|`
            (IF_SQUARE, IF_3X3)
        } else if self.has_other_empties && height > 1 {
            // `X..`, `---`, `.O.`
            (Never, if has_bars { GUESS } else { IF_3X3 })
        } else if pattern != Pattern::Bottom {
            // `XOX`, `---`, `OXO`: the rows are full, so only a plain size speaks for either.
            (IF_SQUARE, IF_SQUARE.unless(height <= 2 && !has_bars))
        } else {
            // `XOX`, `OXO`, `---`
            (GUESS, Never)
        }
    }
}
