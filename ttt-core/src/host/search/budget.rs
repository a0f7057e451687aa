use crate::__host::diagnostic::{Diagnostic, Location};

/// How many positions a search may visit.
#[derive(Clone, Copy)]
pub struct Budget {
    total: usize,
    left: usize,
}

/// A search would have visited more positions than its budget.
pub(super) struct OverBudget;

impl Budget {
    const DEFAULT: usize = 2_000_000;

    /// The user's `budget`, or the default.
    pub fn new(positions: Option<usize>) -> Result<Self, Diagnostic> {
        match positions.unwrap_or(Self::DEFAULT) {
            0 => Err(Diagnostic::new(
                Location::Option("budget"),
                "`budget = 0` is out of range",
                "give the most positions to visit, at least 1",
            )),
            total => Ok(Self { total, left: total }),
        }
    }

    /// Counts one more position.
    pub(super) fn charge(&mut self) -> Result<(), OverBudget> {
        if self.left == 0 {
            return Err(OverBudget);
        }
        self.left -= 1;
        Ok(())
    }

    /// The error for a search that is over this budget.
    pub(super) fn exceeded(self) -> Diagnostic {
        Diagnostic::new(
            Location::Option("budget"),
            format_args!("the search is past its `budget` of {} positions", self.total),
            "start from a later position or a smaller board, or allow a longer build with a larger `budget = N`",
        )
    }
}
