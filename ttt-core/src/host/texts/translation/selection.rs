//! Which strings of a translators' file a call asks for.

use alloc::format;

use super::names::{as_field, snake_case};
use super::options::{AT, LANGUAGE, LANGUAGES, SOURCE_LANGUAGE};
use super::pattern::Patterns;
use crate::host::diagnostic::{Diagnostic, Location};
use crate::host::printable::printable;
use crate::host::texts::Format;

/// Which strings of a file a call asks for.
#[derive(Clone, Copy, Default)]
pub struct Selection<'a> {
    /// The option `at`.
    pub pointer: &'a str,
    /// The option `skip`.
    pub skip: Option<&'a Patterns>,
    /// Whether the call declares its struct.
    pub declares: bool,
    /// Whether the strings are checked against a source.
    pub has_source: bool,
    /// Whether these are the source's strings.
    pub is_source: bool,
    /// Whether they are the source's, and the call has no `source`, so the translation's file holds them.
    pub is_own_source: bool,
    /// The option `language`, or for the source `source_language`.
    pub language: Option<&'a str>,
    /// The option `source_language`, or for the source `language`.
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
    pub fn is_note(&self, key: &str) -> bool {
        let is_a_word = |rest: &str| {
            rest.starts_with(|first: char| first == '@' || first.is_alphabetic())
                && !rest.contains(' ')
        };
        key.strip_prefix(['@', '$']).is_some_and(|rest| !self.declares || is_a_word(rest))
    }

    /// The same call's selection from its source.
    pub fn of_source(self, is_own_source: bool) -> Self {
        let (language, other_language) = (self.other_language, self.language);
        Self { has_source: false, is_source: true, is_own_source, language, other_language, ..self }
    }

    /// Whether a key of JSON is left out, with all that it holds.
    pub fn skips(&self, key: &str) -> bool {
        self.skip.is_some_and(|skip| {
            !skip.written.is_empty()
                && skip.find(&if self.declares { snake_case(key) } else { as_field(key) }).is_some()
        })
    }

    /// The error for a file that has only these languages.
    pub fn refuse_language(&self, found: &[&str]) -> Diagnostic {
        let option = match (self.declares, self.is_source) {
            (true, _) => LANGUAGES.name,
            (_, true) => SOURCE_LANGUAGE.name,
            _ => LANGUAGE.name,
        };
        let file = if self.is_source { "the source" } else { "the file" };
        let cause = match self.language {
            Some(language) => format!("{file} has no language \"{}\"", printable(language)),
            None => format!("{file} is a spreadsheet, so it needs `{option}`"),
        };
        let fix = match found {
            [] if self.declares => "it names no language; give each its own file, as in `\"de\" => include_str!(\"de.json\")`".into(),
            [] => format!("it names no language; name each in it, and give one as `{option}`"),
            _ => format!("give `{option}` as one of \"{}\"", printable(&found.join("\", \""))),
        };
        Diagnostic::new(Location::Option(option), cause, fix)
    }
}
