//! The symbols of a font, and statistics of a text's. Working those out needs `alloc`; holding them does not.

#[cfg(feature = "alloc")]
pub(crate) mod analysis;
mod charset;
pub(crate) mod charset_tables;
pub(crate) mod code_table;
pub(crate) mod stats;

pub use charset::Charset;
pub use stats::TextStats;
