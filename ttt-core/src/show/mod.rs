//! Showing characters, counts and places in a message.

mod count;
mod glyph;
mod invisible;
mod location;
mod written;

pub(crate) use count::Count;
pub(crate) use glyph::{Glyph, Named, is_variation_selector};
pub(crate) use location::BYTE_ORDER_MARK;
pub use location::line_and_column;
pub(crate) use written::written;
