//! How the placeholders of a translation differ from those of its source.

use alloc::collections::BTreeMap;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use crate::host::display::scanner::Token;
use crate::host::printable::printable;

/// What must be the same in both strings, and how a message shows each.
pub(super) type Placeholders = BTreeMap<String, String>;

/// One placeholder of a string that is compared as it is written.
pub(super) struct Placeholder {
    /// It is the same for two that the program fills alike.
    meaning: String,
    shown: String,
    is_unnamed: bool,
    /// It gives the number of its argument, as `{0}` and `%1$@` do.
    is_numbered: bool,
}

impl Placeholder {
    /// One with a name or a number.
    pub(super) fn named(meaning: String, written: &str, is_numbered: bool) -> Self {
        Self { meaning, shown: format!("`{}`", printable(written)), is_unnamed: false, is_numbered }
    }

    /// One with neither. `position` counts such placeholders from 1.
    pub(super) fn unnamed(meaning: String, written: &str, position: usize) -> Self {
        let number = if position > 1 { format!(" number {position}") } else { String::new() };
        let shown = format!("`{}`{number}", printable(written));
        Self { meaning, shown, is_unnamed: true, is_numbered: false }
    }
}

/// Compares the distinct placeholders of two strings.
pub(super) fn as_written(own: Vec<Placeholder>, source: Vec<Placeholder>) -> Option<String> {
    // Python's `format` and C's `printf` both refuse `{1}: {}`, so only a source that has it shows that it works.
    let is_mixed = |all: &[Placeholder]| {
        all.iter().any(|it| it.is_unnamed) && all.iter().any(|it| it.is_numbered)
    };
    let mixes = is_mixed(&own) && !is_mixed(&source);
    let distinct =
        |all: Vec<Placeholder>| all.into_iter().map(|it| (it.meaning, it.shown)).collect();
    difference(&distinct(own), &distinct(source))
        .or_else(|| mixes.then(|| "gives some of its placeholders a number, and some none".into()))
}

/// Refuses a translation that has more of these symbols outside its placeholders than the source has.
pub(super) fn refuse_strays(
    own: &[Token<'_>],
    source: &[Token<'_>],
    strays: &[&str],
) -> Option<String> {
    let count =
        |tokens: &[Token<'_>], stray: &str| tokens.iter().filter(|it| it.written == stray).count();
    let stray = strays.iter().find(|&&it| count(own, it) > count(source, it))?;
    Some(format!("has a `{stray}` that belongs to no placeholder, which the source lacks"))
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
