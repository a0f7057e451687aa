//! Rows of only marks and spaces, where a space may be an empty cell, padding or indentation.

use super::cells::flat_width;
use super::rows::{Ends, Rows};
use super::span::Span;
use crate::Error;
use crate::error::{Doubt, Problem};
use crate::limits::MAX_SIDE;

/// Which characters of a row are its cells.
#[derive(Clone, Copy)]
pub(super) enum Layout {
    /// All but the spaces.
    Padded,
    /// Every character.
    AsWritten,
    /// `width` cells, `step` apart from `first` on. Those past the row's end are empty.
    Columns { first: usize, step: usize, width: usize },
}

/// Finds the layout, and drops the lines that are no rows.
pub(super) fn layout(
    rows: &mut Rows<'_>,
    width: Option<usize>,
    in_pack: bool,
) -> Result<Layout, Error> {
    match rows.ends {
        _ if rows.len() < 3 && rows.all(&|row| row.text.is_empty()) => {
            Err(Error::new(Problem::Empty))
        }
        Ends::Written | Ends::MarkedLines => written(rows, width),
        Ends::Bars => between_bars(rows, width),
        Ends::Lines if in_pack => full(rows),
        Ends::Lines => lines(rows, width),
    }
}

/// Whether a row has marks only in every second place, from `first` on.
fn alternates(row: Span<'_>, first: usize) -> bool {
    row.enumerate().all(|(index, token)| token.symbol.is_blank() || index % 2 == first)
}

/// Whether a row is three or more marks with one space between each pair.
fn is_spaced(row: Span<'_>) -> bool {
    row.visible() >= 3 && row.trim().length() == 2 * row.visible() - 1 && alternates(row.trim(), 0)
}

/// Whether the rows are spaced alike, and so a full board.
fn are_spaced(rows: &Rows<'_>) -> bool {
    rows.all(&is_spaced)
        && rows.same(&Span::visible).is_some()
        && rows.same(&Span::indent).is_some()
}

fn are_indented(rows: &Rows<'_>) -> bool {
    rows.all(&|row| row.indent() > 0 || row.text.is_empty())
}

fn written(rows: &Rows<'_>, width: Option<usize>) -> Result<Layout, Error> {
    let (length, marks) = (rows.same(&Span::length), rows.same(&Span::visible));
    if length == Some(width.unwrap_or(rows.len())) {
        return Ok(Layout::AsWritten);
    }
    let is_full = match width {
        Some(_) => marks == width,
        // Spaces around the row ends, as in `X O X / O X O`, shift the rows and change their length.
        None => are_spaced(rows) || (length.is_none() && marks.is_some() && rows.all(&is_spaced)),
    };
    if is_full {
        Ok(Layout::Padded)
    } else if rows.ends == Ends::MarkedLines && are_indented(rows) {
        Err(rows.doubt(Doubt::Indentation))
    } else {
        Ok(Layout::AsWritten)
    }
}

fn between_bars(rows: &Rows<'_>, width: Option<usize>) -> Result<Layout, Error> {
    let wanted = width.unwrap_or(rows.len());
    let length = rows.same(&Span::length).unwrap_or(wanted);
    // `|X   O|` and `| X   O |` have a space between each two cells.
    let is_spaced_from = |first| length % 2 == 1 && rows.all(&|row| alternates(row, first));
    if length == wanted {
        Ok(Layout::AsWritten)
    } else if length + 1 == 2 * wanted && is_spaced_from(0) {
        Ok(Layout::Columns { first: 0, step: 2, width: wanted })
    } else if length == 2 * wanted + 1 && is_spaced_from(1) {
        Ok(Layout::Columns { first: 1, step: 2, width: wanted })
    } else if are_spaced(rows) || (width.is_some() && rows.same(&Span::visible) == width) {
        Ok(Layout::Padded)
    } else if is_spaced_from(0) || are_indented(rows) {
        Err(rows.doubt(Doubt::Padding))
    } else {
        Ok(Layout::AsWritten)
    }
}

/// A pack shows its empty cells, so a board without any must plainly be full.
fn full(rows: &Rows<'_>) -> Result<Layout, Error> {
    let is_solid =
        rows.all(&|row| row.trim().length() == row.visible()) && rows.same(&Span::indent).is_some();
    let is_filled_to_a_square = rows.same(&Span::length) == Some(rows.len());
    match rows.same(&Span::visible) {
        Some(marks)
            if (is_solid || are_spaced(rows))
                && (marks == rows.len() || !is_filled_to_a_square) =>
        {
            Ok(Layout::Padded)
        }
        _ => Err(rows.doubt(Doubt::HiddenEmptyCells)),
    }
}

