//! What all the macros share: from tokens to a call with its options, strings and included files.

mod arguments;
mod call;
mod context;
pub mod dependencies;
pub mod entry;
mod file;
mod header;
pub mod literals;
pub mod options;
pub mod strings;
pub mod tokens;

pub use arguments::{Arguments, Signature};
pub use call::{Call, Setup};
pub use context::Context;
pub use entry::Macro;
pub use header::Header;
