//! From a translators' file to keyed strings with their places.

pub mod json;
