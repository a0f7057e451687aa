//! The symbols that only say where a line may end. `wrap` drops them.

pub(super) const SOFT_HYPHEN: char = '\u{ad}';
/// That and the zero-width space.
pub(super) const HINTS: [char; 2] = [SOFT_HYPHEN, '\u{200b}'];
