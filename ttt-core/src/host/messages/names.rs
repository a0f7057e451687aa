//! The names of a catalogue's fields, and of the constants for its languages.

use alloc::borrow::Cow;
use alloc::collections::{BTreeMap, BTreeSet};
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use heck::{ToShoutySnakeCase, ToSnakeCase};

use super::catalogue::{Catalogue, Entry};
use crate::game::bytes::crc;
use crate::host::clean::nfc;
use crate::host::diagnostic::{Diagnostic, Location};
use crate::host::printable::printable;
use crate::host::spelling::nearest;

/// Whether the compiler takes a text as a name.
pub type IsName = fn(&str) -> bool;

/// A key as a field: `menuGroups.PowerMenu` is `menu_groups_power_menu`.
pub(super) fn snake_case(key: &str) -> String {
    let name = nfc(&nfc(key).to_snake_case()).into_owned();
    if name.starts_with(|first: char| first.is_ascii_digit()) { format!("_{name}") } else { name }
}

/// The fields of the struct, which the source's keys name.
pub(super) struct FieldNames {
    by_key: BTreeMap<String, String>,
    all: BTreeSet<String>,
    /// The names that end in their key's CRC.
    pub with_crc: BTreeSet<String>,
    is_name: IsName,
}

impl FieldNames {
    pub(super) fn new(source: &Catalogue, is_name: IsName) -> Self {
        let mut names = Self {
            by_key: BTreeMap::new(),
            all: BTreeSet::new(),
            with_crc: BTreeSet::new(),
            is_name,
        };
        let mut contexts = BTreeMap::<_, usize>::new();
        source
            .entries
            .iter()
            .flat_map(|entry| &entry.context)
            .for_each(|it| *contexts.entry(it).or_default() += 1);
        let mut keys_by_name = BTreeMap::<String, BTreeSet<_>>::new();
        for entry in &source.entries {
            let key = exact_key(entry);
            let own_context =
                entry.context.as_ref().filter(|it| contexts[it] == 1 && !it.is_empty());
            keys_by_name
                .entry(names.plain(own_context.map_or(&*key, |it| it)))
                .or_default()
                .insert(key);
        }
        for (plain, keys) in keys_by_name {
            let needs_crc = keys.len() > 1 || !is_name(&plain);
            for key in keys {
                let name = if needs_crc {
                    format!("{plain}_{:04x}", crc(key.as_bytes()))
                } else {
                    plain.clone()
                };
                names.with_crc.extend(needs_crc.then(|| name.clone()));
                names.all.insert(name.clone());
                names.by_key.insert(key.into(), name);
            }
        }
        names
    }

    /// The field of an entry in any language, or else the name that it would have without a CRC.
    pub(super) fn field(&self, entry: &Entry) -> Result<String, String> {
        let key = exact_key(entry);
        self.by_key.get(&*key).cloned().ok_or_else(|| self.plain(&key))
    }

    pub(super) fn has(&self, field: &str) -> bool {
        self.all.contains(field)
    }

    /// The source's key that is spelt nearly as this one, with `: ` after any context.
    pub(super) fn nearest_key(&self, key: &str) -> Option<String> {
        let similar =
            self.by_key.keys().filter(|it| it.len().abs_diff(key.len()) <= 3 && it.len() < 200);
        let keys = Vec::from_iter(similar.map(|it| it.replace('\u{4}', ": ")));
        Some(keys[nearest(key, &keys, 2)?].clone())
    }

    /// The key in snake case, less any symbol that no name can hold, such as `½`.
    fn plain(&self, key: &str) -> String {
        let name = snake_case(key);
        if name.is_ascii() || (self.is_name)(&name) {
            return name;
        }
        let name = snake_case(&name.replace(|symbol| !(self.is_name)(&format!("a{symbol}")), " "));
        if name.is_ascii() || (self.is_name)(&name) { name } else { format!("_{name}") }
    }
}

/// gettext joins a context and its id with U+0004.
fn exact_key(Entry { key, context, .. }: &Entry) -> Cow<'_, str> {
    match context {
        Some(context) => format!("{}\u{4}{}", nfc(context), nfc(key)).into(),
        None => nfc(key),
    }
}

/// The constant for a language: `zh-CN` is `ZH_CN`. `earlier` has each tag before it, and its constant.
pub fn constant_name(
    tag: &str,
    earlier: &[(&str, &str)],
    is_name: IsName,
) -> Result<String, Diagnostic> {
    let (name, shown) = (nfc(tag).to_shouty_snake_case(), printable(tag));
    let (cause, fix) = match earlier.iter().find(|(_, other)| *other == name) {
        Some((other, _)) if *other == tag => {
            (format!("the language \"{shown}\" is listed twice"), "remove one")
        }
        Some((other, _)) => (
            format!("\"{}\" and \"{shown}\" are both the constant `{name}`", printable(other)),
            "remove or rename one",
        ),
        None if !is_name(&name)
            || name == "LANGUAGES"
            || name.split('_').next() == Some("FONT") =>
        {
            (
                format!("\"{shown}\" cannot name the constant of a language"),
                "write a tag such as \"de\" or \"pt-BR\"",
            )
        }
        None => return Ok(name),
    };
    Err(Diagnostic::new(Location::Input, cause, fix))
}
