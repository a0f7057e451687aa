//! The steps from a text to a grid.

use super::build::{Options, Report};
use super::layout::rank::{self, Choice};
use super::pipeline::ReadGrid;
use super::scan::{LineEnd, Lines, Scan, Source, TextSlice};
use super::{dotted, foreign};
use crate::basics::limits::MAX_TEXT_BYTES;
use crate::error::{Mistake, Problem};
use crate::game::grid::Grid;
use crate::game::moves::is_sgf;

impl Source<'_> {
    /// The text without its byte-order mark or final NUL.
    pub(crate) fn content(&self) -> Result<TextSlice<'_>, Mistake> {
        let text = self.text;
        if text.len() as u64 > MAX_TEXT_BYTES {
            return Err(Problem::TextTooLong.anywhere());
        }
        let end = text.len() - usize::from(text.ends_with('\0'));
        Ok(TextSlice::new(self).at(0, end).without_byte_order_mark())
    }
}

impl ReadGrid for Source<'_> {
    fn read_grid(&self, options: &Options, grid: &mut Grid, report: Report<'_>) -> bool {
        match self.content() {
            Ok(text) => Lines::new(text, LineEnd::Break).read_grid(options, grid, report),
            Err(mistake) => {
                report(mistake);
                false
            }
        }
    }
}

impl ReadGrid for Lines<'_> {
    fn read_grid(&self, options: &Options, grid: &mut Grid, report: Report<'_>) -> bool {
        (self.end == LineEnd::Break && dotted::read(self.rest, options, grid))
            || read_by_layout(self, options, grid, report)
    }
}

fn read_by_layout(
    lines: &Lines<'_>,
    options: &Options,
    grid: &mut Grid,
    report: Report<'_>,
) -> bool {
    let mut scan = Scan::new(*lines);
    let choice = scan.find_line_ends().and_then(|()| rank::choose(&scan, options, grid));
    // A notation that is not read explains a failure better than any layout does.
    let foreign = match choice {
        Ok(Choice::Board)
            if options.width.is_some() || grid.width <= grid.height || scan.is_bracketed =>
        {
            None
        }
        Ok(Choice::Board) => foreign::side_by_side(lines),
        _ if is_sgf(lines.rest.bytes()) => Some(Problem::Sgf.anywhere()),
        // A text past the limits is not looked at again.
        Err(Mistake { problem: Problem::TooWide | Problem::TooHigh, .. }) => None,
        Err(Mistake { problem: Problem::Ambiguous { .. }, .. }) => foreign::side_by_side(lines),
        _ => foreign::recognise(lines),
    };
    match (foreign, choice) {
        (None, Ok(Choice::Board)) => return true,
        (Some(mistake), _) | (None, Err(mistake)) => report(mistake),
        (None, Ok(Choice::Nearest(nearest))) => {
            rank::report_nearest(&scan, options, nearest, grid, report)
        }
    }
    false
}
