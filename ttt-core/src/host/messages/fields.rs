//! The keys of a catalogue as the fields of a struct.

use alloc::collections::BTreeMap;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::Display;

use super::catalogue::{Catalogue, Content, Entry};
use super::escapes::read_escapes;
use super::names::FieldNames;
use super::pattern::Patterns;
use super::stale::Stale;
use crate::host::diagnostic::{Diagnostic, Location, MAX_SHOWN};
use crate::host::features::Format;
use crate::host::printable::printable;

/// A catalogue whose keys have their fields' names. A key that can have no field is `Refused`.
pub(super) struct Fields {
    pub format: Format,
    pub file: Option<String>,
    pub file_number: usize,
    pub language: String,
    /// In the order of the file.
    pub all: Vec<(String, Entry)>,
    /// The first of those with each name.
    by_name: BTreeMap<String, usize>,
    pub stale: Stale,
}

impl Fields {
    pub(super) fn new(
        catalogue: Catalogue,
        names: &FieldNames,
        skip: &Patterns,
        escapes: Option<bool>,
        fallback: bool,
    ) -> Self {
        let Catalogue { format, file, file_number, language, entries } = catalogue;
        let (all, by_name, stale) = Default::default();
        let mut fields = Self { format, file, file_number, language, all, by_name, stale };
        let mut kept = Vec::new();
        for mut entry in entries {
            let found = names.field(&entry);
            let (Ok(plain) | Err(plain)) = &found;
            if skip.find(plain).is_some() {
                continue;
            }
            // From here on, the key is only what an error shows.
            if let Some(context) = entry.context.take().filter(|context| !context.is_empty()) {
                entry.key = format!("{context}: {}", entry.key);
            }
            // `fallback` leaves out a key that the source has dropped. A plural form such as `moves_few` is
            // no such key: this language needs it, and would be wrong without it. So that stays an error.
            let is_stale = found.is_err() && !is_plural_form(plain, names);
            fields.stale.count(&entry, is_stale);
            if !(fallback && is_stale) {
                kept.push((found, entry));
            }
        }
        let mut unknown_keys = 0;
        for (found, mut entry) in kept {
            let (Ok(plain) | Err(plain)) = &found;
            let content = match &entry.content {
                Content::Refused { .. } => None,
                Content::NoString(kind) => Some(no_string(kind, plain)),
                Content::Plural => Some(plural(plain)),
                _ if format == Format::Table && entry.key.is_empty() => {
                    Some(Content::refused("has no key", "write one in the first column"))
                }
                Content::Text(_) | Content::Fuzzy if found.is_err() => {
                    unknown_keys += 1;
                    Some(fields.not_in_source(&entry.key, plain, names, unknown_keys <= MAX_SHOWN))
                }
                _ if found.is_err() => continue,
                _ => fields
                    .get(plain)
                    .map(|earlier| repeated(&entry.key, &earlier.key, plain, format)),
            };
            entry.content = content.unwrap_or(entry.content);
            read_escapes(&mut entry.content, escapes);
            // A key that the source lacks must not pass for one that it has.
            if let Ok(name) = &found {
                fields.by_name.entry(name.clone()).or_insert(fields.all.len());
            }
            fields.all.push((found.unwrap_or_default(), entry));
        }
        fields
    }

    /// The search for a misspelt key is slow, so it is made only for an error that `is_shown`.
    fn not_in_source(&self, key: &str, field: &str, names: &FieldNames, is_shown: bool) -> Content {
        if is_plural_form(field, names) {
            return Content::refused(
                "is a plural form that the source lacks, and plural forms are not read",
                format!("add it to the source as a string of its own, or {}", skip_it(field)),
            );
        }
        let meant = is_shown.then(|| names.nearest_key(key)).flatten();
        let meant = meant
            .map(|key| format!("spell it `{}` if it is that key; otherwise ", printable(&key)));
        let fix = match self.stale.is_most() {
            true => {
                "check the file, since most of its keys are not: it may be another file, one key may wrap its strings, or the source may be stale"
            }
            false => "remove it, or give `fallback = true` to leave it out",
        };
        Content::refused("is not in the source", meant.unwrap_or_default() + fix)
    }

    pub(super) fn get(&self, name: &str) -> Option<&Entry> {
        self.by_name.get(name).map(|&index| &self.all[index].1)
    }

    pub(super) fn names(&self) -> impl Iterator<Item = &String> {
        self.by_name.keys()
    }

    /// How an error starts: "in de, `undo`".
    pub(super) fn subject(&self, key: &str) -> String {
        let language = format!("in {}, ", printable(&self.language));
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

/// A field's name has no symbol that could harm a message, and one that is cut short would match nothing.
pub(super) fn skip_it(field: &str) -> String {
    format!("leave it out with `skip = [\"{field}\"]`")
}

fn no_string(kind: &str, field: &str) -> Content {
    let fix = format!("make it a string, or {}", skip_it(field));
    Content::refused(format!("holds {kind}, and not a string"), fix)
}

fn plural(field: &str) -> Content {
    let fix = format!("make an entry for each form, or {}", skip_it(field));
    Content::refused("has plural forms, which are not read", fix)
}

fn is_plural_form(field: &str, names: &FieldNames) -> bool {
    const PLURALS: [&str; 6] = ["_zero", "_one", "_two", "_few", "_many", "_other"];
    let has_forms = |stem: &str| {
        names.has(stem) || PLURALS.iter().any(|form| names.has(&format!("{stem}{form}")))
    };
    PLURALS.iter().find_map(|form| field.strip_suffix(form)).is_some_and(has_forms)
}

fn repeated(key: &str, earlier: &str, name: &str, format: Format) -> Content {
    let cause = match key == earlier {
        true => "is repeated".into(),
        false => format!("and `{}` are both the field `{}`", printable(earlier), printable(name)),
    };
    let fix = match format {
        Format::Po => "remove one, or give it a `msgctxt` of its own",
        _ => "remove or rename one",
    };
    Content::refused(cause, fix)
}
