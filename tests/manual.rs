//! Runs the examples in the manual. Some need crates that `ttt-literal` itself does without.

#[cfg(doctest)]
#[path = "../src/guide.rs"]
mod guide;
