//! A gettext file.

mod syntax;

use ttt_core::__host::texts::translation::{
    Catalogue, Content, Entry, Selection, is_same_language,
};
use ttt_core::__host::{Diagnostic, Location};

use syntax::Message;

pub fn read(
    text: &str,
    selection: Selection<'_>,
    catalogue: &mut Catalogue,
) -> Result<(), Diagnostic> {
    let mut messages = syntax::parse(text).map_err(|(place, cause)| {
        let fix = "write each entry as `msgid \"Undo\"` and then `msgstr \"…\"`, with `\\\"` for a quote inside them";
        Diagnostic::new(Location::Bytes(0, place), format!("this is not a valid PO file: {cause}"), fix)
    })?;
    let header =
        messages.iter().position(|message| message.id.is_empty() && message.context.is_none());
    let header = header.and_then(|index| messages.remove(index).translation).unwrap_or_default();
    catalogue.language = language(&header, selection)?;
    catalogue.entries = messages.into_iter().map(|message| entry(message, selection)).collect();
    Ok(())
}

fn entry(message: Message, selection: Selection<'_>) -> Entry {
    let Message { context, id, translation, flags, id_place, translation_place } = message;
    let is_fuzzy = flags.iter().any(|flag| flag == "fuzzy");
    let (content, place) = match translation {
        None => (Content::Plural, id_place),
        // A source falls back on its `msgid`, as gettext does. With no `source`, it is just those.
        Some(text)
            if selection.is_own_source || selection.is_source && (is_fuzzy || text.is_empty()) =>
        {
            (Content::Text(id.clone()), id_place)
        }
        Some(_) if is_fuzzy => (Content::Fuzzy, translation_place),
        Some(text) => (Content::Text(text), translation_place),
    };
    Entry { key: context.filter(|context| !context.is_empty()).unwrap_or(id), place, content }
}

/// The language of the strings. One that the call names must agree with the header.
fn language(header: &str, selection: Selection<'_>) -> Result<Option<String>, Diagnostic> {
    let own = header.lines().find_map(|line| line.strip_prefix("Language:")).map(str::trim);
    let own = own.filter(|own| !own.is_empty() && !selection.is_own_source);
    match (selection.language, own) {
        (Some(asked), Some(own)) if !is_same_language(asked, own) => {
            Err(selection.refuse_language(&[own]))
        }
        (asked, own) => Ok(asked.or(own).map(String::from)),
    }
}
