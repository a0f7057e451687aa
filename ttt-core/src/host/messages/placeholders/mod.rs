//! Whether a translation has the placeholders of its source.

mod printf;

use alloc::collections::BTreeMap;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use crate::host::clean::nfc;
use crate::host::diagnostic::Diagnostics;
use crate::host::display::{DisplayCheck, values};
use crate::host::printable::printable;

/// The option `placeholders`, for strings that the program formats itself.
#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    /// `%d` or `%1$s`, as in C.
    Printf,
    /// `{}`, `{0}`, `{name}` or `{{name}}`.
    Braces,
}

/// What must be the same in both strings, and how a message shows each.
type Placeholders = BTreeMap<String, String>;

impl Style {
    /// How a translation differs from its source, as the rest of a sentence that starts with its key.
    pub fn difference(self, text: &str, source: &str) -> Option<String> {
        if self == Self::Braces {
            return difference(&braces(text), &braces(source));
        }
        // A source such as `100%` is no format.
        let expected = printf::arguments(source, false).ok()?;
        match printf::arguments(text, true) {
            Ok(own) => difference(&own, &expected),
            Err(reason) => Some(format!("is no valid format, though the source is one: {reason}")),
        }
    }
}

pub(super) fn difference(own: &Placeholders, expected: &Placeholders) -> Option<String> {
    let only_in = |one: &Placeholders, other: &Placeholders| {
        let lone = one.iter().filter(|(meaning, _)| !other.contains_key(*meaning));
        Vec::from_iter(lone.take(8).map(|(_, shown)| &**shown)).join(" and ")
    };
    match (&*only_in(expected, own), &*only_in(own, expected)) {
        ("", "") => None,
        (lost, "") => Some(format!("lacks {lost}, which the source has")),
        ("", added) => Some(format!("has {added}, which the source lacks")),
        (lost, added) => Some(format!("has {added} where the source has {lost}")),
    }
}

/// Which of the option `values` a text holds, unless one of its placeholders is wrong.
pub(super) fn values(display: &DisplayCheck, text: &str) -> Option<Placeholders> {
    let all = display.values.as_ref()?;
    let text = if display.normalize { nfc(text) } else { text.into() };
    let mut errors = Diagnostics::default();
    let used = values::used(&values::fill(&text, all, false, &mut errors));
    let names = used.into_iter().map(|index| &all[index].name);
    errors.is_empty().then(|| names.map(|name| (name.clone(), format!("`{{{name}}}`"))).collect())
}

fn braces(text: &str) -> Placeholders {
    let (text, mut found, mut unnamed) = (nfc(text), Placeholders::new(), 0);
    let mut rest = &*text;
    while let Some((_, after)) = rest.split_once('{') {
        let (open, close) = if after.starts_with('{') { ("{{", "}}") } else { ("{", "}") };
        rest = &after[open.len() - 1..];
        let (inside, end) = rest.split_at(rest.find(['{', '}']).unwrap_or(rest.len()));
        // What follows the name in `{n:02}` or `{{n, number}}` only says how to write the value.
        let name = inside.split([':', ',', '!']).next().unwrap_or_default().trim();
        // `{{}}` and a lone `{{` are plain braces.
        if end.starts_with(close) && (!name.is_empty() || open == "{") {
            unnamed += usize::from(name.is_empty());
            let number = if name.is_empty() && unnamed > 1 {
                format!(" number {unnamed}")
            } else {
                String::new()
            };
            let shown = |name| format!("`{open}{name}{close}`{number}");
            found.insert(shown(name), shown(&printable(name)));
        }
    }
    found
}
