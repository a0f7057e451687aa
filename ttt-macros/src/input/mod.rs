//! From tokens to options, text and cells.

mod allow;
mod arguments;
mod cells;
mod file;
mod grid;
mod options;
mod source;
mod strings;
pub mod tokens;

pub use allow::allow;
pub use arguments::Arguments;
pub use grid::GridInput;
pub use source::Source;
pub use strings::text;
