//! Reading a file as `include_str!` does.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{self, Path, PathBuf};

use proc_macro2::Span;
use ttt_core::__host::{Diagnostic, Location, check_length, line_and_column, printable};

use crate::report::{Errors, Failure, Place, Result};

/// A file that a macro has read.
pub struct IncludedFile {
    /// The path as it is written.
    pub path: String,
    /// For a relative path: the source file that it is written in, and the absolute path it gave.
    pub resolved: Option<(String, String)>,
    pub len: usize,
}

/// Reads the file at a path, and gives its name too. A relative path starts at the source file where it is written.
pub fn read<T>(
    path: &str,
    decode: fn(Vec<u8>) -> std::result::Result<T, Diagnostic>,
    written_at: Span,
    call: Place,
    errors: &Errors,
) -> Result<(T, String, IncludedFile)> {
    let (location, source_file): (PathBuf, _) = if Path::new(path).is_absolute() {
        // Rebuilt from its parts, since a verbatim Windows path takes no `/`.
        (Path::new(path).components().collect(), None)
    } else {
        let source_file = source_file(written_at, path, call, errors)?;
        (source_file.with_file_name("").join(path), Some(source_file))
    };
    let name = shown_path(&location.to_string_lossy());
    let cannot_read = |mut error: Diagnostic| {
        error.cause = format!("cannot read `{name}`: {}", error.cause);
        errors.add_at(call, error)
    };
    let bytes = read_bytes(&location).map_err(cannot_read)?;
    let (len, content) = (bytes.len(), decode(bytes).map_err(cannot_read)?);
    let absolute = path::absolute(&location).map_err(describe).map_err(cannot_read)?;
    let resolved =
        source_file.map(|file| (file.display().to_string(), absolute.display().to_string()));
    let file = IncludedFile { path: path.to_owned(), resolved, len };
    Ok((content, name, file))
}

/// A long path loses its start, since its end names the file.
fn shown_path(path: &str) -> String {
    match path.char_indices().nth_back(120) {
        Some((index, symbol)) => format!("…{}", printable(&path[index + symbol.len_utf8()..])),
        None => printable(path),
    }
}

/// The source file in which a relative path is written.
fn source_file(written_at: Span, path: &str, call: Place, errors: &Errors) -> Result<PathBuf> {
    // Only the compiler's own spans know their files, and there are none in a unit test.
    let span = proc_macro::is_available().then(|| written_at.unwrap());
    match span.map(|span| (span.local_file(), span.file())) {
        Some((Some(file), _)) => Ok(file),
        // rustc gives every token's file some name, and rust-analyzer may give none.
        Some((None, name)) if name.is_empty() => Err(Failure::LeftToTheBuild),
        _ => Err(errors.add(
            call,
            format!(
                "cannot read `{}`: the compiler does not say which folder this path is written in, as in a dependency under `--remap-path-prefix`",
                printable(path)
            ),
            "pass the path in from the calling crate, or start it with `env!(\"CARGO_MANIFEST_DIR\")`",
        )),
    }
}

fn read_bytes(path: &Path) -> std::result::Result<Vec<u8>, Diagnostic> {
    let metadata = fs::metadata(path).map_err(describe)?;
    if !metadata.is_file() {
        let what = if metadata.is_dir() { "it is a folder" } else { "it is not a plain file" };
        return Err(Diagnostic::new(Location::Input, what, "give the path of a file"));
    }
    check_length(metadata.len())?;
    fs::read(path).map_err(describe)
}

/// For `include_str!`.
pub fn utf8(bytes: Vec<u8>) -> std::result::Result<String, Diagnostic> {
    String::from_utf8(bytes).map_err(|error| {
        let cause = match error.as_bytes() {
            [0xff, 0xfe, ..] | [0xfe, 0xff, ..] => "it is UTF-16, not UTF-8".to_owned(),
            bytes => {
                let valid = String::from_utf8_lossy(&bytes[..error.utf8_error().valid_up_to()]);
                format!("line {} is not UTF-8", line_and_column(&valid, valid.len()).0)
            }
        };
        let is_font =
            error.as_bytes().starts_with(b"STARTFONT") || error.as_bytes().ends_with(&[0, 0]);
        let fix = if is_font { "give the font with `include_bytes!`" } else { "save it as UTF-8" };
        Diagnostic::new(Location::Input, cause, fix)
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
