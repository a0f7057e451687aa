//! How the placeholders of a translation differ from those of its source.

use alloc::collections::BTreeMap;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use crate::host::display::scanner::{Kind, Token};
use crate::host::printable::printable;

/// What must be the same in both strings, and how a message shows each.
pub(super) type Placeholders = BTreeMap<String, String>;

/// Compares tokens as they are written. `strays` are the symbols that only the source may have alone.
pub(super) fn as_written(
    own: &[Token<'_>],
    source: &[Token<'_>],
    strays: &[&str],
) -> Option<String> {
    let count =
        |tokens: &[Token<'_>], stray: &str| tokens.iter().filter(|it| it.written == stray).count();
    difference(&placeholders(own), &placeholders(source)).or_else(|| {
        let stray = strays.iter().find(|&&it| count(own, it) > count(source, it))?;
        Some(format!("has a `{stray}` that belongs to no placeholder, which the source lacks"))
    })
}

/// Each distinct placeholder. Those with no name or number are counted, so their order matters.
fn placeholders(tokens: &[Token<'_>]) -> Placeholders {
    let mut unnamed = 0;
    let described =
        tokens.iter().filter(|it| it.is_filled()).map(|&Token { kind, written, .. }| {
            let is_unnamed = match kind {
                Kind::Conversion { .. } => !written.contains(['(', '$']),
                _ => kind == Kind::Braces { name: "" },
            };
            unnamed += usize::from(is_unnamed);
            let number =
                if is_unnamed && unnamed > 1 { format!(" number {unnamed}") } else { "".into() };
            (format!("{number}{written}"), format!("`{}`{number}", printable(written)))
        });
    described.collect()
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
