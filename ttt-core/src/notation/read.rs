//! The steps from a text to a grid.

use super::build::Options;
use super::layout::{self, Choice};
use super::scan::{LineEnd, Lines, Scan, Source, Span};
use super::{dotted, foreign};
use crate::basics::limits::MAX_TEXT_BYTES;
use crate::error::{Mistake, Problem};
use crate::game::grid::Grid;
use crate::show::BYTE_ORDER_MARK;

/// A text without its byte-order mark or final NUL.
pub(crate) fn content<'t>(source: &'t Source<'t>) -> Result<Span<'t>, Mistake> {
    let text = source.text;
    if text.len() as u64 > MAX_TEXT_BYTES {
        return Err(Problem::TextTooLong.anywhere());
    }
    let start = if text.starts_with(BYTE_ORDER_MARK) { BYTE_ORDER_MARK.len_utf8() } else { 0 };
    Ok(Span::new(source).at(start, text.len() - usize::from(text.ends_with('\0'))))
}

/// Reads one board into the grid, or else reports each mistake.
pub(crate) fn read(
    lines: Lines<'_>,
    options: &Options,
    grid: &mut Grid,
    report: &mut dyn FnMut(Mistake),
) {
    if lines.end != LineEnd::Break || !dotted::read(lines.text(), options, grid) {
        read_by_layout(lines, options, grid, report);
    }
}

/// Reads one board into the grid, or else gives its first mistake.
pub(crate) fn read_or_first(
    lines: Lines<'_>,
    options: &Options,
    grid: &mut Grid,
) -> Result<(), Mistake> {
    let mut result = Ok(());
    read(lines, options, grid, &mut |mistake| {
        if result.is_ok() {
            result = Err(mistake);
        }
    });
    result
}

#[inline(never)]
fn read_by_layout(
    lines: Lines<'_>,
    options: &Options,
    grid: &mut Grid,
    report: &mut dyn FnMut(Mistake),
) {
    let mut scan = Scan::new(lines);
    let choice = scan.find_line_ends().and_then(|()| layout::choose(&scan, options, grid));
    let mistake = match choice {
        Ok(Choice::Board)
            if options.width.is_some() || grid.width <= grid.height || scan.is_bracketed =>
        {
            None
        }
        Ok(Choice::Board) => foreign::side_by_side(lines),
        // A text past the limits is not looked at again.
        Err(Mistake { problem: Problem::TooWide | Problem::TooHigh, .. }) => None,
        Err(Mistake { problem: Problem::Ambiguous { .. }, .. }) => foreign::side_by_side(lines),
        _ => foreign::recognise(lines),
    };
    match (mistake, choice) {
        (Some(mistake), _) | (None, Err(mistake)) => report(mistake),
        (None, Ok(Choice::Nearest(nearest))) => {
            layout::report_nearest(&scan, options, nearest, report)
        }
        (None, Ok(Choice::Board)) => {}
    }
}
