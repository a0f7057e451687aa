//! Working out a text's statistics.

pub(crate) mod allowed;
pub(crate) mod count;
pub(crate) mod error;
mod letters;
mod result;
mod rules;

pub use error::{RefusedSymbol, TextError};
pub use result::Analysis;
pub use rules::{TextRules, analyze};
