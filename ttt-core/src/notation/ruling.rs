//! Lines drawn between rows, and telling them from rows of empty cells.

use super::alphabet::Symbol;
use super::rows::{Ends, Rows};
use super::span::Span;
use crate::Error;
use crate::error::Doubt;

/// A line of a table with bars.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Line {
    Cells,
    /// `_X_|___|___`: the last line of a row, which may hold its marks.
    Underlined,
    /// `---+---+---`
    Ruling,
    /// `-|-|-`: ruling, or empty cells.
    Dashes,
}

/// A way to read a table's lines of single dashes.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Dashes {
    AreCells,
    /// The second line is a Markdown table's delimiter row. The others are cells.
    Delimit,
    AreRuling,
}

fn is_drawing(line: Span<'_>) -> bool {
    line.seen().is_only_drawing() && !line.is_blank()
}

/// Whether a line cannot be a row between bars.
pub(super) fn is_plainly_ruling(line: Span<'_>) -> bool {
    is_drawing(line)
        && (!line.has(Symbol::Bar) || line.has(Symbol::Ruling) || line.has(Symbol::Junction))
}

/// What a field such as `_X_` holds between its underscores.
pub(super) fn underlined(field: Span<'_>) -> Option<Span<'_>> {
    let field = field.trim();
    let is_padded =
        field.text.len() > 1 && field.text.starts_with('_') && field.text.ends_with('_');
    if !is_padded || !field.seen().has_dash() {
        return None;
    }
    let inner = field.text.trim_start_matches('_');
    Some(Span { text: inner.trim_end_matches('_'), start: field.end() - inner.len(), ..field })
}

pub(super) fn classify(line: Span<'_>) -> Line {
    let fields = line.fields(Symbol::Bar);
    let is_dashed = is_drawing(line) && line.text.contains('-');
    if line.has(Symbol::Bar) && fields.how_many(&|field| underlined(field).is_some()) > 0 {
        Line::Underlined
    } else if is_plainly_ruling(line)
        || (is_dashed && fields.how_many(&|field| field.visible() > 1) > 0)
    {
        Line::Ruling
    } else if is_dashed
        && !line.text.contains('_')
        && fields.within((1, 1)).how_many(&Span::is_blank) == 0
    {
        Line::Dashes
    } else {
        Line::Cells
    }
}

/// Whether the lines that `is_ruling` picks stand where ruling does: between every two rows, or
/// only around them all.
fn is_regular(lines: &Rows<'_>, is_ruling: &dyn Fn(Span<'_>) -> bool) -> bool {
    let (top, bottom) = (is_ruling(lines.get(0)), is_ruling(lines.last()));
    let (mut only_around, mut alternates) = (top || bottom, true);
    for index in usize::from(top)..lines.len() - usize::from(bottom) {
        let is_ruling = is_ruling(lines.get(index));
        only_around &= !is_ruling;
        alternates &= is_ruling == ((index % 2 == 0) == top);
    }
    // Between side bars, the top of the frame may have been told already.
    (top == bottom || lines.ends == Ends::Bars) && (only_around || alternates)
}

/// The fair way, if any, to read a table's dashes as something other than cells.
pub(super) fn doubtful_dashes(lines: &Rows<'_>) -> Option<Dashes> {
    if lines.len() < 2 || !lines.any(&|line| classify(line) == Line::Dashes) {
        return None;
    }
    let are_cells_too = lines.any(&|line| classify(line) == Line::Cells && line.text.contains('-'));
    if !are_cells_too && is_regular(lines, &|line| classify(line) != Line::Cells) {
        return Some(Dashes::AreRuling);
    }
    let is_markdown = classify(lines.get(1)) == Line::Dashes
        && !lines.any(&|line| classify(line) == Line::Ruling)
        && (!are_cells_too || lines.get(0).trim().text.starts_with('|'));
    is_markdown.then_some(Dashes::Delimit)
}

/// The one line that stands for each row of a table.
pub(super) fn board_rows<'t>(lines: &Rows<'t>, dashes: Dashes) -> Result<Rows<'t>, Error> {
    // The lines that are not ruling, and those of them that start a band between rulings.
    let mut content =
        Rows::new(lines.whole, if lines.len() == 1 { lines.ends } else { Ends::Written });
    let mut bands = content.clone();
    let (mut before, mut is_banded) = (Line::Ruling, false);
    let mut crowded = None;
    for (index, line) in lines.iter().enumerate() {
        let kind = match (classify(line), dashes) {
            (Line::Dashes, Dashes::AreRuling) => Line::Ruling,
            (Line::Dashes, Dashes::Delimit) if index == 1 => Line::Ruling,
            (Line::Dashes, _) => Line::Cells,
            (kind, _) => kind,
        };
        if kind != Line::Ruling {
            if before != Line::Cells {
                // A ruling under the first line alone may only set off a header.
                is_banded |= content.len() > usize::from(before == Line::Ruling);
                bands.push(line)?;
            } else if is_marked(line) {
                crowded = crowded.or(is_marked(bands.last()).then_some(line));
                bands.drop_outer(0, 1);
                bands.push(line)?;
            }
            content.push(line)?;
        }
        before = kind;
    }
    match crowded {
        _ if !is_banded => Ok(content),
        Some(line) => Err(Doubt::TallRow.at(line.range())),
        None => Ok(bands),
    }
}

fn is_marked(line: Span<'_>) -> bool {
    line.fields(Symbol::Bar).how_many(&|field| !underlined(field).unwrap_or(field).is_blank()) > 0
}

/// Rows that have no bars between their cells, less their ruling, if a square board is left.
pub(super) fn drop_from_plain_rows<'t>(lines: &Rows<'t>, width: Option<usize>) -> Option<Rows<'t>> {
    let mut lines = lines.clone();
    lines.drop_margins(&Span::is_blank).ok()?;
    let rows = lines.without(&is_drawing);
    let (side, seen) = (rows.len(), rows.seen());
    let is_square = rows.same(&Span::visible) == Some(side)
        || (!seen.has(Symbol::Empty) && rows.same(&Span::length) == Some(side));
    let dashes_are_cells = seen.has_dash() && lines.same(&Span::visible).is_some();
    let holds = side > 1
        && is_square
        && width.unwrap_or(side) == side
        && !dashes_are_cells
        && is_regular(&lines, &is_drawing);
    holds.then_some(rows)
}
