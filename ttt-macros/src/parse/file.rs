//! Reading a file as `include_str!` does.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use proc_macro2::{Literal, Span};
use quote::quote;
use ttt_core::__host::{MAX_TEXT_BYTES, line_and_column};
use ttt_core::__private::fingerprint;

use super::Source;
use crate::expand::call::Call;
use crate::report::errors::Place;
use crate::report::excerpt::printable;

pub fn include(path: &Source, place: Place, call: &mut Call) -> Option<Source> {
    let Some(resolved) = resolve(Path::new(&path.text), path.place_of(0).0) else {
        call.is_unlocated = true;
        return None;
    };
    let name = printable(&resolved.to_string_lossy());
    let text = match read(&resolved) {
        Ok(text) => text,
        Err((cause, fix)) => {
            return call.fail(place, format_args!("cannot read `{name}`: {cause}"), fix);
        }
    };
    // Naming the file makes Cargo watch it. And rustc starts a relative path at the outermost macro
    // call, which a macro cannot see, so the build checks that both found the same text.
    let (krate, path) = (&call.krate, Literal::string(&path.text));
    let expected = Literal::u64_suffixed(fingerprint(text.as_bytes()));
    call.dependencies.extend(quote! {
        const _: () = #krate::__private::assert!(
            #krate::__private::fingerprint(#krate::__private::include_bytes!(#path)) == #expected,
            "this path names one file where it is written and another where its macro is called; start it with `env!(\"CARGO_MANIFEST_DIR\")`"
        );
    });
    Some(Source::new(text, place, Some(name)))
}

/// A relative path starts at the file where it is written.
fn resolve(path: &Path, written_at: Span) -> Option<PathBuf> {
    if path.is_absolute() {
        // Rebuilt from its parts, since a verbatim Windows path takes no `/`.
        return Some(path.components().collect());
    }
    // proc-macro2 has this method only with a feature that slows every build.
    let file = proc_macro::is_available().then(|| written_at.unwrap().local_file())??;
    Some(file.parent()?.join(path))
}

/// The text, or a cause and a fix.
fn read(path: &Path) -> Result<String, (String, &'static str)> {
    let describe = |error: io::Error| match error.kind() {
        ErrorKind::NotFound => (
            "there is no such file".to_owned(),
            "a relative path starts at the folder of the file that it is written in",
        ),
        kind => (kind.to_string(), "check the path and the file's permissions"),
    };
    let metadata = fs::metadata(path).map_err(describe)?;
    if !metadata.is_file() {
        let what = if metadata.is_dir() { "it is a folder" } else { "it is not a plain file" };
        return Err((what.to_owned(), "give the path of a file"));
    }
    if metadata.len() > MAX_TEXT_BYTES {
        return Err((
            format!("it is too long: the limit is {} MiB", MAX_TEXT_BYTES >> 20),
            "split it",
        ));
    }
    String::from_utf8(fs::read(path).map_err(describe)?).map_err(|error| {
        let cause = match error.as_bytes() {
            [0xff, 0xfe, ..] | [0xfe, 0xff, ..] => "it is UTF-16, not UTF-8".to_owned(),
            bytes => {
                let valid = String::from_utf8_lossy(&bytes[..error.utf8_error().valid_up_to()]);
                format!("line {} is not UTF-8", line_and_column(&valid, valid.len()).0)
            }
        };
        (cause, "save it as UTF-8")
    })
}
