//! The blank lines at the top and the bottom of a text whose empty cells are blank too. Each may
//! be an empty row, a margin, or the line of a string literal's opening or closing quote.

use super::doubtful::Doubtful::{Always, Never, Unless3x3, UnlessSquare};
use super::facts::Facts;
use super::facts::Flag::*;
use super::facts::Measure::*;
use super::rows::kind::{BLANK, EMPTY, RULING};
use super::rows::{Edge, Rows};
use super::sheet::Sheet;
use crate::error::Doubt;

const EDGES: [Edge; 4] = [Edge::Quote, Edge::Row, Edge::Kept, Edge::Margin];

/// Each range of lines that could be the board, by what its top and its bottom are taken for.
pub(super) fn choices(sheet: &Sheet<'_>) -> impl Iterator<Item = Rows> {
    (0..16).filter_map(|pair| rows(sheet, (EDGES[pair / 4], EDGES[pair % 4])))
}

/// The lines that these edges leave, if the text can have them.
fn rows(sheet: &Sheet<'_>, edges: (Edge, Edge)) -> Option<Rows> {
    let (kinds, text) = (&sheet.kinds[..sheet.scan.count], sheet.scan.text.bytes());
    let may_open = kinds.first()? & EMPTY != 0;
    let may_close = matches!(kinds, [_, .., BLANK]) && !matches!(text, [.., b'\n' | b'\r']);
    let start = match edges.0 {
        Edge::Row if !may_open => 0,
        Edge::Kept if may_open => 0,
        Edge::Quote if may_open => 1,
        Edge::Margin => {
            kinds.iter().position(|kind| kind & EMPTY == 0).filter(|&start| start > 1)?
        }
        _ => return None,
    };
    let end = match edges.1 {
        Edge::Row if !may_close => kinds.len(),
        Edge::Kept if may_close => kinds.len(),
        Edge::Quote if may_close => kinds.len() - 1,
        Edge::Margin => {
            kinds
                .iter()
                .rposition(|kind| kind & EMPTY == 0)
                .filter(|last| last + 1 < kinds.len())?
                + 1
        }
        _ => return None,
    };
    (start < end).then_some(Rows { start: start as u8, end: end as u8, edges, ..sheet.lines })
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
    let is_ruled_at = |index: u8| sheet.kind(rows, index.into()) == RULING;
    let (guess, opening) = (Always(Doubt::BlankLines), Doubt::OpeningBreak);
    // An editor that had trimmed the empty lines would have trimmed the rows too.
    let is_untrimmed = is_even && facts.any(Padded);
    let margin = (is_untrimmed || is_full || sheet.options.height.is_some())
        .then_some(guess.unless(is_untrimmed));
    let top = match rows.edges.0 {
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
    let bottom = match rows.edges {
        (_, Edge::Row) => Never,
        (_, Edge::Kept) if is_even => Never,
        (Edge::Row, Edge::Kept) => Unless3x3(Doubt::BlankLines),
        (Edge::Quote, Edge::Quote) => {
            let last = sheet.first(Rows { start: rows.end, ..sheet.lines });
            guess.unless(!is_even || last.token_count() != facts.most(Length))
        }
        (_, Edge::Margin) => margin?,
        _ => guess,
    };
    Some(rows.doubted(top.and(bottom)))
}
