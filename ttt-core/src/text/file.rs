//! Included files.

/// A file's text as every checkout should give it: no byte-order mark, and LF for CRLF.
#[cfg(feature = "__host")]
pub fn clean_file(text: &str) -> alloc::borrow::Cow<'_, str> {
    let text = text.strip_prefix('\u{feff}').unwrap_or(text);
    if !text.contains('\r') {
        return text.into();
    }
    let mut clean = alloc::string::String::new();
    for line in text.split_inclusive('\n') {
        clean.extend(line.strip_suffix("\r\n").map_or([line, ""], |line| [line, "\n"]));
    }
    clean.into()
}

/// A hash of a file's length and of up to 512 evenly spread bytes, quick enough for a `const`.
///
/// An expansion uses it to check that the macro read the file that `include_str!` would read.
#[must_use]
pub const fn fingerprint(bytes: &[u8]) -> u64 {
    let (len, step) = (bytes.len(), bytes.len().div_ceil(512));
    let (mut hash, mut index) = (len as u64, 0);
    while index < len {
        // The modulus is a prime below 2^55, so that nothing overflows.
        hash = (hash * 257 + bytes[index] as u64) % 36_028_797_018_963_913;
        index += step;
    }
    hash
}
