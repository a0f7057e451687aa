//! Reading a file as `include_str!` does.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{self, Path, PathBuf};

use proc_macro::Span;
use ttt_core::__host::{Diagnostic, Location, check_length, line_and_column, printable};

use crate::report::{Errors, Place, Result, Text};

/// A file that a macro has read.
pub struct IncludedFile {
    /// The path as it is written.
    pub path: String,
    /// For a relative path: the source file that it is written in, and the absolute path it gave.
    pub resolved: Option<(String, String)>,
    pub len: usize,
}

/// Reads the file at a path. A relative one starts at the source file where it is written.
pub fn read(
    path: &str,
    written_at: Span,
    call: Place,
    errors: &Errors,
) -> Result<(Text, IncludedFile)> {
    let (location, source_file): (PathBuf, _) = if Path::new(path).is_absolute() {
        // Rebuilt from its parts, since a verbatim Windows path takes no `/`.
        (Path::new(path).components().collect(), None)
    } else {
        // rust-analyzer does not say which file a token is in.
        let source_file = written_at.local_file().ok_or_else(|| errors.leave_to_the_build())?;
        (source_file.with_file_name("").join(path), Some(source_file))
    };
    let name = printable(&location.to_string_lossy());
    let cannot_read = |mut error: Diagnostic| {
        error.cause = format!("cannot read `{name}`: {}", error.cause);
        errors.add_all(error.into(), &|_| call.into())
    };
    let text = read_text(&location).map_err(cannot_read)?;
    let absolute = path::absolute(&location).map_err(describe).map_err(cannot_read)?;
    let resolved =
        source_file.map(|file| (file.display().to_string(), absolute.display().to_string()));
    let file = IncludedFile { path: path.to_owned(), resolved, len: text.len() };
    Ok((Text::new(text, call, Some(name)), file))
}

fn read_text(path: &Path) -> std::result::Result<String, Diagnostic> {
    let metadata = fs::metadata(path).map_err(describe)?;
    if !metadata.is_file() {
        let what = if metadata.is_dir() { "it is a folder" } else { "it is not a plain file" };
        return Err(Diagnostic::new(Location::Input, what, "give the path of a file"));
    }
    check_length(metadata.len())?;
    String::from_utf8(fs::read(path).map_err(describe)?).map_err(|error| {
        let cause = match error.as_bytes() {
            [0xff, 0xfe, ..] | [0xfe, 0xff, ..] => "it is UTF-16, not UTF-8".to_owned(),
            bytes => {
                let valid = String::from_utf8_lossy(&bytes[..error.utf8_error().valid_up_to()]);
                format!("line {} is not UTF-8", line_and_column(&valid, valid.len()).0)
            }
        };
        Diagnostic::new(Location::Input, cause, "save it as UTF-8")
    })
}

fn describe(error: io::Error) -> Diagnostic {
    match error.kind() {
        ErrorKind::NotFound => Diagnostic::new(
            Location::Input,
            "there is no such file",
            "a relative path starts at the folder of the file that it is written in",
        ),
        kind => Diagnostic::new(Location::Input, kind, "check the path and the file's permissions"),
    }
}
