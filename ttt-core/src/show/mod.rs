//! Small helpers for messages.

mod count;
mod glyph;
mod invisible;
mod location;
mod word;
mod written;

pub(crate) use count::Count;
pub(crate) use glyph::{Glyph, Named, is_variation_selector};
pub(crate) use location::BYTE_ORDER_MARK;
pub use location::line_and_column;
pub(crate) use word::Word;
pub(crate) use written::written;
