//! The formats of translations. They are known without their features, so that an error can name one.

use alloc::format;

use super::diagnostic::Diagnostic;

/// How a file is written.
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
        let cause = format!("`messages!` needs the feature `{feature}` to read {what}");
        Diagnostic::missing_feature(feature, cause)
    }
}
