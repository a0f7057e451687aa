//! From a mistake to a compile error.

pub mod errors;
pub mod excerpt;
pub mod text;
