//! Showing a user's symbol in a message, even one that is invisible.

pub(crate) mod invisible;
mod shown_char;

pub(crate) use shown_char::{Named, ShownChar, starts_with_selector};
