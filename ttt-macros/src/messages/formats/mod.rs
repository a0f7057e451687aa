//! From a translators' file to keyed strings with their places.

#[cfg(feature = "csv")]
mod csv;
#[cfg(feature = "json")]
mod json;
#[cfg(feature = "po")]
mod po;
#[cfg(all(test, feature = "csv", feature = "json", feature = "po"))]
mod tests;

use ttt_core::__host::messages::{Entry, Selection};
use ttt_core::__host::{Diagnostic, Format};

/// The entries of each selection, or else why it has none.
pub type Languages = Vec<Result<Vec<Entry>, Diagnostic>>;

/// Reads a text once, for one or more selections. It fails if the text as a whole cannot be read.
type Reader = fn(&str, &[Selection<'_>]) -> Result<Languages, Diagnostic>;

const READERS: &[(Format, Reader)] = &[
    #[cfg(feature = "json")]
    (Format::Json, json::read),
    #[cfg(feature = "csv")]
    (Format::Table, csv::read),
    #[cfg(feature = "po")]
    (Format::Po, po::read),
];

/// It fails if the format's feature is off.
pub fn reader(format: Format) -> Result<Reader, Diagnostic> {
    READERS
        .iter()
        .find(|(known, _)| *known == format)
        .map(|found| found.1)
        .ok_or_else(|| format.refuse())
}

/// `file` is the name of the file that the text is from.
pub fn read(
    text: &str,
    file: Option<&str>,
    selections: &[Selection<'_>],
) -> Result<Languages, Diagnostic> {
    let format = Format::of(file);
    reader(format)?(text, selections).map_err(|error| {
        let is_named_json = file.is_none_or(|name| name.to_lowercase().ends_with(".json"));
        if format != Format::Json || is_named_json || text.trim_start().starts_with(['{', '[']) {
            return error;
        }
        let fix = "a file is read as JSON unless its name ends in `.csv`, `.tsv`, `.po` or `.pot`; rename it";
        Diagnostic::new(error.location, error.cause, fix)
    })
}
