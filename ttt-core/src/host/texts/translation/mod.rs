//! A whole translation: its keys as fields, each against its source and its own limits.

mod catalogue;
mod check;
mod fields;
mod language;
mod limits;
mod pattern;

pub use catalogue::{Catalogue, Content, Entry, Format, Selection};
pub use check::{Findings, TranslationCheck};
pub use language::{is_language_tag, is_same_language};
pub use limits::Limits;
pub use pattern::Patterns;
