//! A JSON object of strings and of further objects.

mod pointer;
mod value;

use std::collections::{BTreeSet, HashSet};

use ttt_core::__host::Diagnostic;
use ttt_core::__host::texts::nfc;
use ttt_core::__host::texts::translation::{Catalogue, Content, Entry, Selection};

use value::JsonValue;

const MAX_NESTING: usize = 64;
/// Each field repeats the keys above it, so a small file could ask for names of gigabytes.
const MAX_REPEATED_BYTES: usize = 16 << 20;

pub fn read(
    json: &str,
    selection: Selection<'_>,
    catalogue: &mut Catalogue,
) -> Result<(), Diagnostic> {
    let object = pointer::follow(JsonValue::root(json)?, selection.pointer)?;
    let walk = |languages| {
        let mut walk = Walk { selection, languages, ..Walk::default() };
        walk.value(object, None, 0).map(|()| walk)
    };
    let mut found = walk(BTreeSet::new())?;
    if selection.language.is_some() {
        if found.languages.is_empty() {
            return Err(
                selection.refuse_language(&Vec::from_iter(found.tags.iter().map(String::as_str)))
            );
        }
        // Now that the languages are known, so are the objects that lack this one.
        found = walk(found.languages)?;
    }
    catalogue.entries = found.entries;
    Ok(())
}

#[derive(Default)]
struct Walk<'a> {
    selection: Selection<'a>,
    entries: Vec<Entry>,
    /// The keys of the objects that have the call's language.
    languages: BTreeSet<String>,
    /// The keys that look like a language, to offer for a wrong one.
    tags: BTreeSet<String>,
    repeated_bytes: usize,
}

impl Walk<'_> {
    /// `key` joins the keys that lead to the value. The outermost has none.
    fn value(
        &mut self,
        value: JsonValue<'_>,
        key: Option<&str>,
        depth: usize,
    ) -> Result<(), Diagnostic> {
        let content = match key {
            _ if value.is_object() => return self.object(value, key, depth),
            Some(_) if value.is_string() => Content::Text(value.parse()?),
            Some(_) => Content::Refused {
                cause: format!("holds {}, and not a string", value.kind()),
                fix: "make it a string, or leave it out with `skip`",
            },
            None => {
                let cause =
                    format!("the messages must be a JSON object, and this is {}", value.kind());
                return Err(value.error(cause, "pick an object with `at = \"/key\"`"));
            }
        };
        self.add(key, value, content);
        Ok(())
    }

    fn object(
        &mut self,
        object: JsonValue<'_>,
        key: Option<&str>,
        depth: usize,
    ) -> Result<(), Diagnostic> {
        let mut members = object.members()?;
        members.retain(|(name, _)| !name.starts_with(['@', '$']));
        self.repeated_bytes += key.map_or(0, str::len).saturating_mul(members.len());
        if depth == MAX_NESTING {
            let cause = format!("the JSON is nested too deeply: the limit is {MAX_NESTING}");
            return Err(object.error(cause, "flatten it"));
        } else if self.repeated_bytes > MAX_REPEATED_BYTES {
            let cause = "the names of the fields would take more than 16 MiB";
            return Err(object.error(cause, "shorten the keys that lead to this object"));
        }
        if let Some(language) = self.selection.language {
            if let Some(own) = pointer::member(&members, language)? {
                self.languages.extend(members.into_iter().map(|(name, _)| name));
                return self.value(own, key, depth + 1);
            } else if key.is_some() && self.are_other_languages(&members) {
                // If they hold objects, the source tells which fields are missing.
                if members.iter().all(|(_, value)| !value.is_object()) {
                    self.add(key, object, Content::Missing);
                }
                return Ok(());
            }
            self.tags
                .extend(members.iter().map(|(name, _)| name).filter(|name| is_tag(name)).cloned());
        }
        let mut names = HashSet::new();
        for (name, value) in &members {
            let key = key.map_or(name.clone(), |outer| format!("{outer}.{name}"));
            if self.selection.skips(&key) {
                continue;
            }
            if names.insert(nfc(name)) {
                self.value(*value, Some(&key), depth + 1)?;
            } else {
                let repeated =
                    Content::Refused { cause: "is repeated".into(), fix: "remove or rename one" };
                self.add(Some(&key), *value, repeated);
            }
        }
        Ok(())
    }

    /// `{"en": "Undo"}`, in a file where other objects have both "en" and the call's language.
    fn are_other_languages(&self, members: &[(String, JsonValue<'_>)]) -> bool {
        let is_translation = |(name, value): &(String, JsonValue<'_>)| {
            value.is_string() && self.languages.contains(name)
        };
        members.iter().any(|(name, _)| Some(&**name) == self.selection.other_language)
            || (!members.is_empty() && members.iter().all(is_translation))
    }

    fn add(&mut self, key: Option<&str>, value: JsonValue<'_>, content: Content) {
        self.entries.push(Entry {
            key: key.unwrap_or_default().into(),
            place: value.place(),
            content,
        });
    }
}

/// `de`, `pt-BR` or `zh_Hans`
fn is_tag(key: &str) -> bool {
    let (language, region) = key.split_once(['-', '_']).unwrap_or((key, "A"));
    (2..=3).contains(&language.len())
        && region.starts_with(|first: char| first.is_ascii_uppercase())
}
