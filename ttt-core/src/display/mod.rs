//! What a program keeps of a display: the named fonts, and a buffer for a character LCD.

mod charset;
pub(crate) mod charset_tables;
pub(crate) mod code_table;
pub(crate) mod lcd;

pub use charset::Charset;
pub use lcd::Lcd;
