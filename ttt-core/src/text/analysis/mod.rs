//! Working out a text's statistics.

mod count;
pub(crate) mod error;
mod letters;
mod result;
mod rules;

pub use error::{RefusedSymbol, TextError};
pub use result::Analysis;
pub use rules::{TextRules, analyze};
