//! The keys of a catalogue as the fields of a struct.

use alloc::collections::BTreeMap;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::Display;

use super::catalogue::{Catalogue, Content, Entry};
use super::names::{DeclaredNames, IsName, own_field};
use super::pattern::Patterns;
use crate::host::diagnostic::{Diagnostic, Location};
use crate::host::printable::printable;
use crate::host::texts::Format;

/// A catalogue whose keys have their fields' names. A key that can have no field is `Refused`.
pub(super) struct Fields {
    pub format: Format,
    pub file: Option<String>,
    language: Option<String>,
    /// In the order of the file.
    pub all: Vec<(String, Entry)>,
    /// The first of those with each name.
    by_name: BTreeMap<String, usize>,
}

/// How a call names its fields.
pub(super) struct Naming<'a> {
    /// The names of a declared struct. Without them, the struct is the user's own.
    pub declared: Option<&'a DeclaredNames>,
    pub skip: &'a Patterns,
    pub is_name: IsName,
}

impl Fields {
    pub(super) fn new(
        catalogue: Catalogue,
        Naming { declared, skip, is_name }: &Naming<'_>,
    ) -> Self {
        let Catalogue { format, file, language, entries } = catalogue;
        let mut fields = Self { format, file, language, all: Vec::new(), by_name: BTreeMap::new() };
        for mut entry in entries {
            let found =
                declared.map_or_else(|| Ok(own_field(&entry, format)), |names| names.field(&entry));
            let (Ok(plain) | Err(plain)) = &found;
            if skip.find(plain).is_some() {
                continue;
            }
            // From here on, the key is only what an error shows.
            entry.key = match entry.context.take() {
                Some(context) if declared.is_some() => format!("{context}: {}", entry.key),
                context => context.unwrap_or(entry.key),
            };
            let content = match &entry.content {
                Content::Refused { .. } => None,
                Content::Plural => Some(plural(plain)),
                Content::Text(_) | Content::Fuzzy if found.is_err() => {
                    let (cause, fix) =
                        not_in_source(plain, |name| declared.is_some_and(|it| it.has(name)));
                    Some(Content::Refused { cause: cause.into(), fix })
                }
                _ if found.is_err() => continue,
                _ if declared.is_none() && !is_name(plain)
                    || format == Format::Table && entry.key.is_empty() =>
                {
                    Some(not_a_name(&entry.key, format))
                }
                _ => fields.get(plain).map(|earlier| {
                    repeated(&entry.key, &earlier.key, plain, format, declared.is_some())
                }),
            };
            entry.content = content.unwrap_or(entry.content);
            // A key that the source lacks must not pass for one that it has.
            if let Ok(name) = &found {
                fields.by_name.entry(name.clone()).or_insert(fields.all.len());
            }
            fields.all.push((found.unwrap_or_default(), entry));
        }
        fields
    }

    pub(super) fn get(&self, name: &str) -> Option<&Entry> {
        self.by_name.get(name).map(|&index| &self.all[index].1)
    }

    /// The first entry for each field.
    pub(super) fn distinct(&self) -> impl Iterator<Item = &(String, Entry)> {
        self.by_name.values().map(|&index| &self.all[index])
    }

    /// How an error starts: "in de, `undo`".
    pub(super) fn subject(&self, key: &str) -> String {
        let language = self.language.as_ref().or(self.file.as_ref());
        let language = language.map_or(String::new(), |name| format!("in {}, ", printable(name)));
        if key.is_empty() {
            language + "a string"
        } else {
            format!("{language}`{}`", printable(key))
        }
    }

    /// An error about an entry's key, at the entry's place. `cause` follows the key.
    pub(super) fn error(
        &self,
        entry: &Entry,
        cause: impl Display,
        fix: impl Display,
    ) -> Diagnostic {
        let cause = format!("{} {cause}", self.subject(&entry.key));
        Diagnostic::new(Location::Bytes(0, entry.place.clone()), cause, fix)
    }
}

const DECLARE: &str = "\nhelp: or let the macro declare the struct, as in `messages! { struct Texts, languages = […] }`, which names every key";

fn skip_it(field: &str) -> String {
    format!("leave it out with `skip = [\"{}\"]`", printable(field))
}

fn plural(field: &str) -> Content {
    let fix = format!("make an entry for each form, or {}", skip_it(field));
    Content::Refused { cause: "has plural forms, which are not read".into(), fix }
}

/// The cause and the fix for a field that the source lacks. `in_source` says which it has.
pub(super) fn not_in_source(
    field: &str,
    in_source: impl Fn(&str) -> bool,
) -> (&'static str, String) {
    const PLURALS: [&str; 6] = ["_zero", "_one", "_two", "_few", "_many", "_other"];
    let has_forms = |stem: &str| {
        in_source(stem) || PLURALS.iter().any(|form| in_source(&format!("{stem}{form}")))
    };
    match PLURALS.iter().find_map(|form| field.strip_suffix(form)).is_some_and(has_forms) {
        true => (
            "is a plural form that the source lacks, and plural forms are not read",
            format!("add it to the source as a string of its own, or {}", skip_it(field)),
        ),
        false => ("is not in the source", "remove it, or spell it as the source does".into()),
    }
}

fn repeated(key: &str, earlier: &str, name: &str, format: Format, is_declared: bool) -> Content {
    let cause = match key == earlier {
        true => "is repeated".into(),
        false => format!("and `{}` are both the field `{}`", printable(earlier), printable(name)),
    };
    let fix = match format {
        Format::Po => "remove one, or give it a `msgctxt` of its own",
        _ => "remove or rename one",
    };
    let other_fix = if key == earlier || is_declared { "" } else { DECLARE };
    Content::Refused { cause, fix: format!("{fix}{other_fix}") }
}

fn not_a_name(key: &str, format: Format) -> Content {
    let cause = if key.is_empty() { "has no key" } else { "cannot be the name of a field" };
    let fix = match format {
        Format::Table if key.is_empty() => "write one in the first column".into(),
        Format::Po => format!("name it with a `msgctxt` that starts with a letter{DECLARE}"),
        _ => format!(
            "use letters, digits, `_`, `-`, `.` and spaces, with no digit first, and not `self`, `Self`, `super` or `crate`{DECLARE}"
        ),
    };
    Content::Refused { cause: cause.into(), fix }
}
