//! The blank lines at the top and the bottom of a text whose empty cells are blank too. Each may
//! be an empty row, a margin, or the line of a string literal's opening or closing quote.

use super::doubtful::Doubtful::{Always, Never, Unless3x3, UnlessSquare};
use super::facts::{Facts, INDENT};
use super::rows::{Edge, Kind, LineClass, Rows};
use super::sheet::Sheet;
use crate::error::Doubt;

/// Each range of lines that could be the board, by what its top and its bottom are taken for.
pub(super) fn choices(sheet: &Sheet<'_>) -> impl Iterator<Item = Rows> {
    const EDGES: [Edge; 4] = [Edge::Quote, Edge::Row, Edge::Kept, Edge::Margin];
    (0..16).filter_map(|pair| rows(sheet, EDGES[pair / 4], EDGES[pair % 4]))
}

/// The lines that these edges leave, if the text can have them.
fn rows(sheet: &Sheet<'_>, top: Edge, bottom: Edge) -> Option<Rows> {
    let (lines, count) = (&sheet.lines[..sheet.scan.count], sheet.scan.count);
    let is_filled = |line: &LineClass| line.kind() != Kind::Empty;
    let may_open = !is_filled(lines.first()?);
    // A closing quote stands after indentation, with no line break after it.
    let may_close = matches!(lines, [_, .., last] if last.kind() == Kind::Blank)
        && sheet.scan.lines.last()?.end == sheet.scan.text.end;
    let start = match (top, may_open) {
        (Edge::Row, false) | (Edge::Kept, true) => 0,
        (Edge::Quote, true) => 1,
        (Edge::Margin, _) => lines.iter().position(is_filled).filter(|&start| start > 1)?,
        _ => return None,
    };
    let end = match (bottom, may_close) {
        (Edge::Row, false) | (Edge::Kept, true) => count,
        (Edge::Quote, true) => count - 1,
        (Edge::Margin, _) => lines.iter().rposition(is_filled).filter(|last| last + 1 < count)? + 1,
        _ => return None,
    };
    (start < end).then_some(Rows { start, end, top, bottom, ..sheet.all })
}

/// The lines beside column labels, if some are blank and yet may be rows. Such a line reaches as
/// far as the labels do, or is empty in a text that may have been trimmed.
pub(super) fn under_labels(sheet: &Sheet<'_>) -> Option<Rows> {
    let labels = sheet.labels.header.filter(|_| !sheet.labels.are_beside_rows())?.line;
    let (all, is_padded) = (sheet.all, sheet.measure(sheet.all).is_padded);
    let may_be_a_row = |&start: &usize| match sheet.lines[start].kind() {
        Kind::Empty => start > 0 && !is_padded,
        Kind::Blank => {
            sheet.first(Rows { start, ..all }).count() >= labels.trim().end - labels.start
        }
        _ => true,
    };
    let (start, last) = (all.range().find(may_be_a_row)?, all.range().rfind(may_be_a_row)?);
    let rows = Rows { start, end: last + 1, ..all };
    let guess = Always(Doubt::BlankLines).unless(sheet.measure(rows).length.least() > 0);
    // A table that has a line of spaces above its labels may have one below its rows too.
    let has_margins = sheet.lines[..all.start].contains(&LineClass::of(Kind::Blank))
        && sheet.lines[last].is_blank();
    let guess = guess.and(UnlessSquare(Doubt::BlankLines).unless(!has_margins));
    rows.range().any(|index| sheet.lines[index].is_blank()).then_some(rows.doubted(guess))
}

/// The rows with the doubt that their edges leave, or `None` if the edges do not fit them.
///
/// `is_even` says that the rows are equally long, and `is_full` that each ends in a mark.
#[inline(never)]
pub(super) fn doubted(
    sheet: &Sheet<'_>,
    rows: Rows,
    facts: &Facts,
    is_even: bool,
    is_full: bool,
) -> Option<Rows> {
    let is_ruled_at = |index| sheet.line(rows, index).kind() == Kind::Ruling;
    let (guess, opening) = (Always(Doubt::BlankLines), Doubt::OpeningBreak);
    // Rows that still end in spaces were not trimmed, so an empty line is no trimmed row.
    let is_untrimmed = is_even && facts.is_padded;
    let cells = if sheet.separator.is_some() { facts.fields } else { facts.visible };
    let is_upright = facts.count >= cells.most();
    // A file may end in a stray line, but in an indented string that is likely a trimmed row.
    let is_in_string = rows.start > 0 && facts.indent.least() >= INDENT;
    let margin = if is_untrimmed || (is_full && is_upright && !is_in_string) {
        Some(Never)
    } else if is_full || sheet.options.height.is_some() {
        Some(guess)
    } else if is_in_string || sheet.options.width.is_some() || facts.count < 3 {
        None
    } else if is_even {
        Some(UnlessSquare(Doubt::BlankLines))
    } else {
        (facts.length.least() > 0).then_some(Unless3x3(Doubt::BlankLines))
    };
    // An empty line below `---`, `X`, `---`
    let is_outside_box = rows.range().len() > 2
        && is_ruled_at(rows.start)
        && is_ruled_at(rows.end - 2)
        && sheet.lines[rows.end - 1].kind() == Kind::Empty;
    let top = match rows.top {
        Edge::Row => Never,
        Edge::Kept if facts.count < rows.range().len() => Always(opening),
        Edge::Kept => UnlessSquare(opening),
        Edge::Quote if is_ruled_at(rows.start) && !(is_even && is_ruled_at(rows.end - 1)) => {
            Always(opening)
        }
        Edge::Quote if is_even => Never,
        Edge::Quote if sheet.options.width.is_some() => UnlessSquare(opening),
        // A larger board may be a trimmed one, with an empty first row and last column.
        Edge::Quote => Unless3x3(opening),
        Edge::Margin => margin?,
    };
    let bottom = match (rows.top, rows.bottom) {
        (_, Edge::Row) => Unless3x3(Doubt::BlankLines).unless(!is_outside_box),
        (_, Edge::Kept) if is_even => Never,
        (Edge::Row, Edge::Kept) => Unless3x3(Doubt::BlankLines),
        (Edge::Quote, Edge::Quote) => {
            let last = sheet.first(Rows { start: rows.end, ..sheet.all });
            guess.unless(!is_even || last.count() != facts.length.most())
        }
        (_, Edge::Margin) => margin?,
        _ => guess,
    };
    Some(rows.doubted(top.and(bottom)))
}
