use core::ops::Range;

use crate::game::grid::Grid;
use crate::host::diagnostic::Location;
use crate::notation::build::{Options, Report};
use crate::notation::pipeline::ReadGrid;
use crate::notation::scan::Source;

/// An input that is ready to be read.
pub(crate) trait LocatedInput: ReadGrid {
    /// What the range of a mistake in this input refers to.
    fn locate(&self, range: Range<usize>) -> Location;
}

impl LocatedInput for Source<'_> {
    fn locate(&self, range: Range<usize>) -> Location {
        Location::Bytes(0, range)
    }
}

/// A grid that a move list has left. It has no mistakes of its own.
impl ReadGrid for Grid {
    fn read_grid(&self, _: &Options, grid: &mut Grid, _: Report<'_>) -> bool {
        grid.clone_from(self);
        true
    }
}

impl LocatedInput for Grid {
    fn locate(&self, _: Range<usize>) -> Location {
        Location::Input
    }
}
