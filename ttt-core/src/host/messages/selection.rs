//! Which strings of a translators' file a call asks for.

use alloc::format;

use super::names::snake_case;
use super::options::{AT, LANGUAGES};
use super::pattern::Patterns;
use crate::host::diagnostic::{Diagnostic, Location};
use crate::host::features::Format;
use crate::host::printable::printable;

/// Which strings of a file a call asks for.
#[derive(Clone, Copy, Default)]
pub struct Selection<'a> {
    /// The option `at`.
    pub pointer: &'a str,
    /// The option `skip`.
    pub skip: Option<&'a Patterns>,
    /// Whether these are the source's strings.
    pub is_source: bool,
    /// The language to pick, unless the file is JSON of just that one.
    pub language: Option<&'a str>,
    /// Another language that the call takes from the same file.
    pub other_language: Option<&'a str>,
}

impl Selection<'_> {
    /// Refuses `at` in a call that has no JSON.
    pub fn check_pointer(&self, formats: &[Format]) -> Result<(), Diagnostic> {
        if self.pointer.is_empty() || formats.contains(&Format::Json) {
            return Ok(());
        }
        let cause = "`at` picks an object of JSON, and this file is not JSON";
        Err(Diagnostic::new(Location::Option(AT.name), cause, "remove it, or use `skip`"))
    }

    /// Whether a key of JSON is for tools, as `$schema` and `@title` are. Where sentences are keys, `$5 off` is not.
    pub fn is_note(key: &str) -> bool {
        let is_a_word = |rest: &str| {
            rest.starts_with(|first: char| first == '@' || first.is_alphabetic())
                && !rest.contains(' ')
        };
        key.strip_prefix(['@', '$']).is_some_and(is_a_word)
    }

    /// Whether a key of JSON is left out, with all that it holds.
    pub fn skips(&self, key: &str) -> bool {
        self.skip
            .is_some_and(|skip| !skip.written.is_empty() && skip.find(&snake_case(key)).is_some())
    }

    /// The error for a file that has only these languages.
    pub fn refuse_language(&self, found: &[&str]) -> Diagnostic {
        let file = if self.is_source { "the source" } else { "the file" };
        let cause =
            format!("{file} has no language \"{}\"", printable(self.language.unwrap_or_default()));
        let fix = match found {
            [] => "it names no language; give each its own file, as in `\"de\" => include_str!(\"de.json\")`".into(),
            _ => format!("give `languages` as one of \"{}\"", printable(&found.join("\", \""))),
        };
        Diagnostic::new(Location::Option(LANGUAGES.name), cause, fix)
    }
}
