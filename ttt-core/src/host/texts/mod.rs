//! Texts in the compiler: fonts, whether a display can show a text, and the limits on statistics.

mod advice;
mod check;
mod font;
pub mod options;
mod stats;

pub use check::{DisplayCheck, check_allow_list, nfc};
pub use font::{Bdf, Font, NAMED_FONTS};
pub use stats::text_stats;
