//! Small helpers for messages.

mod count;
mod glyph;
mod location;
mod word;

pub(crate) use count::Count;
pub use glyph::{Glyph, Named};
pub(crate) use location::BYTE_ORDER_MARK;
pub use location::line_and_column;
pub(crate) use word::Word;
