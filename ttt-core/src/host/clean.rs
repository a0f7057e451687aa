//! Unicode NFC, so that `õ` is one symbol however it was spelt.

use alloc::borrow::Cow;
use alloc::string::String;

use unicode_normalization::UnicodeNormalization;

use crate::stats::analysis::count::starts_cluster;

/// A text in NFC.
pub fn nfc(text: &str) -> Cow<'_, str> {
    if text.is_ascii() { text.into() } else { text.nfc().collect() }
}

/// The same for a text that was joined from parts. It moves `starts`, the byte where each part
/// starts, to the new text. Accents at the start of a part go to the part that has their letter.
pub fn nfc_in_parts<'s>(text: &str, starts: impl Iterator<Item = &'s mut usize>) -> String {
    let (mut cleaned, mut done) = (String::new(), 0);
    for start in starts {
        if *start > done {
            let seam =
                text[*start..].find(starts_cluster).map_or(text.len(), |index| *start + index);
            cleaned += &nfc(&text[done..seam]);
            done = seam;
        }
        *start = cleaned.len();
    }
    cleaned + &nfc(&text[done..])
}
