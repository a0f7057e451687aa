//! Text with bars: ASCII art, box drawing and Markdown.

use super::cut::Cut;
use super::delimited::offer_with_empty_marks;
use super::doubtful::Doubtful::{self, Always, Never, UnlessSquare};
use super::facts::Facts;
use super::frame::Frames;
use super::offer::Offer;
use super::rows::{Fill, Kind, LineClass, Pattern, Rows};
use super::sheet::Sheet;
use super::{frame, plain, ruling};
use crate::error::{Doubt, Mistake};
use crate::notation::scan::Symbol::{Bar, Joint};

#[inline(never)]
pub(super) fn offer(sheet: &Sheet<'_>, offer: Offer<'_>) -> Result<(), Mistake> {
    let sheet = &Sheet { separator: Some(Bar), ..*sheet };
    let (body, side_bars) = SideBars::find(sheet)?;
    let mut one_column = Never;
    if let Some(bars) = side_bars {
        let doubtful = sheet.doubtful.and(Always(Doubt::Padding).unless(!bars.is_boxed_column));
        let inside = &Sheet { has_side_bars: true, separator: None, doubtful, ..*sheet };
        let offered = plain::offer(inside, offer);
        let Some(doubtful) = bars.one_column else { return offered };
        one_column = doubtful;
    }
    offer_table(sheet, body, one_column, offer);
    Ok(())
}

/// Offers the layouts in which bars separate the cells.
#[inline(never)]
fn offer_table(sheet: &Sheet<'_>, body: Rows, one_column: Doubtful, offer: Offer<'_>) {
    let mut lines = sheet.classify(&|line, _| line_of(line));
    ruling::mark_fillers(&mut lines[body.range()]);
    let sheet = &Sheet { lines: &lines, ..*sheet };
    ruling::readings(sheet, body, &mut |rows| {
        let ruling = sheet.measure_ruling(rows);
        let rows = rows.doubted(UnlessSquare(Doubt::LongDashes).unless(!may_hold_a_row(&ruling)));
        let has_blank_header = ruling.count == 1
            && rows.range().len() > 2
            && lines[rows.start].fill() != Fill::Filled
            && sheet.line(rows, rows.start + 1).kind() == Kind::Ruling;
        if has_blank_header {
            let guess = Always(Doubt::BlankHeader).unless(shows_empty_cells(sheet, rows));
            let rows = Rows { start: rows.start + 1, pattern: Pattern::Top, ..rows };
            offer_columns(sheet, rows.doubted(guess), &ruling, one_column, offer);
        }
        offer_columns(sheet, rows, &ruling, one_column, offer);
    });
}

#[inline(never)]
fn shows_empty_cells(sheet: &Sheet<'_>, rows: Rows) -> bool {
    sheet.measure(rows).shows_empty
}

/// `|--|--|` below `|---|---|` may be empty cells, since a printer's ruled lines are all alike.
fn may_hold_a_row(ruling: &Facts) -> bool {
    let has_only_dashes = !ruling.symbols.has_rule() && !ruling.has_underscore;
    has_only_dashes
        && ruling.fields.least() > 1
        && ruling.fields.is_same()
        && !ruling.visible.is_same()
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
    /// The lines of the board, and the bars if they stand so.
    #[inline(never)]
    fn find(sheet: &Sheet<'_>) -> Result<(Rows, Option<Self>), Mistake> {
        let kind_of =
            |line: &Facts| if is_plainly_ruling(line) { Kind::Ruling } else { Kind::Cells };
        let sheet =
            &Sheet { lines: &sheet.classify(&|line, _| LineClass::of(kind_of(line))), ..*sheet };
        sheet.body().map(|body| (body, Self::of(sheet, body)))
    }

    fn of(sheet: &Sheet<'_>, lines: Rows) -> Option<Self> {
        let rows = sheet.measure_kind(lines, Kind::Cells);
        let length = rows.inner_field.most();
        let has_two_bars = rows.fields.least() == 3 && rows.fields.most() == 3;
        if !has_two_bars
            || rows.blank_left.least() == 0
            || rows.blank_right.least() == 0
            || length < 2
            || has_inner_joints(sheet, lines)
        {
            return None;
        }
        let sheet = &Sheet { has_side_bars: true, ..*sheet };
        let inside = sheet.measure_kind(lines, Kind::Cells);
        let column = inside.indent.least();
        let is_centred = inside.visible.most() == 0
            || (inside.end.most() == column + 1 && (length == 2 || 2 * column + 1 == length));
        let is_column = is_centred && (length == 2 || length % 2 == 1);
        let inner_lines = Rows { start: lines.start + 1, end: lines.end - 1, ..lines };
        let is_boxed_column =
            is_column && sheet.measure_kind(inner_lines, Kind::Ruling).symbols.has(Joint);
        let may_be_fields = is_boxed_column || (is_column && !inside.symbols.shows_empty_cells());
        let doubtful = Always(Doubt::Padding).unless(is_boxed_column && length <= 3);
        Some(Self { one_column: may_be_fields.then_some(doubtful), is_boxed_column })
    }
}

