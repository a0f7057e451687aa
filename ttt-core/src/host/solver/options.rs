//! The options of `puzzles!`.

use core::ops::RangeInclusive;

use crate::host::option::MacroOption;

/// `win_in = 2..=3`: the turns in which each puzzle is won.
pub const WIN_IN: MacroOption<RangeInclusive<usize>> = MacroOption::new("win_in");
/// `unique = true`: each puzzle has at most one best move.
pub const UNIQUE: MacroOption<bool> = MacroOption::new("unique");
