use core::ops::Range;

use crate::game::grid::Grid;
use crate::host::diagnostic::Location;
use crate::notation::build::{Options, Report};
use crate::notation::pipeline::ReadGrid;
use crate::notation::scan::{Source, TextSlice};

/// An input that is ready to be read.
pub(crate) trait LocatedInput: ReadGrid {
    /// What the range of a mistake in this input refers to.
    fn locate(&self, range: Range<usize>) -> Location;

    /// The text, if the input is one string.
    fn text(&self) -> Option<TextSlice<'_>> {
        None
    }
}

impl LocatedInput for Source<'_> {
    fn locate(&self, range: Range<usize>) -> Location {
        Location::Bytes(0, range)
    }

    fn text(&self) -> Option<TextSlice<'_>> {
        self.content().ok()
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
