//! Showing characters, counts and places in a message.

mod count;
pub(crate) mod invisible;
pub(crate) mod location;
mod shown_char;
mod written;

pub(crate) use count::Count;
pub use location::line_and_column;
pub(crate) use location::{BYTE_ORDER_MARK, first_line};
pub(crate) use shown_char::{Named, ShownChar, starts_with_selector};
pub(crate) use written::written;
