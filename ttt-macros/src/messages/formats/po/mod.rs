//! A gettext file.

mod syntax;

use ttt_core::__host::messages::{Content, Entry, FormatFlag, Selection, is_same_language};
use ttt_core::__host::{Diagnostic, Location};

use syntax::Message;

pub fn read(text: &str, selection: Selection<'_>) -> Result<Vec<Entry>, Diagnostic> {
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
    let agrees = selection.language.zip(own).map(|(asked, own)| is_same_language(asked, own));
    // The first file may be of any language, and then gives its `msgid`s.
    let gives_ids = selection.is_source && agrees != Some(true);
    if !gives_ids && agrees == Some(false) {
        return Err(selection.refuse_language(own.as_slice()));
    }
    Ok(messages.into_iter().map(|message| entry(message, selection.is_source, gives_ids)).collect())
}

fn entry(message: Message, is_source: bool, gives_ids: bool) -> Entry {
    let Message { context, id, translation, flags, id_place, translation_place } = message;
    let [is_fuzzy, is_format, is_no_format] =
        ["fuzzy", "c-format", "no-c-format"].map(|wanted| flags.iter().any(|flag| flag == wanted));
    let (content, place) = match translation {
        None => (Content::Plural, id_place),
        // A source falls back on its `msgid`, as gettext does.
        Some(text) if gives_ids || is_source && (is_fuzzy || text.is_empty()) => {
            (Content::Text(id.clone()), id_place)
        }
        Some(_) if is_fuzzy => (Content::Fuzzy, translation_place),
        Some(text) => (Content::Text(text), translation_place),
    };
    let context = context.filter(|context| !context.is_empty());
    let flag = match (is_no_format, is_format) {
        (true, _) => FormatFlag::NoFormat,
        (_, true) => FormatFlag::Format(id.clone()),
        _ => FormatFlag::Unmarked,
    };
    Entry { key: id, context, place, content, flag }
}
