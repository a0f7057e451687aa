//! From a mistake to a compile error that shows its place.

mod errors;
mod excerpt;
mod place;
mod text;

pub use errors::{Errors, Failure, Result, all};
pub use place::Place;
pub use text::{ShowLocation, Shown, Text};
