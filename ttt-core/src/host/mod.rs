//! What only the compiler runs.

mod items;
mod pack;
mod reader;
pub(crate) mod search;

pub use items::{Item, is_one_cell};
pub use reader::Reader;
