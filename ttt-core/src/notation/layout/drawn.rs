//! Text with bars: ASCII art, box drawing and Markdown.

use super::cut::Cut;
use super::delimited::offer_with_empty_marks;
use super::doubtful::Doubtful::{self, Always, Never};
use super::facts::Facts;
use super::facts::Flag::*;
use super::facts::Measure::*;
use super::frame::Sides;
use super::offer::Offer;
use super::rows::Pattern;
use super::rows::Rows;
use super::rows::kind::{CELLS, DASHES, RULING, UNDERLINED, UNFILLED};
use super::sheet::Sheet;
use super::{plain, ruling};
use crate::error::{Doubt, Mistake};
use crate::notation::scan::Symbol::{Bar, Joint};

#[inline(never)]
pub(super) fn offer(sheet: &mut Sheet<'_>, offer: &mut Offer<'_>) -> Result<(), Mistake> {
    sheet.separator = Some(Bar);
    sheet.classify(&|line, _| if is_plainly_ruling(line) { RULING } else { CELLS });
    let lines = sheet.body()?;
    let mut one_column = Never;
    if let Some(bars) = SideBars::of(sheet, lines) {
        (sheet.has_side_bars, sheet.doubtful) =
            (true, Always(Doubt::Padding).unless(!bars.is_boxed_column));
        let offered = plain::offer(sheet, offer);
        (sheet.has_side_bars, sheet.doubtful) = (false, Never);
        let Some(doubtful) = bars.one_column else { return offered };
        one_column = doubtful;
    }
    offer_table(sheet, lines, one_column, offer);
    Ok(())
}

/// Offers the layouts in which bars separate the cells.
#[inline(never)]
fn offer_table(sheet: &mut Sheet<'_>, lines: Rows, one_column: Doubtful, offer: &mut Offer<'_>) {
    sheet.separator = Some(Bar);
    sheet.classify(&|line, _| kind_of(line));
    ruling::mark_fillers(&mut sheet.kinds[lines.range()]);
    for &rows in ruling::readings(sheet, lines).iter().flatten() {
        let ruling = sheet.measure(rows.ruling());
        let has_blank_header = ruling.count == 1
            && rows.range().len() > 2
            && sheet.kinds[rows.range().start] & UNFILLED != 0
            && sheet.kind(rows, rows.range().start + 1) == RULING;
        if has_blank_header {
            let guess = Always(Doubt::BlankHeader).unless(sheet.measure(rows).any(ShowsEmpty));
            let rows = Rows { start: rows.start + 1, pattern: Pattern::Top, ..rows };
            offer_columns(sheet, rows.doubted(guess), &ruling, one_column, offer);
        }
        offer_columns(sheet, rows, &ruling, one_column, offer);
    }
}

/// Bars that stand only at the sides of a board, around plain rows.
///
/// With one symbol to a line, they may also border the middle column of three, or the only one.
struct SideBars {
    /// The doubt about a single column, if the bars could border one.
    one_column: Option<Doubtful>,
    /// Jointed lines between the rows draw a box around each cell of such a column.
    is_boxed_column: bool,
}

impl SideBars {
    #[inline(never)]
    fn of(sheet: &mut Sheet<'_>, lines: Rows) -> Option<Self> {
        let rows = sheet.measure(lines.of_kinds(CELLS));
        let length = rows.most(InnerField);
        let has_two_bars = rows.least(Fields) == 3 && rows.most(Fields) == 3;
        if !has_two_bars
            || rows.least(BlankLeft) == 0
            || rows.least(BlankRight) == 0
            || length < 2
            || has_inner_joints(sheet, lines)
        {
            return None;
        }
        sheet.has_side_bars = true;
        let inside = sheet.measure(lines.of_kinds(CELLS));
        let column = inside.least(Indent);
        let is_centred = inside.most(Visible) == 0
            || (inside.most(End) == column + 1 && (length == 2 || 2 * column + 1 == length));
        let is_column = is_centred && (length == 2 || length % 2 == 1);
        let inner_lines = Rows { start: lines.start + 1, end: lines.end - 1, ..lines };
        let is_boxed_column =
            is_column && sheet.measure(inner_lines.of_kinds(RULING)).symbols.has(Joint);
        let may_be_fields = is_boxed_column || (is_column && !inside.symbols.shows_empty_cells());
        let doubtful = Always(Doubt::Padding).unless(is_boxed_column && length <= 3);
        Some(Self { one_column: may_be_fields.then_some(doubtful), is_boxed_column })
    }
}

/// Whether the ruling has joints, and no frame that they could belong to: `---+---+---`.
fn has_inner_joints(sheet: &Sheet<'_>, lines: Rows) -> bool {
    let ruling = sheet.measure(lines.of_kinds(RULING));
    ruling.most(Segments) > 1 && !ruling.any(StartsWithJoint)
}

/// Whether a line cannot be a row between bars.
fn is_plainly_ruling(line: &Facts) -> bool {
    line.symbols.is_drawing() && (!line.symbols.has(Bar) || line.symbols.has_rule())
}

fn kind_of(line: &Facts) -> u8 {
    let is_dashed = line.symbols.is_drawing() && !line.any(HasUnderscore);
    let unfilled = if line.any(Filled) { 0 } else { UNFILLED };
    match is_dashed {
        _ if is_plainly_ruling(line) => RULING,
        _ if line.any(Underlined) => UNDERLINED | unfilled,
        true if line.any(Crowded) => RULING,
        true if !line.any(BlankInner) => DASHES,
        _ => CELLS | unfilled,
    }
}

/// Offers the ways to tell a frame from empty outer columns.
fn offer_columns(
    sheet: &Sheet<'_>,
    rows: Rows,
    ruling: &Facts,
    one_column: Doubtful,
    offer: &mut Offer<'_>,
) {
    let facts = sheet.measure(rows);
    let (fields, is_framed) =
        (facts.most(Fields), facts.least(BlankLeft) > 0 && facts.least(BlankRight) > 0);
    let least_doubled = if facts.most(InnerField) > 1 { 5 } else { 7 };
    if is_framed && !facts.any(Undoubled) && fields % 2 == 1 && fields >= least_doubled {
        return offer.add(
            sheet,
            rows,
            Cut::Fields { separator: Bar, left: 1, right: 1, step: 2 },
            Never,
        );
    }
    if facts.any(ShowsEmpty) {
        return offer_with_empty_marks(sheet, rows, Bar, offer);
    }
    let doubts = Sides::of(sheet, &facts, ruling).doubts();
    let both = doubts.both.map(|both| both.and(one_column));
    for (sides, doubtful) in [doubts.neither, doubts.left, doubts.right, both].iter().enumerate() {
        if let Some(doubtful) = *doubtful {
            offer.add(sheet, rows, Cut::fields(Bar, sides % 2, sides / 2), doubtful);
        }
    }
}
