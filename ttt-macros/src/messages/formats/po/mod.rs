//! A gettext file.

mod syntax;

use std::collections::HashSet;

use ttt_core::__host::messages::{Content, Entry, Flags, Selection};
use ttt_core::__host::{Diagnostic, Location};

use syntax::Message;

use super::Languages;

pub fn read(text: &str, selections: &[Selection<'_>]) -> Result<Languages, Diagnostic> {
    let mut messages = syntax::parse(text).map_err(|(place, cause)| {
        let fix = "write each entry as `msgid \"Undo\"` and then `msgstr \"…\"`, with `\\\"` for a quote inside them";
        Diagnostic::new(Location::Bytes(0, place), format!("this is not a valid PO file: {cause}"), fix)
    })?;
    let header =
        messages.iter().position(|message| message.id.is_empty() && message.context.is_none());
    let header = header.and_then(|index| messages.remove(index).translation).unwrap_or_default();
    let own = header
        .lines()
        .find_map(|line| line.strip_prefix("Language:"))
        .map(str::trim)
        .filter(|own| !own.is_empty());
    let is_translated = |it: &Message| {
        it.translation.as_ref().is_some_and(|text| !text.is_empty() && *text != it.id)
    };
    let is_template = !messages.iter().any(is_translated);
    let first = selections.iter().find(|it| !it.is_source).map(|it| it.tag);
    let bare_ids =
        HashSet::from_iter(messages.iter().filter(|it| it.context.is_none()).map(|it| &*it.id));
    let entries = |selection: &Selection<'_>| {
        let takes_ids = selection.takes_ids(own, first, is_template)?;
        Ok(messages.iter().map(|it| entry(it, &bare_ids, selection.is_source, takes_ids)).collect())
    };
    Ok(selections.iter().map(entries).collect())
}

/// `bare_ids` are the `msgid`s that stand with no context.
fn entry(message: &Message, bare_ids: &HashSet<&str>, is_source: bool, takes_ids: bool) -> Entry {
    let Message { context, id, translation, flags, id_place, translation_place } = message;
    let is_fuzzy = flags.iter().any(|flag| flag == "fuzzy");
    let (content, place) = match translation {
        None => (Content::Plural, id_place),
        // A source falls back on its `msgid`, as gettext does.
        Some(text) if takes_ids || is_source && (is_fuzzy || text.is_empty()) => {
            (Content::Text(id.clone()), id_place)
        }
        Some(_) if is_fuzzy => (Content::Fuzzy, translation_place),
        Some(text) => (Content::Text(text.clone()), translation_place),
    };
    // Some tools write an empty context for none. But beside none, it makes another entry.
    let context = context.clone().filter(|context| !context.is_empty() || bare_ids.contains(&**id));
    let flags = Flags { names: flags.clone(), id: id.clone() };
    Entry { key: id.clone(), context, place: place.clone(), content, flags }
}
