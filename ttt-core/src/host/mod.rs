//! What only the compiler runs, and all that `ttt-macros` may call. It is not public API.

// Each module imports only from those in the groups above its own.
mod clean;
mod diagnostic;
mod features;
mod files;
mod literal;
mod option;
mod printable;
mod spelling;

pub mod allow;

pub mod boards;
pub mod stats;

#[cfg(feature = "__display")]
pub mod display;

#[cfg(feature = "__translations")]
pub mod messages;
#[cfg(feature = "solver")]
pub mod solver;

pub use clean::{nfc, nfc_in_parts};
pub use diagnostic::{Capped, Diagnostic, Diagnostics, Location, MAX_SHOWN, Quotation};
pub use features::{DISPLAY_OPTIONS, Format};
pub use files::{check_length, clean_file, is_bdf};
pub use literal::Backslash;
pub use option::{MOVES, MacroOption, OptionName};
pub use printable::printable;
pub use spelling::nearest;

pub use crate::lines::{line_and_column, line_at};
