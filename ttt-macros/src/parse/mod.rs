//! From tokens to options, text and cells.

mod allow;
mod arguments;
mod board;
mod cells;
mod file;
mod options;
mod strings;
pub mod tokens;

pub use crate::report::text::Source;
pub use allow::allow;
pub use arguments::Arguments;
pub use board::GridInput;
pub use strings::text;
