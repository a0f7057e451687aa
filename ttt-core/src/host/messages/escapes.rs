//! The option `escapes`. A backslash and an `n` are a line feed to some projects, and two characters to others.

use alloc::vec::Vec;

use super::catalogue::Content;

/// Gives a string the meaning that the option says, or refuses one that has two.
pub(super) fn read_escapes(content: &mut Content, option: Option<bool>) {
    let Content::Text(text) = content else { return };
    if option == Some(true) {
        *text = Vec::from_iter(text.split("\\\\").map(|part| part.replace("\\n", "\n"))).join("\\");
    } else if option.is_none() && text.contains("\\n") {
        *content = Content::refused(
            "has a backslash and an `n`, which may be a line feed or two characters",
            "give `escapes = true` to read `\\n` as a line feed and `\\\\` as a backslash, or `escapes = false` to keep them",
        );
    }
}
