//! Text with bars: ASCII art, box drawing and Markdown.

use super::cut::Cut;
use super::delimited::offer_with_empty_marks;
use super::doubtful::Doubtful::{self, Always, Never};
use super::facts::Facts;
use super::frame::Sides;
use super::offer::{Layout, Offer};
use super::rows::{Fill, Kind, Line, Pattern, Rows};
use super::sheet::Sheet;
use super::{plain, ruling};
use crate::error::{Doubt, Mistake};
use crate::notation::scan::Symbol::{Bar, Joint};

pub(super) fn offer(sheet: &Sheet<'_>, offer: Offer<'_>) -> Result<(), Mistake> {
    let sheet = &Sheet { separator: Some(Bar), ..*sheet };
    let (body, side_bars) = SideBars::find(sheet)?;
    let mut one_column = Never;
    if let Some(bars) = side_bars {
        let guess = Always(Doubt::Padding).unless(!bars.is_boxed_column);
        let inside = &Sheet { has_side_bars: true, separator: None, ..*sheet };
        let offered = plain::offer(inside, &mut |layout| {
            offer(Layout { doubtful: layout.doubtful.and(guess), ..layout })
        });
        let Some(doubtful) = bars.one_column else { return offered };
        one_column = doubtful;
    }
    offer_table(sheet, body, one_column, offer);
    Ok(())
}

/// Offers the layouts in which bars separate the cells.
fn offer_table(sheet: &Sheet<'_>, body: Rows, one_column: Doubtful, offer: Offer<'_>) {
    let mut lines = sheet.classify(&|line, _| line_of(line));
    ruling::mark_fillers(&mut lines[body.range()]);
    let sheet = &Sheet { lines: &lines, ..*sheet };
    ruling::readings(sheet, body, &mut |rows| {
        let ruling = sheet.measure_ruling(rows);
        let has_blank_header = ruling.count == 1
            && rows.range().len() > 2
            && lines[rows.start].fill != Fill::Filled
            && sheet.line(rows, rows.start + 1).kind == Kind::Ruling;
        if has_blank_header {
            let guess = Always(Doubt::BlankHeader).unless(sheet.measure(rows).shows_empty);
            let rows = Rows { start: rows.start + 1, pattern: Pattern::Top, ..rows };
            offer_columns(sheet, rows.doubted(guess), &ruling, one_column, offer);
        }
        offer_columns(sheet, rows, &ruling, one_column, offer);
    });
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
    fn find(sheet: &Sheet<'_>) -> Result<(Rows, Option<Self>), Mistake> {
        let kind_of =
            |line: &Facts| if is_plainly_ruling(line) { Kind::Ruling } else { Kind::Cells };
        let sheet = &Sheet { lines: &sheet.classify(&|line, _| Line::of(kind_of(line))), ..*sheet };
        sheet.body().map(|body| (body, Self::of(sheet, body)))
    }

    fn of(sheet: &Sheet<'_>, lines: Rows) -> Option<Self> {
        let rows = sheet.measure_kind(lines, Kind::Cells);
        let length = rows.inner_field.most;
        let has_two_bars = rows.fields.least == 3 && rows.fields.most == 3;
        if !has_two_bars
            || rows.blank_left.least == 0
            || rows.blank_right.least == 0
            || length < 2
            || has_inner_joints(sheet, lines)
        {
            return None;
        }
        let sheet = &Sheet { has_side_bars: true, ..*sheet };
        let inside = sheet.measure_kind(lines, Kind::Cells);
        let column = inside.indent.least;
        let is_centred = inside.visible.most == 0
            || (inside.end.most == column + 1 && (length == 2 || 2 * column + 1 == length));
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
    ruling.segments.most > 1 && ruling.jointed == 0
}

/// Whether a line cannot be a row between bars.
fn is_plainly_ruling(line: &Facts) -> bool {
    line.symbols.is_drawing() && (!line.symbols.has(Bar) || line.symbols.has_rule())
}

fn line_of(line: &Facts) -> Line {
    let is_dashed = line.symbols.is_drawing() && !line.has_underscore;
    match is_dashed {
        _ if is_plainly_ruling(line) => Line::of(Kind::Ruling),
        _ if line.is_underlined => Line { kind: Kind::Underlined, fill: line.fill() },
        true if line.is_crowded => Line::of(Kind::Ruling),
        true if !line.has_blank_inner => Line::of(Kind::Dashes),
        _ => Line { kind: Kind::Cells, fill: line.fill() },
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
    let (fields, is_framed) =
        (facts.fields.most, facts.blank_left.least > 0 && facts.blank_right.least > 0);
    let least_doubled = if facts.inner_field.most > 1 { 5 } else { 7 };
    if is_framed && !facts.is_undoubled && fields % 2 == 1 && fields >= least_doubled {
        return offer(sheet.layout(
            rows,
            Cut::Fields { separator: Bar, left: 1, right: 1, step: 2 },
            Never,
        ));
    }
    if facts.shows_empty {
        return offer_with_empty_marks(sheet, rows, Bar, offer);
    }
    let doubts = Sides::of(sheet, &facts, ruling).doubts();
    let both = doubts.both.map(|both| both.and(one_column));
    for (sides, doubtful) in [doubts.neither, doubts.left, doubts.right, both].iter().enumerate() {
        if let Some(doubtful) = *doubtful {
            offer(sheet.layout(rows, Cut::fields(Bar, sides % 2, sides / 2), doubtful));
        }
    }
}
