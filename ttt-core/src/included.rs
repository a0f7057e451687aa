//! What an expansion calls to have the compiler confirm that the macro read the right file.

/// The macros that may stand for a string. An expansion imports these beside the name that the
/// user wrote, so that rustc reports the name as ambiguous if it is another macro.
pub mod std_macros {
    pub use core::{concat, env, include_bytes, include_str};
}

/// Gives an expansion a type where an editor cannot tell a macro enough for a value. It is a compile
/// error in a constant, so such an expansion never builds.
pub const fn placeholder<T>() -> T {
    panic!(
        "a relative path cannot be followed from here; start it with `env!(\"CARGO_MANIFEST_DIR\")`"
    )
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
    let (one, one_rest) = one.split_at(end).0.split_at(start).1.as_chunks();
    let (other, other_rest) = other.split_at(end).0.split_at(start).1.as_chunks();
    let mut index = 0;
    while index < one.len() && u128::from_ne_bytes(one[index]) == u128::from_ne_bytes(other[index])
    {
        index += 1;
    }
    let mut byte = 0;
    while byte < one_rest.len() && one_rest[byte] == other_rest[byte] {
        byte += 1;
    }
    index == one.len() && byte == one_rest.len()
}

#[test]
fn one_odd_byte_shows_in_just_its_own_part() {
    for odd in 0..100 {
        let mut other = [0; 100];
        other[odd] = 1;
        let same = [0, 40, 80].map(|start| is_same_part(&[0; 100], &other, start, 40));
        assert_eq!(same, [0, 1, 2].map(|part| part != odd / 40));
    }
    assert!(!is_same_part(&[0], &[0, 0], 0, 1));
}

#[test]
fn folders() {
    assert!(is_same_folder("src/main.rs", "src/other.rs") && is_same_folder("a.rs", "b.rs"));
    assert!(!is_same_folder("src/main.rs", "src/inner/mod.rs"));
    assert!(!is_same_folder(r"src\a\mod.rs", r"src\b\mod.rs"));
}
