//! What is known of each feature while it is off, so that an error can name the one that a call needs.

use alloc::format;

use super::diagnostic::Diagnostic;
use super::option::OptionName;

/// The options of every macro that checks a text against a display.
pub const DISPLAY_OPTIONS: &[OptionName] = &[
    OptionName("font"),
    OptionName("allow"),
    OptionName("columns"),
    OptionName("lines"),
    OptionName("pixels"),
    OptionName("normalize"),
    OptionName("bytes"),
    OptionName("wrap"),
];

/// How a file of translations is written.
#[derive(Clone, Copy, PartialEq)]
pub enum Format {
    /// An object of strings.
    Json,
    /// A spreadsheet, with a column for each language.
    Table,
    /// gettext.
    Po,
}

impl Format {
    /// The format of a file with this name, or of a literal.
    pub fn of(file: Option<&str>) -> Self {
        let extension = file.and_then(|name| name.rsplit_once('.')).map(|(_, end)| end);
        match extension.map(str::to_ascii_lowercase).as_deref() {
            Some("csv" | "tsv") => Self::Table,
            Some("po" | "pot") => Self::Po,
            _ => Self::Json,
        }
    }

    /// The error for a file whose feature is off.
    pub fn refuse(self) -> Diagnostic {
        let (feature, what) = match self {
            Self::Json => ("json", "JSON"),
            Self::Table => ("csv", "a spreadsheet"),
            Self::Po => ("po", "a PO file"),
        };
        let mut error = Diagnostic::missing_feature(feature, "`messages!`");
        error.cause += &format!(" to read {what}");
        error
    }
}
