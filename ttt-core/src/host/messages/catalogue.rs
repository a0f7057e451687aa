//! A translators' file as keyed strings with their places, whatever its format.

use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;

use crate::host::features::Format;

/// One language of one file.
pub struct Catalogue {
    /// How the file is written.
    pub format: Format,
    /// Its name without its folder, unless it is a literal.
    pub file: Option<String>,
    /// A number that it shares with the other languages of its file.
    pub file_number: usize,
    /// Its tag in the call.
    pub language: String,
    /// In the order of the file, and with any repeated keys.
    pub entries: Vec<Entry>,
}

/// One key.
pub struct Entry {
    /// As the file has it. The keys of nested objects have `.` between them.
    pub key: String,
    /// In gettext, the `msgctxt` of that `msgid`.
    pub context: Option<String>,
    /// The bytes of the file that hold its string.
    pub place: Range<usize>,
    /// What stands there.
    pub content: Content,
    /// Only gettext has any.
    pub flags: Flags,
}

/// The flags of an entry.
#[derive(Default)]
pub struct Flags {
    /// Such as `c-format`.
    pub names: Vec<String>,
    /// The `msgid` that they are about.
    pub id: String,
}

impl Flags {
    pub(super) fn has(&self, name: &str) -> bool {
        self.names.iter().any(|own| own == name)
    }
}

/// What a key holds.
pub enum Content {
    /// A string, which may be blank.
    Text(String),
    /// A string that gettext marks as a guess.
    Fuzzy,
    /// The key is in the file, but has no string for this language.
    Missing,
    /// An entry of gettext with plural forms.
    Plural,
    /// Another kind of value, such as "a number".
    NoString(&'static str),
    /// What cannot be taken.
    Refused {
        /// The rest of a sentence that starts with the key, such as "is repeated".
        cause: String,
        /// What to do about it.
        fix: String,
    },
}

impl Content {
    /// A [`Refused`](Self::Refused).
    pub fn refused(cause: impl Into<String>, fix: impl Into<String>) -> Self {
        Self::Refused { cause: cause.into(), fix: fix.into() }
    }
}

pub(super) fn text_of(entry: &Entry) -> Option<&str> {
    if let Content::Text(text) = &entry.content { Some(text) } else { None }
}

pub(super) fn is_blank(text: &str) -> bool {
    text.trim().is_empty()
}
