//! Rows of only marks and spaces, where a space may be an empty cell, padding or indentation.

use super::cells::{Cells, flat_width};
use super::plain::read_padded;
use super::rows::{Ends, Rows};
use super::span::{Span, Token};
use crate::Error;
use crate::error::{Doubt, Problem};
use crate::limits::MAX_SIDE;

/// Which characters of a row are its cells.
enum Layout {
    /// The marks alone: the board is full.
    Full,
    /// Every character.
    AsWritten,
    /// `width` cells, `step` apart from `first` on. Those past the row's end are empty.
    Columns {
        first: usize,
        step: usize,
        width: usize,
    },
}

pub(super) fn read(rows: &mut Rows<'_>, cells: &mut Cells<'_, '_>) -> Result<(), Error> {
    let width = cells.width();
    let layout = match rows.ends {
        _ if rows.iter().all(|row| row.text.is_empty()) && rows.len() < 3 => Layout::AsWritten,
        Ends::Written | Ends::MarkedLines => written(rows, width)?,
        Ends::Bars => between_bars(rows, width)?,
        Ends::Lines if cells.in_pack() => in_pack(rows)?,
        Ends::Lines => lines(rows, width)?,
    };
    match layout {
        Layout::Full => read_padded(rows, cells),
        Layout::AsWritten => {
            if rows.is_flat() {
                cells.wrap(length(rows.get(0)), rows.get(0).range())?;
            }
            rows.iter().try_for_each(|row| cells.row(row, &mut { row }))
        }
        Layout::Columns { first, step, width } => rows.iter().try_for_each(|row| {
            let mut tokens = row.skip(first).step_by(step);
            for _ in 0..width {
                let token = tokens.next();
                cells.cell(token, token.map_or(row.range(), |token| token.range()))?;
            }
            cells.end_row(row.range())
        }),
    }
}

fn length(row: Span<'_>) -> usize {
    row.count()
}

fn marks(row: Span<'_>) -> usize {
    row.visible().count()
}

fn is_solid(row: Span<'_>) -> bool {
    marks(row) == length(row.trim())
}

/// Whether the row is three or more marks with one space between each pair.
fn is_spaced(row: Span<'_>) -> bool {
    marks(row) >= 3
        && row
            .trim()
            .enumerate()
            .all(|(index, token)| token.symbol.is_blank() == (index % 2 == 1))
}

/// Whether the rows are spaced alike, and so a full board.
fn are_spaced(rows: &Rows<'_>) -> bool {
    rows.iter().all(is_spaced) && rows.same(marks).is_some() && rows.same(Span::indent).is_some()
}

fn are_indented(rows: &Rows<'_>) -> bool {
    rows.iter()
        .all(|row| row.indent() > 0 || row.text.is_empty())
}

fn written(rows: &Rows<'_>, width: Option<usize>) -> Result<Layout, Error> {
    let (length, marks) = (rows.same(length), rows.same(marks));
    if length == Some(width.unwrap_or(rows.len())) {
        return Ok(Layout::AsWritten);
    }
    let is_full = match width {
        Some(_) => marks == width,
        // Spaces around the row ends, as in `X O X / O X O`, shift the rows and change their length.
        None => {
            are_spaced(rows) || (length.is_none() && marks.is_some() && rows.iter().all(is_spaced))
        }
    };
    if is_full {
        Ok(Layout::Full)
    } else if rows.ends == Ends::MarkedLines && are_indented(rows) {
        Err(rows.doubt(Doubt::Indentation))
    } else {
        Ok(Layout::AsWritten)
    }
}

fn between_bars(rows: &Rows<'_>, width: Option<usize>) -> Result<Layout, Error> {
    let wanted = width.unwrap_or(rows.len());
    let Some(length) = rows.same(length).filter(|&length| length != wanted) else {
        return Ok(Layout::AsWritten);
    };
    // `|X   O|` and `| X   O |` have a space between each two cells.
    let spaced_from = |first: usize| {
        let is_in_place =
            |(index, token): (usize, Token)| token.symbol.is_blank() || index % 2 == first;
        length % 2 == 1 && rows.iter().all(|row| row.enumerate().all(is_in_place))
    };
    if let Some(first) =
        (0..2).find(|&first| spaced_from(first) && length.div_ceil(2) - first == wanted)
    {
        Ok(Layout::Columns {
            first,
            step: 2,
            width: wanted,
        })
    } else if are_spaced(rows) || (width.is_some() && rows.same(marks) == width) {
        Ok(Layout::Full)
    } else if spaced_from(0) || are_indented(rows) {
        Err(rows.doubt(Doubt::Padding))
    } else {
        Ok(Layout::AsWritten)
    }
}

/// A pack shows its empty cells, so a board without any must plainly be full.
fn in_pack(rows: &Rows<'_>) -> Result<Layout, Error> {
    let is_solid = rows.iter().all(is_solid) && rows.same(Span::indent).is_some();
    match rows.same(marks) {
        Some(marks) if marks < rows.len() && rows.same(length) == Some(rows.len()) => {}
        Some(_) if is_solid || are_spaced(rows) => return Ok(Layout::Full),
        _ => {}
    }
    Err(rows.doubt(Doubt::HiddenEmptyCells))
}

