//! The names that expansions use. It is not public API.

pub use core::fmt::{Display, Result as FmtResult, Write};
pub use core::option::Option::{None, Some};
pub use core::primitive::{str, u8};
pub use core::{assert, file, include_bytes, write};

#[cfg(feature = "solver")]
pub use crate::game::best_play::puzzle::squares;
pub use crate::game::packed::join;
pub use crate::included::{is_same_folder, is_same_part, placeholder, std_macros};
