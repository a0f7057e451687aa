//! The blank lines at the top and the bottom of a text whose empty cells are blank too. Each may
//! be an empty row, a margin, or the line of a string literal's opening or closing quote.

use super::doubtful::Doubtful::{Always, Never, Unless3x3, UnlessSquare};
use super::facts::Facts;
use super::rows::{Edge, Kind, Line, Rows};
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
    let is_filled = |line: &Line| line.kind != Kind::Empty;
    let may_open = !is_filled(lines.first()?);
    // A closing quote stands after indentation, with no line break after it.
    let may_close = matches!(lines, [_, .., Line { kind: Kind::Blank, .. }])
        && !matches!(sheet.scan.text.bytes(), [.., b'\n' | b'\r']);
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

/// The rows with the doubt that their edges leave, or `None` if the edges do not fit them.
///
/// Rows are even if they are equally long, and full if each ends in a mark.
pub(super) fn doubted(
    sheet: &Sheet<'_>,
    rows: Rows,
    facts: &Facts,
    is_even: bool,
    is_full: bool,
) -> Option<Rows> {
    let is_ruled_at = |index| sheet.line(rows, index).kind == Kind::Ruling;
    let (guess, opening) = (Always(Doubt::BlankLines), Doubt::OpeningBreak);
    // An editor that had trimmed the empty lines would have trimmed the rows too.
    let is_untrimmed = is_even && facts.is_padded;
    let margin = (is_untrimmed || is_full || sheet.options.height.is_some())
        .then_some(guess.unless(is_untrimmed));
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
        (_, Edge::Row) => Never,
        (_, Edge::Kept) if is_even => Never,
        (Edge::Row, Edge::Kept) => Unless3x3(Doubt::BlankLines),
        (Edge::Quote, Edge::Quote) => {
            let last = sheet.first(Rows { start: rows.end, ..sheet.all });
            guess.unless(!is_even || last.count() != facts.length.most)
        }
        (_, Edge::Margin) => margin?,
        _ => guess,
    };
    Some(rows.doubted(top.and(bottom)))
}