/// The lines that may belong to a string literal's quotes and not to the board.
struct Quotes {
    /// The first line is empty.
    opening: bool,
    /// The last line is spaces with no line break after them, and not a row like the others.
    closing: bool,
}

impl Quotes {
    fn of(rows: &Rows<'_>) -> Self {
        let (opening, last) = (rows.get(0).text.is_empty(), rows.get(rows.len() - 1));
        let is_like_the_others = rows
            .iter()
            .skip(opening.into())
            .all(|row| length(row) == length(last));
        let closing = last.is_blank() && !rows.whole.text.ends_with('\n') && !is_like_the_others;
        Self { opening, closing }
    }
}

fn lines(rows: &mut Rows<'_>, width: Option<usize>) -> Result<Layout, Error> {
    let quotes = Quotes::of(rows);
    let longest = rows.iter().map(length).max().unwrap_or(0);
    let mut inner = rows.clone();
    inner.drop_outer(quotes.opening.into(), quotes.closing.into());
    if inner.len() == 1 && (rows.len() == 1 || longest > rows.len()) && !quotes.closing {
        *rows = inner;
        return Ok(flat(rows.get(0), width));
    }
    // Blank lines cannot be the empty rows of a square board if they are too few or too many.
    if longest != rows.len() && width.is_none() {
        let mut trimmed = inner.clone();
        if trimmed.drop_margins(Span::is_blank).is_ok()
            && trimmed.same(marks) == Some(trimmed.len())
            && are_spaced(&trimmed)
        {
            inner = trimmed;
        }
    }
    let is_full = match width {
        Some(_) => inner.same(marks) == width && rows.len() != longest,
        None => are_spaced(&inner),
    };
    if is_full {
        *rows = inner;
        return Ok(Layout::Full);
    }
    match width {
        Some(width) => lines_of_width(rows, &quotes, width),
        None => square_lines(rows, &quotes, longest),
    }
}

fn flat(line: Span<'_>, width: Option<usize>) -> Layout {
    let is_full = is_spaced(line)
        && line.trim().text == line.text
        && flat_width(marks(line), width).is_some();
    if is_full {
        Layout::Full
    } else {
        Layout::AsWritten
    }
}

/// Without `width`, n lines are an n×n board.
fn square_lines(rows: &mut Rows<'_>, quotes: &Quotes, longest: usize) -> Result<Layout, Error> {
    if quotes.closing && (quotes.opening || rows.len() > 3) {
        return Err(rows.doubt(Doubt::Indentation));
    }
    let is_square = |lines: usize| longest == lines || (longest < lines && lines <= 3);
    if quotes.opening && !is_square(rows.len()) {
        rows.drop_outer(1, 0);
    }
    let lines = rows.len();
    if is_square(lines) {
        Ok(Layout::Columns {
            first: 0,
            step: 1,
            width: lines,
        })
    } else if lines > MAX_SIDE {
        Err(Error::new(Problem::TooHigh))
    } else if longest < lines {
        Err(rows.doubt(Doubt::Trimmed {
            width: longest,
            lines,
        }))
    } else if rows.same(marks) == Some(longest) {
        Ok(Layout::Full)
    } else if are_indented(rows) {
        Err(rows.doubt(Doubt::Indentation))
    } else {
        Err(rows.doubt(Doubt::Padding))
    }
}

fn lines_of_width(rows: &mut Rows<'_>, quotes: &Quotes, width: usize) -> Result<Layout, Error> {
    match (quotes.opening, quotes.closing) {
        (true, true) => rows.drop_outer(1, 1),
        _ if rows.len() == width => {}
        (true, false)
            if rows.len() == width + 1 || rows.iter().skip(1).all(|row| length(row) == width) =>
        {
            rows.drop_outer(1, 0)
        }
        (true, false) => return Err(rows.doubt(Doubt::OpeningBreak)),
        (false, true) => return Err(rows.doubt(Doubt::Indentation)),
        (false, false) => {}
    }
    let marked = || rows.iter().filter(|row| !row.is_blank());
    let indent = marked().map(Span::indent).min().unwrap_or(0);
    let reach = marked()
        .map(|row| length(row.trim_end()))
        .max()
        .unwrap_or(0);
    // Indentation is known only when the marks span the whole width.
    let first = if reach - indent > width {
        let error = Error::new(Problem::WrongWidth {
            found: reach - indent,
            width,
        });
        return Err(error.at(rows.whole.range()));
    } else if reach - indent == width {
        indent
    } else if indent == 0 || marked().all(|row| length(row) <= width) {
        0
    } else {
        return Err(rows.doubt(Doubt::Indentation));
    };
    Ok(Layout::Columns {
        first,
        step: 1,
        width,
    })
}
