//! Showing characters, counts and places in a message.

mod count;
mod glyph;
pub(crate) mod invisible;
pub(crate) mod location;
mod written;

pub(crate) use count::Count;
pub(crate) use glyph::{Glyph, Named, starts_with_selector};
pub use location::line_and_column;
pub(crate) use location::{BYTE_ORDER_MARK, first_line};
pub(crate) use written::written;
