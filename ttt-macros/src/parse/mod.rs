//! From tokens to a plain model: options, strings and cells. No rule of a board or a text is here.

mod allow;
mod arguments;
mod board;
mod cells;
mod context;
mod file;
pub mod font;
mod header;
mod into;
mod literals;
pub mod options;
mod spelling;
pub mod strings;
#[cfg(test)]
mod tests;
pub mod tokens;
#[cfg(feature = "__translations")]
pub mod translations;
mod values;

pub use arguments::{Arguments, Signature};
pub use board::BoardInput;
pub use context::{Context, Dependency};
pub use file::IncludedFile;
pub use header::Header;
pub use into::cell_values;
