//! What the spelling of a string literal shows, and its value does not.

use alloc::string::String;

/// A backslash at the end of a line.
#[derive(Clone)]
pub struct Backslash {
    /// The byte of the string's value that comes after it.
    pub at: usize,
    /// The white space that it skips, beyond its own line break.
    pub skipped: String,
}
