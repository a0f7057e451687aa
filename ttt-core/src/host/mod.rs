//! What only the compiler runs, and all that `ttt-macros` may call. It is not public API.

// Each module imports only from those in the groups above its own.
mod clean;
mod diagnostic;
mod features;
mod files;
mod option;
mod printable;

pub mod boards;
pub mod stats;

pub mod display;

#[cfg(feature = "__translations")]
pub mod messages;
pub mod solver;

pub use clean::{nfc, nfc_in_parts};
pub use diagnostic::{Capped, Diagnostic, Diagnostics, Location, MAX_SHOWN, Quotation};
pub use features::Format;
pub use files::{check_length, clean_file, is_bdf};
pub use option::{MOVES, MacroOption, OptionName};
pub use printable::printable;

pub use crate::lines::{line_and_column, line_at};
