//! What only the compiler runs, and all that `ttt-macros` may call. It is not public API.

// Each module imports only from those in the groups above its own.
mod diagnostic;
mod files;
mod option;
mod printable;

pub mod texts;

pub mod boards;

pub use diagnostic::{Capped, Diagnostic, Diagnostics, Location, MAX_SHOWN, Quotation};
pub use files::{check_length, clean_file};
pub use option::{MacroOption, OptionName};
pub use printable::printable;

pub use crate::show::location::{line_and_column, line_at};
