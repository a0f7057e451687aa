//! The rules for included files.

use alloc::borrow::Cow;

use super::diagnostic::{Diagnostic, Location};
use crate::basics::limits::MAX_TEXT_BYTES;
use crate::error::Problem;
use crate::lines::BYTE_ORDER_MARK;

/// A file's text as every checkout should give it: no byte-order mark, and LF for CRLF.
pub fn clean_file(text: &str) -> Cow<'_, str> {
    let text = text.strip_prefix(BYTE_ORDER_MARK).unwrap_or(text);
    if text.contains('\r') { text.replace("\r\n", "\n").into() } else { text.into() }
}

/// Whether a text is meant as a BDF font.
pub fn is_bdf(text: &str) -> bool {
    let lines = text.strip_prefix(BYTE_ORDER_MARK).unwrap_or(text).split(['\n', '\r']);
    let mut lines =
        lines.map(str::split_ascii_whitespace).map(|mut words| (words.next(), words.next()));
    matches!(
        lines.find(|(keyword, _)| !matches!(keyword, None | Some("COMMENT"))),
        Some((Some("STARTFONT"), Some(version))) if version.as_bytes()[0].is_ascii_digit()
    )
}

/// Checks the bytes in a file or a joined text, so that a macro need not hold one that is too long.
pub fn check_length(bytes: u64) -> Result<(), Diagnostic> {
    if bytes > MAX_TEXT_BYTES {
        return Err(Diagnostic::of(Problem::TextTooLong.anywhere(), Location::Input));
    }
    Ok(())
}
