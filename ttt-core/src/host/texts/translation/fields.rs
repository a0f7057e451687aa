//! The keys of a catalogue as the fields of a struct.

use alloc::collections::BTreeMap;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::Display;

use super::catalogue::{Catalogue, Content, Entry, Format};
use super::pattern::Patterns;
use crate::host::diagnostic::{Diagnostic, Location};
use crate::host::printable::printable;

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

impl Fields {
    pub(super) fn new(catalogue: Catalogue, skip: &Patterns, is_name: fn(&str) -> bool) -> Self {
        let Catalogue { format, file, language, entries } = catalogue;
        let mut fields = Self { format, file, language, all: Vec::new(), by_name: BTreeMap::new() };
        for mut entry in entries {
            let name = format.field_name(&entry.key);
            if skip.find(&name).is_some() {
                continue;
            }
            if let Content::Plural = entry.content {
                let fix = format!("make an entry for each form, or {}", skip_it(&name));
                entry.content =
                    Content::Refused { cause: "has plural forms, which are not read".into(), fix };
            } else if !matches!(entry.content, Content::Refused { .. }) {
                if !is_name(&name) {
                    entry.content = not_a_name(&entry.key, format);
                } else if let Some(earlier) = fields.get(&name) {
                    entry.content = repeated(&entry.key, &earlier.key, &name, format);
                }
            }
            fields.by_name.entry(name.clone()).or_insert(fields.all.len());
            fields.all.push((name, entry));
        }
        fields
    }

    pub(super) fn get(&self, name: &str) -> Option<&Entry> {
        self.by_name.get(name).map(|&index| &self.all[index].1)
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

pub(super) fn skip_it(field: &str) -> String {
    format!("leave it out with `skip = [\"{}\"]`", printable(field))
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
    Content::Refused { cause, fix: fix.into() }
}

fn not_a_name(key: &str, format: Format) -> Content {
    let cause = if key.is_empty() { "has no key" } else { "cannot be the name of a field" };
    let fix = match format {
        Format::Table if key.is_empty() => "write one in the first column",
        Format::Po => "name it with a `msgctxt` that starts with a letter",
        _ => {
            "use letters, digits, `_`, `-`, `.` and spaces, with no digit first, and not `self`, `Self`, `super` or `crate`"
        }
    };
    Content::Refused { cause: cause.into(), fix: fix.into() }
}
