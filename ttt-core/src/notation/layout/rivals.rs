//! The boards that are as likely as a square: that of Connect Four, and a full one of any size.
//!
//! The ranking prefers a square. So once it has a board, it tries the text at these sizes too.

use super::trial::{Plainness, Trial};
use crate::basics::{Player, Size};
use crate::error::Doubt::{BlankLines, OpeningBreak};
use crate::game::grid::Grid;
use crate::notation::build::Options;
use crate::notation::scan::Scan;

/// The size without the blank rows and columns, if that leaves a full board of 3×3 or more.
pub(super) fn full_size(grid: &Grid) -> Option<Size> {
    let (mut columns, mut height) = (0, 0);
    for (x, o) in grid.rows(Player::X).iter().zip(grid.rows(Player::O)) {
        match x | o {
            0 => {}
            marks if height == 0 || marks == columns => (columns, height) = (marks, height + 1),
            _ => return None,
        }
    }
    let width = columns.count_ones() as usize;
    (width.min(height) >= 3).then_some(Size::new(width, height))
}

/// The options that ask for a rival's size. A square is no rival, and nor is a size that the user rules out.
pub(super) fn options(size: Size, given: &Options) -> Option<Options> {
    let (width, height) = (Some(size.width.into()), Some(size.height.into()));
    let is_open = given.width.or(width) == width && given.height.or(height) == height;
    (is_open && width != height).then_some(Options { width, height, ..*given })
}

/// Whether a board that is otherwise clear stands against a rival of this size.
pub(super) fn stands(best: &Trial, rival: Size, full: Option<Size>, scan: &Scan<'_>) -> bool {
    let is_small_square = best.plainness == Plainness::Square && best.size.width < 6;
    best.plainness == Plainness::ThreeByThree
        || (is_small_square && full == Some(best.size))
        || (best.is_in_quotes && rival.height != best.size.height)
        || is_untrimmed(scan, best.size)
}

/// Whether each line is just a row's cells, and some end in a space, which an editor would have trimmed.
fn is_untrimmed(scan: &Scan<'_>, size: Size) -> bool {
    let lines = || scan.lines;
    lines().any(|line| line.bytes().ends_with(b" "))
        && lines().all(|line| line.is_empty() || line.count() == size.width.into())
}

/// Whether a rival is a finished game of Connect Four, with nothing but blanks around it.
pub(super) fn needs_no_option(rival: &Trial, full: Option<Size>) -> bool {
    (rival.size, full, rival.column_doubt) == (Size::CONNECT_FOUR, Some(rival.size), None)
        && matches!(rival.row_doubt, None | Some(BlankLines | OpeningBreak))
}
