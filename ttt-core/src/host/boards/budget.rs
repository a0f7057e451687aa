use alloc::collections::TryReserveError;

use super::options::BUDGET;
use crate::error::ErrorKind;
use crate::host::diagnostic::{Diagnostic, Location};

/// How many positions a search may visit.
#[derive(Clone, Copy)]
pub struct Budget {
    total: usize,
    left: usize,
}

/// Why a search gave up.
pub(in crate::host) enum Stop {
    OverBudget,
    OutOfMemory,
}

impl From<TryReserveError> for Stop {
    fn from(_: TryReserveError) -> Self {
        Self::OutOfMemory
    }
}

impl Default for Budget {
    fn default() -> Self {
        Self { total: 2_000_000, left: 2_000_000 }
    }
}

impl Budget {
    /// The user's `budget`.
    pub fn new(positions: usize) -> Result<Self, Diagnostic> {
        match positions {
            0 => Err(Diagnostic::new(
                Location::Option(BUDGET.name),
                "`budget = 0` is out of range",
                "give the most positions to visit, at least 1",
            )),
            total => Ok(Self { total, left: total }),
        }
    }

    /// Counts more positions.
    pub(in crate::host) fn charge(&mut self, positions: usize) -> Result<(), Stop> {
        if self.left < positions {
            return Err(Stop::OverBudget);
        }
        self.left -= positions;
        Ok(())
    }

    /// The error for a search with this budget that gave up.
    pub(in crate::host) fn explain(self, stop: Stop) -> Diagnostic {
        const SMALLER: &str = "start from a later position or a smaller board";
        let (at, total) = (Location::Option(BUDGET.name), self.total);
        let error = match stop {
            Stop::OverBudget => Diagnostic::new(
                at,
                format_args!("the search is past its `budget` of {total} positions"),
                format_args!("{SMALLER}, or allow a longer build with a larger `budget = N`"),
            ),
            Stop::OutOfMemory => Diagnostic::new(
                at,
                format_args!(
                    "the search ran out of memory within its `budget` of {total} positions"
                ),
                format_args!("{SMALLER}, or give the compiler more memory"),
            ),
        };
        error.of_kind(ErrorKind::TooLarge)
    }
}
