//! A JSON object of strings and of further objects.

mod languages;
mod pointer;
mod tree;
mod value;

use std::collections::{BTreeSet, HashMap, HashSet};

use ttt_core::__host::messages::{Content, Entry, Flags, Selection, is_language_tag};
use ttt_core::__host::{Diagnostic, nfc};

use tree::{MAX_NESTING, Node};
use value::JsonValue;

use super::Languages;

/// Each field repeats the keys above it, so a small file could ask for names of gigabytes.
const MAX_REPEATED_BYTES: usize = 16 << 20;

pub fn read(json: &str, selections: &[Selection<'_>]) -> Result<Languages, Diagnostic> {
    let root = without_own_tag(Node::new(JsonValue::root(json)?)?, selections);
    let mut object = pointer::follow(root, selections[0].pointer)?;
    let locale = object.get("@@locale").map(|node| node.value).filter(|value| value.is_string());
    drop_notes(&mut object, selections[0].is_arb || locale.is_some());
    let mut depths = HashMap::new();
    note_depths(&object, 1, &mut depths);
    let walk = |selection: Selection<'_>, languages| {
        let (tags, language_depth) =
            (BTreeSet::new(), selection.language.and_then(|it| depths.get(it)).copied());
        let mut walk = Walk {
            selection,
            entries: Vec::new(),
            languages,
            chosen: Vec::new(),
            language_depth: language_depth.unwrap_or(0),
            tags,
            repeated_bytes: 0,
        };
        walk.value(&object, Path::default())?;
        if selection.language.is_some() && walk.chosen.is_empty() {
            return Err(selection.refuse_language(&Vec::from_iter(walk.tags)));
        }
        Ok((walk.entries, walk.chosen))
    };
    // Once the file's languages are known, so are the objects that lack one.
    let (none, mut languages) = (HashSet::new(), HashSet::new());
    if selections[0].language.is_some() {
        languages.extend(walk(selections[0], &none)?.1.into_iter().flat_map(Node::keys));
    }
    let entries = |&selection: &Selection<'_>| {
        if let (Some(locale), None) = (locale, selection.language) {
            selection.check_locale(&locale.parse::<String>()?, locale.place())?;
        }
        Ok(walk(selection, &languages)?.0)
    };
    Ok(selections.iter().map(entries).collect())
}

/// Rails puts all of a file's strings under its tag, as in `{"de": {"undo": "Zurück"}}`. This gives that
/// inner object, unless `at` goes there itself.
fn without_own_tag<'j>(mut root: Node<'j>, selections: &[Selection<'_>]) -> Node<'j> {
    let first_step = selections[0].pointer.split('/').nth(1);
    let is_text = |index: &usize| !Selection::is_note(&root.members[*index].0, false);
    let [only] = Vec::from_iter((0..root.members.len()).filter(is_text))[..] else { return root };
    let (key, inner) = &root.members[only];
    let is_tag = selections.iter().any(|selection| selection.is_own_tag(key));
    if is_tag && inner.value.is_object() && first_step != Some(key) {
        return root.members.swap_remove(only).1;
    }
    root
}

/// Notes the greatest depth at which each key stands.
fn note_depths<'n>(node: &'n Node<'_>, depth: usize, depths: &mut HashMap<&'n str, usize>) {
    for (key, inner) in &node.members {
        depths.entry(key).and_modify(|known| *known = depth.max(*known)).or_insert(depth);
        note_depths(inner, depth + 1, depths);
    }
}

/// Takes out the members that are for tools, such as `$schema` or `@title`.
fn drop_notes(node: &mut Node<'_>, is_arb: bool) {
    node.members.retain(|(key, _)| !Selection::is_note(key, is_arb));
    node.members.iter_mut().for_each(|(_, inner)| drop_notes(inner, is_arb));
}

struct Walk<'a, 's> {
    selection: Selection<'s>,
    entries: Vec<Entry>,
    /// The keys of the objects that have the file's first language.
    languages: &'s HashSet<&'a str>,
    /// The objects that have this language.
    chosen: Vec<&'a Node<'a>>,
    /// The greatest depth at which it is a key.
    language_depth: usize,
    /// The keys that look like a language, to offer for a wrong one.
    tags: BTreeSet<&'a str>,
    repeated_bytes: usize,
}

