//! Lines drawn between rows, and telling them from rows of empty cells.

use super::alphabet::Symbol;
use super::rows::{Ends, Rows};
use super::span::{Span, Token};
use crate::Error;
use crate::error::{Doubt, Problem};

/// A line of a table with bars.
#[derive(Clone, Copy, PartialEq)]
enum Line {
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

fn is_drawing(token: Token) -> bool {
    token.is_dash()
        || matches!(
            token.symbol,
            Symbol::Bar | Symbol::Ruling | Symbol::Junction
        )
}

/// Whether a line cannot be a row between bars.
pub(super) fn is_plainly_ruling(line: Span<'_>) -> bool {
    line.visible().all(is_drawing)
        && !line.is_blank()
        && (!line.has(Symbol::Bar) || line.has(Symbol::Ruling) || line.has(Symbol::Junction))
}

/// What a field such as `_X_` holds between its underscores.
pub(super) fn underlined(field: Span<'_>) -> Option<Span<'_>> {
    let field = field.trim();
    let is_padded =
        field.text.len() > 1 && field.text.starts_with('_') && field.text.ends_with('_');
    if !is_padded || !field.visible().next()?.is_dash() {
        return None;
    }
    let inner = field.text.trim_start_matches('_');
    let start = field.range().end - inner.len();
    Some(field.slice(start..start + inner.trim_end_matches('_').len()))
}

fn classify(line: Span<'_>) -> Line {
    let fields = || line.fields(Symbol::Bar);
    let is_drawn = line.visible().all(is_drawing);
    if line.has(Symbol::Bar) && fields().any(|field| underlined(field).is_some()) {
        Line::Underlined
    } else if is_plainly_ruling(line) || (is_drawn && line.text.contains("--")) {
        Line::Ruling
    } else if is_drawn && line.text.contains('-') && !line.text.contains('_') {
        let mut inner = fields().skip(1).take(fields().count().saturating_sub(2));
        if inner.any(Span::is_blank) {
            Line::Cells
        } else {
            Line::Dashes
        }
    } else {
        Line::Cells
    }
}

/// Whether a line belongs to a drawn table, and could not be cells alone.
#[cfg(feature = "__host")]
pub(super) fn is_unlike_cells(line: Span<'_>) -> bool {
    line.visible()
        .any(|token| matches!(token.symbol, Symbol::Ruling | Symbol::Junction))
        && is_plainly_ruling(line)
        || line.has(Symbol::Bar) && matches!(classify(line), Line::Ruling | Line::Underlined)
}

/// Whether the ruling shows a frame, or that there is none.
pub(super) fn shows_frame(lines: &Rows<'_>) -> Option<bool> {
    let is_joint = |token: Token| matches!(token.symbol, Symbol::Bar | Symbol::Junction);
    let ruling = lines
        .iter()
        .find(|&line| classify(line) != Line::Cells && line.visible().any(is_joint))?;
    ruling.visible().next().map(is_joint)
}

/// Whether the lines that `is_ruling` picks stand where ruling does: between every two rows, or
/// only around them all.
fn is_regular(count: usize, is_ruling: &dyn Fn(usize) -> bool, may_be_one_sided: bool) -> bool {
    let (top, bottom) = (is_ruling(0), is_ruling(count - 1));
    let mut inner = usize::from(top)..count - usize::from(bottom);
    let only_around = (top || bottom) && !inner.clone().any(is_ruling);
    (top == bottom || may_be_one_sided)
        && (only_around || inner.all(|index| is_ruling(index) == ((index % 2 == 0) == top)))
}

/// The fair ways to read a table's dashes.
pub(super) fn readings(lines: &Rows<'_>) -> impl Iterator<Item = Dashes> + use<> {
    let count = |kind: Line| lines.iter().filter(|&line| classify(line) == kind).count();
    let (mut delimit, mut rule) = (false, false);
    if count(Line::Dashes) > 0 && lines.len() > 1 {
        let kind = |index: usize| classify(lines.get(index));
        let are_cells_too = lines
            .iter()
            .any(|line| classify(line) == Line::Cells && line.text.contains('-'));
        let is_framed = lines.get(0).trim().text.starts_with('|');
        rule =
            !are_cells_too && is_regular(lines.len(), &|index| kind(index) != Line::Cells, false);
        delimit = kind(1) == Line::Dashes
            && count(Line::Ruling) == 0
            && (is_framed || !are_cells_too)
            && !rule;
    }
    [
        (Dashes::AreCells, true),
        (Dashes::Delimit, delimit),
        (Dashes::AreRuling, rule),
    ]
    .into_iter()
    .filter_map(|(dashes, is_fair)| is_fair.then_some(dashes))
}

/// The one line that stands for each row of a table.
pub(super) fn board_rows<'t>(lines: &Rows<'t>, dashes: Dashes) -> Result<Rows<'t>, Error> {
    let kind = |index: usize| match (classify(lines.get(index)), dashes) {
        (Line::Dashes, Dashes::AreRuling) => Line::Ruling,
        (Line::Dashes, Dashes::Delimit) if index == 1 => Line::Ruling,
        (Line::Dashes, _) => Line::Cells,
        (kind, _) => kind,
    };
    let mut rows = Rows::new(
        lines.whole,
        if lines.len() == 1 {
            lines.ends
        } else {
            Ends::Written
        },
    );
    let content = || (0..lines.len()).filter(|&index| kind(index) != Line::Ruling);
    let starts_band = |index: usize| index == 0 || kind(index - 1) != Line::Cells;
    // With no ruling between the lines, or only under a header, each line is a row.
    let header_end = content().next().map_or(0, |first| first + 1);
    let is_banded = content().skip(1).any(|index| {
        starts_band(index) && !(index == header_end + 1 && kind(header_end) == Line::Ruling)
    });
    let is_marked = |line: Span<'_>| {
        line.fields(Symbol::Bar)
            .any(|field| !underlined(field).unwrap_or(field).is_blank())
    };
    for index in content() {
        let line = lines.get(index);
        if is_banded && !starts_band(index) {
            if !is_marked(line) {
                continue;
            }
            if is_marked(rows.get(rows.len() - 1)) {
                return Err(Error::new(Problem::Ambiguous(Doubt::TallRow)).at(line.range()));
            }
            rows.drop_outer(0, 1);
        }
        rows.push(line)?;
    }
    Ok(rows)
}

/// Drops the ruling from rows that have no bars between their cells, if a square board is left.
pub(super) fn drop_from_plain_rows(rows: &mut Rows<'_>, width: Option<usize>) -> bool {
    let is_ruling = |line: Span<'_>| line.visible().all(is_drawing) && !line.is_blank();
    let mut lines = match rows.iter().any(is_ruling) {
        true => rows.clone(),
        false => return false,
    };
    if lines.drop_margins(Span::is_blank).is_err()
        || !is_regular(
            lines.len(),
            &|index| is_ruling(lines.get(index)),
            rows.ends == Ends::Bars,
        )
    {
        return false;
    }
    let is_even = lines.same(|line| line.visible().count()).is_some();
    lines.rewrite(&mut |_, line| (!is_ruling(line)).then_some(line));
    let side = lines.len();
    let is_square =
        if lines.symbols_seen().has(Symbol::Empty) || lines.same(Iterator::count) != Some(side) {
            lines.same(|line| line.visible().count()) == Some(side)
        } else {
            true
        };
    let dashes_are_cells = is_even && lines.iter().any(|mut line| line.any(Token::is_dash));
    let holds =
        side > 1 && is_square && !dashes_are_cells && width.is_none_or(|width| width == side);
    if holds {
        *rows = lines;
    }
    holds
}
