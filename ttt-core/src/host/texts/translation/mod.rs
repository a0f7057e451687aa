//! A whole translation: its keys as fields, each against its source and its own limits.

mod catalogue;
mod check;
mod fields;
mod limits;
mod pattern;

pub use catalogue::{Catalogue, Content, Entry, Format, Selection};
pub use check::{Findings, TranslationCheck};
pub use pattern::Pattern;
