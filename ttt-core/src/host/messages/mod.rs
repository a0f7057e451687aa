//! A whole translation: its keys as fields, each against its source and its own limits.

mod catalogue;
mod check;
mod escapes;
mod fields;
mod language;
mod language_check;
mod limits;
mod names;
pub mod options;
mod pattern;
mod placeholders;
mod selection;
mod stale;
mod subset;
#[cfg(test)]
mod tests;

pub use catalogue::{Catalogue, Content, Entry, Flags};
pub use check::TranslationCheck;
pub use language::is_language_tag;
pub use language_check::{Field, Findings, Language};
pub use limits::Limits;
pub use names::constant_name;
pub use pattern::Patterns;
pub use placeholders::Style;
pub use selection::Selection;
