//! `text!`, and the options for a display, which `messages!` and `puzzles!` take too.

mod font;
pub mod options;
pub mod text;
pub mod values;

pub use text::TEXT;
