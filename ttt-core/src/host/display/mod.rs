//! Whether a display can show a text: it has every glyph, and the text fits.

mod advice;
mod bdf;
mod check;
mod font;
mod iso_8859;
#[cfg(test)]
mod tests;

pub use bdf::Bdf;
pub use check::{DisplayCheck, check_allow_list, nfc};
pub use font::{Font, NAMED_FONTS};
