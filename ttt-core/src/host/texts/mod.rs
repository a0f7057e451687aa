//! Texts in the compiler: fonts, what a display shows of a text, translations, and the limits on statistics.
//!
//! `pipeline` takes a text through the steps `clean`, `values`, `wrap` and `check`.

mod advice;
mod allow;
mod check;
mod clean;
mod display;
mod draft;
mod font;
mod format;
pub mod options;
mod pipeline;
mod stats;
#[cfg(test)]
mod tests;
#[cfg(feature = "__translations")]
pub mod translation;
mod values;
mod width;
mod wrap;

pub use allow::{AllowItem, AllowList, check_allow_list};
pub use clean::{nfc, nfc_in_parts};
pub use display::DisplayCheck;
pub use font::{BitmapFont, Font, FontFile, NAMED_FONTS, is_bdf};
pub use format::Format;
pub use pipeline::Prepared;
pub use stats::text_stats;
pub use values::NamedValue;
