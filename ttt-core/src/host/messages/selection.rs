//! Which strings of a translators' file a call asks for.

use alloc::format;
use core::ops::Range;

use super::language::is_same_language;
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
    /// The file's name ends in `.arb`.
    pub is_arb: bool,
    /// The language's tag in the call.
    pub tag: &'a str,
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
        Err(Diagnostic::new(Location::Option(AT.name), cause, "remove it"))
    }

    /// Whether a key of JSON is for tools, as `$schema` and `@title` are. Where sentences are keys, `$5 off` is not.
    pub fn is_note(key: &str, is_arb: bool) -> bool {
        let starts_a_word = |first: char| first == '@' || first.is_alphabetic();
        let has_prefix = key.starts_with("@_")
            || key.strip_prefix(['@', '$']).is_some_and(|rest| rest.starts_with(starts_a_word));
        (is_arb && key.starts_with('@')) || (has_prefix && !key.contains(' '))
    }

    /// Whether a key is the tag of a language that has a JSON file of its own. `pt_br` is that of "pt-BR".
    pub fn is_own_tag(&self, key: &str) -> bool {
        self.language.is_none()
            && key.replace('_', "-").eq_ignore_ascii_case(&self.tag.replace('_', "-"))
    }

    /// Whether a key of JSON is left out, with all that it holds.
    pub fn skips(&self, key: &str) -> bool {
        self.skip
            .is_some_and(|skip| !skip.written.is_empty() && skip.find(&snake_case(key)).is_some())
    }

    /// Refuses an ARB file whose `@@locale` is another language.
    pub fn check_locale(&self, locale: &str, place: Range<usize>) -> Result<(), Diagnostic> {
        if locale.trim().is_empty() || is_same_language(self.tag, locale) {
            return Ok(());
        }
        let cause = format!("the file's `@@locale` is \"{}\"", printable(locale));
        let fix = "give the file that tag in `languages`, or correct whichever is wrong";
        Err(Diagnostic::new(Location::Bytes(0, place), cause, fix))
    }

    /// Whether a gettext file gives its `msgid`s, and not its translations. `own` is the language in its header.
    /// `first` is the first tag that takes the file's translations, and `is_template` says that it has none.
    pub fn takes_ids(
        &self,
        own: Option<&str>,
        first: Option<&str>,
        is_template: bool,
    ) -> Result<bool, Diagnostic> {
        let refuse =
            |cause, fix| Err(Diagnostic::new(Location::Option(LANGUAGES.name), cause, fix));
        let (header, fix) = match own.map(|own| (own, printable(own))) {
            _ if self.is_source && first.is_some() => return Ok(true),
            Some((own, _)) if is_same_language(self.tag, own) => return Ok(false),
            _ if self.is_source && is_template => return Ok(true),
            None if first == Some(self.tag) => return Ok(false),
            None if !self.is_source => {
                let first = printable(first.unwrap_or_default());
                let cause = format!(
                    "the file's header has no `Language`, and it already serves \"{first}\""
                );
                return refuse(cause, "give each translation a file of its own".into());
            }
            Some((own, _)) if !self.is_source => return Err(self.refuse_language(&[own])),
            Some((_, own)) => (format!("`Language: {own}`"), format!("give it the tag \"{own}\"")),
            None => ("no `Language`".into(), "name its language there".into()),
        };
        let doubt = "it is not clear whether its `msgid`s or its translations are meant";
        let twice = "give it twice, as in `languages = [\"…\" => file, \"…\" => file]`: first with the tag of its `msgid`s, and then with that of its translations";
        let cause = format!("the file's header has {header}, so {doubt}");
        refuse(cause, format!("{fix}, or {twice}"))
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
