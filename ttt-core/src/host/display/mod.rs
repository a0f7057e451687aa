//! Fonts, and what a display shows of a text.
//!
//! `pipeline` puts a text in NFC, and takes it through the steps `fill`, `wrap` and `check`.

mod check;
mod draft;
mod fill;
mod font;
mod hints;
pub mod options;
mod pipeline;
pub(super) mod scanner;
mod scripts;
mod settings;
#[cfg(test)]
mod tests;
mod values;
mod width;
mod wrap;

pub use font::{BitmapFont, Font, FontFile, NAMED_FONTS};
pub use pipeline::Prepared;
pub use settings::DisplayCheck;
pub use values::NamedValue;
