//! What expansions name. It is not public API.

pub use core::option::Option::{None, Some};
pub use core::{assert, file, include_bytes, panic};

/// The bytes of a file, under a name that a user's own `u8` cannot hide.
pub type Bytes = &'static [u8];

/// The macros that may stand for a string. An expansion imports these beside the name that the
/// user wrote, so that rustc reports the name as ambiguous if it is another macro.
pub mod std_macros {
    pub use core::{concat, env, include_str};
}

/// Gives an expansion a type where it has no value. Such an expansion never builds.
pub const fn placeholder<T>() -> T {
    unreachable!()
}

/// Whether two paths of source files name the same folder in the same words.
pub const fn is_same_folder(one: &str, other: &str) -> bool {
    const fn folder(path: &str) -> &[u8] {
        let mut rest = path.as_bytes();
        while let [start @ .., last] = rest
            && !matches!(last, b'/' | b'\\')
        {
            rest = start;
        }
        rest
    }
    is_same_part(folder(one), folder(other), 0, usize::MAX)
}

/// Whether two files are equally long, and have the same `len` bytes from `start` on.
///
/// rustc limits the steps of one constant, so a large file is compared in parts.
pub const fn is_same_part(one: &[u8], other: &[u8], start: usize, len: usize) -> bool {
    if one.len() != other.len() {
        return false;
    }
    let end = if len < one.len() - start { start + len } else { one.len() };
    let mut index = start;
    while index < end && one[index] == other[index] {
        index += 1;
    }
    index == end
}