/// Whether the ruling has joints, and no frame that they could belong to: `---+---+---`.
fn has_inner_joints(sheet: &Sheet<'_>, lines: Rows) -> bool {
    let ruling = sheet.measure_kind(lines, Kind::Ruling);
    ruling.segments.most() > 1 && ruling.jointed == 0
}

/// Whether a line cannot be a row between bars.
fn is_plainly_ruling(line: &Facts) -> bool {
    line.symbols.is_drawing() && (!line.symbols.has(Bar) || line.symbols.has_rule())
}

fn line_of(line: &Facts) -> LineClass {
    let is_dashed = line.symbols.is_drawing() && !line.has_underscore;
    match is_dashed {
        _ if is_plainly_ruling(line) => LineClass::of(Kind::Ruling),
        _ if line.is_underlined => LineClass::new(Kind::Underlined, line.fill()),
        true if line.is_crowded => LineClass::of(Kind::Ruling),
        true if !line.has_blank_inner => LineClass::of(Kind::Dashes),
        _ => LineClass::new(Kind::Cells, line.fill()),
    }
}

/// Offers the ways to tell a frame from empty outer columns.
fn offer_columns(
    sheet: &Sheet<'_>,
    rows: Rows,
    ruling: &Facts,
    one_column: Doubtful,
    offer: Offer<'_>,
) {
    let facts = sheet.measure(rows);
    if has_boxed_cells(&facts) {
        let cut = Cut::Fields { separator: Bar, left: 1, right: 1, step: 2 };
        return offer(sheet.layout(rows, cut, Never));
    }
    let is_doubled = may_have_doubled_bars(&facts);
    let doubtful = UnlessSquare(Doubt::DoubledBars).unless(!is_doubled).and(sheet.doubtful);
    let sheet = &Sheet { doubtful, ..*sheet };
    if facts.shows_empty {
        return offer_with_empty_marks(sheet, rows, Bar, offer);
    }
    let Frames { neither, left, right, both } = frame::frames(sheet, &facts, ruling);
    let both = both.map(|both| both.and(one_column));
    for (left, right, doubtful) in [(0, 0, neither), (1, 0, left), (0, 1, right), (1, 1, both)] {
        if let Some(doubtful) = doubtful {
            let doubtful = if is_doubled { doubtful.about(Doubt::DoubledBars) } else { doubtful };
            offer(sheet.layout(rows, Cut::fields(Bar, left, right), doubtful));
        }
    }
}

/// `| X || O |` or `|X||O||X|`, where each cell has two bars of its own.
fn has_boxed_cells(rows: &Facts) -> bool {
    let is_framed = rows.blank_left.least() > 0 && rows.blank_right.least() > 0;
    let least_fields = if rows.inner_field.most() > 1 { 5 } else { 7 };
    is_framed
        && !rows.is_undoubled
        && rows.fields.most() % 2 == 1
        && rows.fields.most() >= least_fields
}

/// `X||.||O`, or `X||||` in three rows, where empty cells print nothing.
fn may_have_doubled_bars(rows: &Facts) -> bool {
    let (bars, runs) = (rows.fields.most().saturating_sub(1), rows.separators);
    let halves_to_a_square = (bars / 2).abs_diff(rows.count) == 1;
    bars >= 4 && bars % 2 == 0 && runs.least() >= 2 && (runs.most() == 2 || halves_to_a_square)
}