/// The lines that may belong to a string literal's quotes and not to the board.
#[derive(Clone, Copy)]
struct Quotes {
    /// The first line is empty.
    opening: bool,
    /// The last line is spaces with no line break after them, and not a row like the others.
    closing: bool,
}

impl Quotes {
    fn of(rows: &Rows<'_>) -> Self {
        let (first, last) = (rows.get(0), rows.last());
        let opening = first.text.is_empty();
        let is_like_the_others =
            rows.all(&|row| row.length() == last.length() || (opening && row.start == first.start));
        Self {
            opening,
            closing: last.is_blank() && last.end() == rows.whole.end() && !is_like_the_others,
        }
    }
}

fn lines(rows: &mut Rows<'_>, width: Option<usize>) -> Result<Layout, Error> {
    let (quotes, longest) = (Quotes::of(rows), rows.bounds(&Span::length).1);
    let mut inner = rows.clone();
    inner.drop_outer(quotes.opening.into(), quotes.closing.into());
    if inner.len() == 1 && (rows.len() == 1 || longest > rows.len()) && !quotes.closing {
        *rows = inner;
        return Ok(flat(rows.get(0), width));
    }
    // Empty lines that cannot be the rows of a square board may be a margin around a smaller one.
    let mut marked = inner.clone();
    if longest != rows.len() && marked.drop_margins(&|line| line.text.is_empty()).is_ok() {
        let side = Some(marked.len()).filter(|&side| side >= 3 && width.unwrap_or(side) == side);
        // An editor that trimmed the empty lines would have trimmed this space too.
        if side.is_some()
            && marked.same(&Span::length) == side
            && marked.any(&|row| row.text.ends_with(' '))
        {
            *rows = marked;
            return Ok(Layout::AsWritten);
        }
        if side.is_some() && marked.same(&Span::visible) == side && are_spaced(&marked) {
            inner = marked;
        }
    }
    let is_full = match width {
        Some(_) => inner.same(&Span::visible) == width && rows.len() != longest,
        None => are_spaced(&inner),
    };
    if is_full {
        *rows = inner;
        return Ok(Layout::Padded);
    }
    match width {
        Some(width) => lines_of_width(rows, quotes, width),
        None => square_lines(rows, quotes, longest),
    }
}

fn flat(line: Span<'_>, width: Option<usize>) -> Layout {
    let is_full = is_spaced(line)
        && line.trim().text == line.text
        && flat_width(line.visible(), width).is_some();
    if is_full { Layout::Padded } else { Layout::AsWritten }
}

/// Without `width`, n lines are an n×n board.
fn square_lines(rows: &mut Rows<'_>, quotes: Quotes, longest: usize) -> Result<Layout, Error> {
    if quotes.closing && (quotes.opening || rows.len() > 3) {
        return Err(rows.doubt(Doubt::Indentation));
    }
    let is_square = |lines: usize| longest == lines || (longest < lines && lines <= 3);
    if quotes.opening && !is_square(rows.len()) {
        rows.drop_outer(1, 0);
    }
    let lines = rows.len();
    if is_square(lines) {
        Ok(Layout::Columns { first: 0, step: 1, width: lines })
    } else if lines > MAX_SIDE {
        Err(Error::new(Problem::TooHigh))
    } else if longest < lines {
        Err(rows.doubt(Doubt::Trimmed { width: longest, lines }))
    } else if rows.same(&Span::visible) == Some(longest) {
        Ok(Layout::Padded)
    } else if are_indented(rows) {
        Err(rows.doubt(Doubt::Indentation))
    } else {
        Err(rows.doubt(Doubt::Padding))
    }
}

fn lines_of_width(rows: &mut Rows<'_>, quotes: Quotes, width: usize) -> Result<Layout, Error> {
    let are_untrimmed = rows.all(&|row| row.length() == width || row.start == rows.whole.start);
    match (quotes.opening, quotes.closing) {
        (true, true) => rows.drop_outer(1, 1),
        _ if rows.len() == width => {}
        (true, false) if rows.len() == width + 1 || are_untrimmed => rows.drop_outer(1, 0),
        (true, false) => return Err(rows.doubt(Doubt::OpeningBreak)),
        (false, true) => return Err(rows.doubt(Doubt::Indentation)),
        (false, false) => {}
    }
    let marked = rows.without(&Span::is_blank);
    let indent = marked.bounds(&Span::indent).0;
    let found = marked.bounds(&|row| row.trim_end().length()).1 - indent;
    // Indentation is known only when the marks span the whole width.
    let first = if found > width {
        return Err(Error::new(Problem::WrongWidth { found, width }).at(marked.get(0).range()));
    } else if found == width {
        indent
    } else if indent == 0 || marked.bounds(&Span::length).1 <= width {
        0
    } else {
        return Err(rows.doubt(Doubt::Indentation));
    };
    Ok(Layout::Columns { first, step: 1, width })
}
