//! Placeholders in braces, as Rust, Python and i18next write them.

use alloc::collections::BTreeMap;
use alloc::format;
use alloc::string::String;

use crate::host::clean::nfc;
use crate::host::printable::printable;

/// Each placeholder's opening braces, its name, and its closing braces.
fn placeholders(text: &str) -> impl Iterator<Item = (&str, &str, &str)> {
    let mut rest = text;
    core::iter::from_fn(move || {
        loop {
            let after = rest.split_once('{')?.1;
            let (open, close) = if after.starts_with('{') { ("{{", "}}") } else { ("{", "}") };
            rest = &after[open.len() - 1..];
            let (inside, end) = rest.split_at(rest.find(['{', '}']).unwrap_or(rest.len()));
            // What follows the name in `{n:02}` or `{{n, number}}` only says how to write the value.
            let name = inside.split([':', ',', '!']).next()?.trim();
            // `{{}}` and a lone `{{` are plain braces.
            if end.starts_with(close) && (!name.is_empty() || open == "{") {
                return Some((open, name, close));
            }
        }
    })
}

/// Whether a text has `{}`, `{0}`, `{name}` or `{{name}}`. `{on | off}` is likelier to be plain text.
pub(super) fn has_braces(text: &str) -> bool {
    placeholders(&nfc(text)).any(|(_, name, _)| {
        name.trim_start_matches(['-', ' '])
            .chars()
            .all(|it| it.is_alphanumeric() || "_.-".contains(it))
    })
}

/// Each distinct placeholder, and how a message shows it. Those with no name are counted.
pub(super) fn braces(text: &str) -> BTreeMap<String, String> {
    let (mut found, mut unnamed) = (BTreeMap::new(), 0);
    for (open, name, close) in placeholders(&nfc(text)) {
        unnamed += usize::from(name.is_empty());
        let number = if name.is_empty() && unnamed > 1 {
            format!(" number {unnamed}")
        } else {
            String::new()
        };
        let shown = |name| format!("`{open}{name}{close}`{number}");
        found.insert(shown(name), shown(&printable(name)));
    }
    found
}

/// The `plural` of ICU's `{n, plural, …}`, or the same for a `select`.
pub(super) fn icu_choice(text: &str) -> Option<&str> {
    text.split('{').skip(1).find_map(|after| {
        let (name, rest) = after.split_once(',')?;
        let kind = rest.split_once(',')?.0.trim();
        (!name.contains('}') && matches!(kind, "plural" | "select" | "selectordinal"))
            .then_some(kind)
    })
}
