//! What only the compiler runs, and all that `ttt-macros` may call. It is not public API.

mod checker;
mod diagnostic;
mod display;
mod drawing;
mod files;
mod input;
mod lookup;
mod pack;
mod position;
mod printable;
mod puzzles;
mod search;
mod text;

pub use checker::{Checker, split_marks};
pub use diagnostic::{Capped, Diagnostic, Diagnostics, Location, MAX_SHOWN, Quotation};
pub use display::{Bdf, DisplayCheck, Font, NAMED_FONTS, check_allow_list, nfc};
pub use files::{check_length, clean_file};
pub use input::{GridToken, Input};
pub use position::Position;
pub use printable::printable;
pub use puzzles::{PuzzleRules, SolvedPuzzle, WinIn, puzzles};
pub use search::{Budget, Solved, StrategyTable, solve, tabulate};
pub use text::text_stats;

pub use crate::show::line_and_column;
