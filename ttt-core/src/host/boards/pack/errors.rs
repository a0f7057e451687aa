//! The mistakes that only a pack can have.

use crate::basics::Size;
use crate::error::doubt::{self, Reading};
use crate::error::{Caller, ErrorKind};
use crate::host::diagnostic::{Diagnostic, Location};
use crate::notation::scan::TextSlice;

/// Boards in a pack.
pub(super) const MAX_BOARDS: usize = 100_000;

pub(super) fn too_many_boards() -> Diagnostic {
    let cause = alloc::format!("the pack has too many boards: the limit is {MAX_BOARDS}");
    Diagnostic::new(Location::Input, cause, "split it").of_kind(ErrorKind::TooLarge)
}

/// Cells that one call writes out with `into`. The compiler needs several hundred bytes for each.
const MAX_WRITTEN_CELLS: usize = 2_500_000;

/// Refuses a pack of so many boards, if `into` would write out too many cells.
pub(crate) fn check_cells(boards: usize, size: Size) -> Result<(), Diagnostic> {
    let cells = boards * usize::from(size.width) * usize::from(size.height);
    if cells <= MAX_WRITTEN_CELLS {
        return Ok(());
    }
    let cause =
        alloc::format!("`into` would write out {cells} cells: the limit is {MAX_WRITTEN_CELLS}");
    let fix =
        "split the pack, or leave `into` out and convert each `Board` with its method `cells`";
    Err(Diagnostic::new(Location::Input, cause, fix).of_kind(ErrorKind::TooLarge))
}

pub(super) fn only_comments() -> Diagnostic {
    let cause = "the pack has no boards: every line is a comment";
    let fix = "remove the `#` before each row, or name `#` in `marks` if it is a mark";
    Diagnostic::new(Location::Input, cause, fix).of_kind(ErrorKind::Empty)
}

pub(super) fn no_games() -> Diagnostic {
    let fix = "write the moves of one game on each line";
    Diagnostic::new(Location::Input, "the pack has no games", fix).of_kind(ErrorKind::Empty)
}

/// A line of blank fields, among boards that show their empty cells.
pub(super) fn blank_board(line: TextSlice<'_>) -> Diagnostic {
    let cause = "a line of blank fields may be an empty board or a spare row";
    let fix = "remove it, or show its empty cells as the other boards do";
    Diagnostic::new(Location::Bytes(0, line.place()), cause, fix).of_kind(ErrorKind::Ambiguous)
}

/// Lines that may be several boards of one size, or one board of another.
pub(super) fn flat_boards_or_rows(
    first_line: TextSlice<'_>,
    several: Size,
    one: Size,
) -> Diagnostic {
    let reading = |size| Reading { size, needs_width: true, needs_height: false };
    let cause = "the lines may be flat boards or the rows of one";
    let fix = "end each row of a flat board with `/`";
    in_doubt(first_line, cause, fix, [several, one].map(reading))
}

/// A line that may divide several boards of one size, or be a row of one board of another.
pub(super) fn divider_or_row(line: TextSlice<'_>, several: Size, one: Size) -> Diagnostic {
    let reading = |size| Reading { size, needs_width: false, needs_height: true };
    let cause = "this line may separate two boards or be a row of one";
    let fix = "leave a blank line between boards";
    in_doubt(line, cause, fix, [several, one].map(reading))
}

fn in_doubt(line: TextSlice<'_>, cause: &str, fix: &str, readings: [Reading; 2]) -> Diagnostic {
    let readings = readings.map(Some);
    Diagnostic::new(
        Location::Bytes(0, line.place()),
        format_args!("{cause}{}", doubt::sizes(readings)),
        format_args!("{fix}{}", doubt::options(readings, Caller::Macro)),
    )
    .of_kind(ErrorKind::Ambiguous)
}
