use core::fmt::Display;
use core::ops::Range;

use super::caller::Caller;
use super::problem::{Context, MessagePart, Problem};
use crate::basics::{Square, Word};
use crate::wording::written;

/// A problem and its place. The engine passes these around, since an `Error` takes three times the
/// stack.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Mistake {
    pub problem: Problem,
    pub square: Option<Square>,
    /// The start and the end of the place in the input. In a text, they are bytes.
    pub range: Option<(usize, usize)>,
}

impl Problem {
    /// A mistake in the board as a whole.
    pub(crate) const fn anywhere(self) -> Mistake {
        Mistake { problem: self, square: None, range: None }
    }

    /// A mistake in this part of the input.
    pub(crate) const fn at(self, range: Range<usize>) -> Mistake {
        Mistake { problem: self, square: None, range: Some((range.start, range.end)) }
    }

    /// A mistake that shows on this square.
    pub(crate) const fn on(self, square: Square) -> Mistake {
        Mistake { problem: self, square: Some(square), range: None }
    }
}

impl Mistake {
    /// The cause or the fix, for a caller who gave these `marks`.
    pub(crate) fn words(
        self,
        part: MessagePart,
        caller: Caller,
        marks: Option<[Word; 3]>,
        move_name: Option<&dyn Display>,
    ) -> impl Display {
        written(move |f| {
            self.problem.write(part, Context { caller, square: self.square, marks, move_name }, f)
        })
    }
}
