//! From tokens to a plain model: options, strings and cells. No rule of a board or a text is here.

mod allow;
mod arguments;
mod board;
mod cells;
mod decode;
mod file;
mod font;
mod literals;
mod options;
mod spelling;
mod strings;
pub mod tokens;

pub use arguments::{Arguments, Signature};
pub use board::BoardInput;
pub use file::IncludedFile;
pub use strings::{Dependency, Strings};
