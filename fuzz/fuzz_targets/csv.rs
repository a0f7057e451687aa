//! Any text gives entries or an error, with places inside the text. What the csv crate writes reads back.
#![no_main]

use ttt_core::__host::messages::{Content, Entry, Selection};
use ttt_core::__host::{Diagnostic, Location};

#[path = "../../ttt-macros/src/messages/formats/csv/mod.rs"]
mod spreadsheet;

/// The reader takes this from the module above it.
type Languages = Vec<Result<Vec<Entry>, Diagnostic>>;

/// Most bytes stand for a part of a spreadsheet, so that most inputs get far.
const PARTS: [&str; 16] = [
    "key,en,de\n",
    "key",
    "ID",
    "en",
    "de",
    ",",
    ";",
    "\t",
    "\"",
    "\"\"",
    "\n",
    "\r\n",
    " ",
    "sep=",
    ": ",
    "é",
];

fn read(text: &str) -> Result<Languages, Diagnostic> {
    let selection = |tag, other| Selection {
        tag,
        language: Some(tag),
        other_language: Some(other),
        ..Selection::default()
    };
    spreadsheet::read(text, &[selection("en", "de"), selection("de", "en")])
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let part = |&byte: &u8| match byte {
        0..0x80 => char::from(byte).to_string(),
        _ => PARTS[usize::from(byte) % PARTS.len()].into(),
    };
    let text: String = data.iter().map(part).collect();
    for language in read(&text).unwrap_or_else(|error| vec![Err(error)]) {
        match language {
            Ok(entries) => assert!(entries.into_iter().all(|it| text.get(it.place).is_some())),
            Err(Diagnostic { location: Location::Bytes(_, place), .. }) => {
                assert!(text.get(place).is_some())
            }
            Err(_) => {}
        }
    }

    // A cell that names both languages may pass for the header of a table with another separator.
    if ["en", "de"].iter().all(|tag| text.to_lowercase().contains(tag)) {
        return;
    }
    let mut writer =
        csv::WriterBuilder::new().quote_style(csv::QuoteStyle::Always).from_writer(Vec::new());
    writer.write_record(["key", "en", "de"]).unwrap();
    writer.write_record(["a", "Text", &text]).unwrap();
    let file = String::from_utf8(writer.into_inner().unwrap()).unwrap();
    let german = read(&file).unwrap().remove(1).unwrap();
    assert!(matches!(&german[..], [Entry { content: Content::Text(found), .. }] if *found == text));
});