/// The way to a value.
#[derive(Clone, Copy, Default)]
struct Path<'k> {
    /// The keys that lead to it, joined. The outermost value has none.
    key: Option<&'k str>,
    depth: usize,
    /// The language is chosen once on the way to each string.
    has_language: bool,
}

impl<'a> Walk<'a, '_> {
    fn value(&mut self, node: &'a Node<'a>, path: Path<'_>) -> Result<(), Diagnostic> {
        let value = node.value;
        let content = match path.key {
            _ if value.is_object() => return self.object(node, path),
            Some(_) if value.is_string() => Content::Text(value.parse()?),
            Some(_) if value.is_null() && !self.selection.is_source => Content::Missing,
            Some(_) => Content::NoString(value.kind()),
            // `{"yes": "Ja", "no": "Nei"}` has no language "no".
            None if path.has_language => return Err(self.selection.refuse_language(&[])),
            None => {
                let cause =
                    format!("the messages must be a JSON object, and this is {}", value.kind());
                return Err(value.error(cause, "pick an object with `at = \"/key\"`"));
            }
        };
        self.add(path.key, value, content);
        Ok(())
    }

    fn object(
        &mut self,
        object: &'a Node<'a>,
        Path { key, depth, has_language }: Path<'_>,
    ) -> Result<(), Diagnostic> {
        let Node { value, members } = object;
        self.repeated_bytes += key.map_or(0, str::len).saturating_mul(members.len());
        if depth == MAX_NESTING {
            let cause = format!("the JSON is nested too deeply: the limit is {MAX_NESTING}");
            return Err(value.error(cause, "flatten it"));
        } else if self.repeated_bytes > MAX_REPEATED_BYTES {
            let cause = "the names of the fields would take more than 16 MiB";
            return Err(value.error(cause, "shorten the keys that lead to this object"));
        }
        let depth = depth + 1;
        if self.selection.language.is_some() && !has_language {
            if let Some(own) =
                languages::choose(object, self.selection, self.language_depth > depth)?
            {
                self.chosen.push(object);
                return self.value(own, Path { key, depth, has_language: true });
            }
            self.tags.extend(
                object.keys().filter(|&key| {
                    is_language_tag(key) || Some(key) == self.selection.other_language
                }),
            );
            if key.is_some() && self.are_other_languages(members) {
                // If they hold objects, the source tells which fields are missing.
                if members.iter().all(|(_, node)| !node.value.is_object()) {
                    self.add(key, *value, Content::Missing);
                }
                return Ok(());
            }
        }
        let mut names = HashSet::new();
        for (name, node) in members {
            let key = key.map_or(name.clone(), |outer| format!("{outer}.{name}"));
            if self.selection.skips(&key) {
                continue;
            }
            if names.insert(nfc(name)) {
                self.value(node, Path { key: Some(&key), depth, has_language })?;
            } else {
                let repeated = Content::refused("is repeated", "remove or rename one");
                self.add(Some(&key), node.value, repeated);
            }
        }
        Ok(())
    }

    /// `{"en": "Undo"}`, in a file where other objects have both "en" and the first language.
    fn are_other_languages(&self, members: &[(String, Node<'_>)]) -> bool {
        let is_translation = |(name, node): &(String, Node<'_>)| {
            node.value.is_string() && self.languages.contains(&**name)
        };
        // The other language may be a word here too, with the languages inside it.
        let is_other = |(name, node): &(String, Node<'_>)| {
            Some(&**name) == self.selection.other_language && node.get(name).is_none()
        };
        members.iter().any(is_other) || (!members.is_empty() && members.iter().all(is_translation))
    }

    fn add(&mut self, key: Option<&str>, value: JsonValue<'_>, content: Content) {
        self.entries.push(Entry {
            key: key.unwrap_or_default().into(),
            context: None,
            place: value.place(),
            content,
            flags: Flags::default(),
        });
    }
}
