use core::ops::Range;

use crate::host::diagnostic::Location;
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
