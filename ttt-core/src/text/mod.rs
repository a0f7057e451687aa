//! Fonts, a buffer for a character LCD, and a text's statistics. Only working those out needs `alloc`.

#[cfg(feature = "alloc")]
pub(crate) mod analysis;
mod charset;
pub(crate) mod charset_tables;
pub(crate) mod code_table;
pub(crate) mod lcd;
pub(crate) mod stats;

pub use charset::Charset;
pub use lcd::Lcd;
pub use stats::TextStats;
