//! Working out a text's statistics.
//!
//! Each public item repeats the module's `cfg`, which gives it a badge in the docs of `ttt` too.

pub(crate) mod allowed;
pub(crate) mod count;
pub(crate) mod error;
mod letters;
mod result;
mod rules;

pub use error::{RefusedSymbol, TextError};
pub use result::Analysis;
pub use rules::{TextRules, analyze};
