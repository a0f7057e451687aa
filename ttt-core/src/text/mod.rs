//! Statistics of a text's symbols. Working them out needs `alloc`; holding them does not.

#[cfg(feature = "alloc")]
mod analysis;
#[cfg(feature = "alloc")]
mod count;
#[cfg(feature = "alloc")]
mod error;
pub(crate) mod file;
#[cfg(feature = "alloc")]
mod letters;
#[cfg(feature = "alloc")]
mod rules;
mod stats;

pub use stats::TextStats;
#[cfg(feature = "alloc")]
pub use {
    analysis::Analysis,
    error::{RefusedSymbol, TextError},
    rules::{TextRules, analyze},
};
