//! Any text gives messages or an error, with places inside the text. Messages read back from their print.
#![no_main]

#[path = "../../ttt-macros/src/messages/formats/po/syntax.rs"]
mod syntax;

/// Most bytes stand for a part of the syntax, so that most inputs get far.
const PARTS: [&str; 20] = [
    "msgid \"",
    "\"\nmsgstr \"",
    "\"\n",
    "msgctxt",
    "msgid_plural",
    "msgstr[0]",
    "msgstr[1]",
    "domain",
    "\"",
    "\\",
    "\\x",
    "\\3",
    "\n",
    "\r",
    " ",
    "#",
    "#, fuzzy",
    "#~ msgstr",
    "é",
    "\u{a0}",
];

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let part = |&byte: &u8| match byte {
        0..0x80 => char::from(byte).to_string(),
        _ => PARTS[usize::from(byte) % PARTS.len()].into(),
    };
    let text: String = data.iter().map(part).collect();
    let quoted = |text: &str| {
        text.replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n").replace('\r', "\\r")
    };
    match syntax::parse(&text) {
        Err((place, _)) => assert!(text.get(place).is_some()),
        Ok(messages) => {
            for syntax::Message { context, id, translation, flags, id_place, translation_place } in
                messages
            {
                assert!(
                    text[id_place].starts_with("msgid")
                        && text[translation_place].starts_with("msgstr")
                );
                assert!(flags.iter().all(|flag| text.contains(flag)));
                let (context, translation) =
                    (context.unwrap_or_default(), translation.unwrap_or_default());
                let print = format!(
                    "msgctxt \"{}\" msgid \"{}\" msgstr \"{}\"",
                    quoted(&context),
                    quoted(&id),
                    quoted(&translation)
                );
                let again = syntax::parse(&print).unwrap().remove(0);
                assert_eq!(
                    (again.context, again.id, again.translation),
                    (Some(context), id, Some(translation))
                );
            }
        }
    }
});
