//! Each format as people save it, and as they break it.

use ttt_core::__host::line_and_column;
use ttt_core::__host::texts::translation::Content;

use super::*;

/// `key=text` for each entry, or else the line and the cause of the error.
fn entries(file: &str, text: &str, language: Option<&str>) -> Result<Vec<String>, String> {
    let catalogue = read(text, Some(file), Selection { language, ..Selection::default() });
    let catalogue = catalogue.map_err(|error| match error.location {
        Location::Bytes(_, place) => {
            format!("{}: {}", line_and_column(text, place.start).0, error.cause)
        }
        _ => format!("{}; {}", error.cause, error.fixes[0]),
    })?;
    let entries = catalogue.entries.iter().map(|entry| match &entry.content {
        Content::Text(text) => format!("{}={text}", entry.key),
        Content::Fuzzy => format!("{} is fuzzy", entry.key),
        Content::Missing => format!("{} is missing", entry.key),
        Content::Refused { cause, .. } => format!("{} {cause}", entry.key),
    });
    Ok(entries.collect())
}

fn table(text: &str) -> Result<Vec<String>, String> {
    entries("t.csv", text, Some("de"))
}

fn po(text: &str) -> Result<Vec<String>, String> {
    entries("t.po", text, None)
}

#[test]
fn a_table_reads_back_whatever_the_csv_crate_writes() {
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..300 {
        let mut writer = ::csv::WriterBuilder::new();
        writer.delimiter(*random.choice(b",;\t").unwrap());
        writer.quote_style(
            random.choice([::csv::QuoteStyle::Always, ::csv::QuoteStyle::Necessary]).unwrap(),
        );
        let (mut writer, mut expected) = (writer.from_writer(Vec::new()), Vec::new());
        writer.write_record(["key", "note", "de", "en"]).unwrap();
        for row in 0..random.usize(1..5) {
            let [note, de, en] = [(); 3].map(|()| -> String {
                (0..random.usize(..6))
                    .map(|_| random.choice([',', ';', '\t', '"', '\n', ' ', 'ä']).unwrap())
                    .collect()
            });
            writer.write_record([&format!("k{row}"), &note, &de, &en]).unwrap();
            expected.push(format!("k{row}={de}"));
        }
        let text = String::from_utf8(writer.into_inner().unwrap()).unwrap();
        assert_eq!(table(&text), Ok(expected), "{text}");
    }
}

#[test]
fn tables_as_people_save_them() {
    for text in [
        "key,de\na,Eins\nb,Zwei",
        "key,de\ra,Eins\rb,Zwei\r",
        "de\nMenu texts: en, de, fr\n\nkey; DE ;\n a ;Eins;\n;;a note\n\nb;Zwei;\n",
        "sep=;\nkey;de\na;Eins\nb;Zwei\n",
        "key, de, en\na, Eins, One\nb, Zwei, Two\n",
        "key ,de   ,en\na   ,Eins ,One\nb   ,Zwei ,Two\n",
        "\tnote\tde\na\t\"OK\" button\tEins\nb\t\tZwei\t\n",
    ] {
        assert_eq!(table(text).unwrap(), ["a=Eins", "b=Zwei"], "{text}");
    }
    assert_eq!(table("key,de\na, 1 \nb\n").unwrap(), ["a= 1 ", "b="]);
}

#[test]
fn a_broken_table_is_refused_at_its_line() {
    for row in ["a,,\"x\" y", "a,, \"x\"", "a,\"note,x\nb,,y", "a,\"note,x\nb,,\"y\"", "\"a\"b,,x"]
    {
        let error = table(&format!("key,note,de\n\n{row}\n")).unwrap_err();
        assert_eq!(error, "3: the quotes of this cell do not enclose it", "{row}");
    }
    assert_eq!(table("key,de,DE\n").unwrap_err(), "1: two columns have the header \"DE\"");
    assert!(table("Texts\nkey;en;fr\na;b, c;d").unwrap_err().ends_with("one of \"en\", \"fr\""));
    assert!(table("").unwrap_err().contains("names no language"));
}

#[test]
fn neither_a_text_nor_a_title_is_taken_for_the_header() {
    let selection =
        Selection { language: Some("no"), other_language: Some("en"), ..Selection::default() };
    assert!(read("key,en\nno,No\nyes,Yes\n", Some("t.csv"), selection).is_err());
    let titled = read("Source,en\nkey,en,no\nno,No,Nei\n", Some("t.csv"), selection);
    assert_eq!(titled.unwrap().entries.len(), 1);
}

#[test]
fn po_files_as_people_save_them() {
    for text in [
        "msgid \"a\"\nmsgstr \"Eins\"\nmsgctxt \"b\"\nmsgid \"\"\nmsgstr \"Zwei\"",
        "# Заметка\rmsgid \"a\"\rmsgstr \"Eins\"\r\rmsgid \"b\"\rmsgstr \"Zwei\"\r",
        "#, fuzzy\nmsgid \"\"\nmsgstr \"\"\n\n#注\n#:a.c:1\n  msgid  \"a\" \nmsgstr \"\"\n\"Ei\"\n\n\"ns\"\n\n\
         #, fuzzy\n#~| msgid \"c\"\n#~ msgid \"d\"\n#~ msgstr \"Alt\"\n\n#, c-format\nmsgid \"b\"\nmsgstr \"Zwei\"\n",
    ] {
        assert_eq!(po(text).unwrap(), ["a=Eins", "b=Zwei"], "{text}");
    }
    let fuzzy = "#,c-format,fuzzy\n#| msgid \"b\"\nmsgid \"a\"\nmsgstr \"x\"\nmsgid \"a\"\nmsgstr \"\\\"\\\\\\n\"";
    assert_eq!(po(fuzzy).unwrap(), ["a is fuzzy", "a=\"\\\n"]);
}

#[test]
fn a_broken_po_file_is_refused_at_its_line() {
    for (broken, line) in [
        ("msgid \"b\"\nmsgstr \"x", 2),
        ("msgid \"b\"\nmsgstr xy\"", 2),
        ("msgid \"b\"\nmsgstr \"x\"y\"", 2),
        ("msgid \"b\"\nmsgstr \"x\\\"\n\"n\"", 2),
        ("msgid \"b\"\nmsgstr \"\\q\"", 2),
        ("msgid \"b\"\nmsgstr \"\\f\"", 2),
        ("msgid \"b\"\nmsgstr \"x\"\n\"", 3),
        ("msgid \"b\"\nmsgsrt \"x\"", 2),
        ("msgid \"b\"\nmsgid_plural \"c\"\nmsgstr[99999999999] \"x\"", 3),
        ("msgid \"b\"\n", 1),
        ("msgstr \"x\"", 1),
        ("<<<<<<< HEAD", 1),
    ] {
        for after in ["", "\n\nmsgid \"c\"\nmsgstr \"z\"\n"] {
            let error = po(&format!("msgid \"a\"\nmsgstr \"x\"\n{broken}{after}")).unwrap_err();
            assert!(
                error.starts_with(&format!("{}: this is not a valid PO", line + 2)),
                "{broken}: {error}"
            );
        }
    }
}

/// Whatever the order of its lines, a file that is read has an entry for each `msgid`.
#[test]
fn no_po_entry_is_lost() {
    let lines = [
        "msgctxt \"c\"",
        "msgid \"a\"",
        "msgid \"\"",
        "msgid_plural \"p\"",
        "msgstr \"s\"",
        "msgstr \"\"",
        "msgstr[0] \"s\"",
        "\"m\"",
        "#, fuzzy",
    ];
    let (mut random, mut read) = (fastrand::Rng::with_seed(1), 0);
    for _ in 0..3000 {
        let chosen = Vec::from_iter((0..random.usize(..6)).map(|_| random.choice(lines).unwrap()));
        if let Ok(entries) = po(&format!("msgid \"\"\nmsgstr \"\"\n{}", chosen.join("\n"))) {
            assert_eq!(
                entries.len(),
                chosen.iter().filter(|line| line.starts_with("msgid ")).count(),
                "{chosen:?}"
            );
            read += entries.len();
        }
    }
    assert!(read > 50);
}

#[test]
fn a_long_key_above_many_others_is_one_error() {
    let children = Vec::from_iter((0..2000).map(|index| format!("\"k{index}\": 0")));
    let json = format!("{{\"{}\": {{{}}}}}", "a".repeat(10_000), children.join(","));
    assert_eq!(
        entries("t.json", &json, None).unwrap_err(),
        "1: the names of the fields would take more than 16 MiB"
    );
}

#[test]
fn a_key_that_is_named_as_a_note_beside_the_languages_is_no_language() {
    let json = r#"{"a": {"de": "1", "en": "2", "note": "3"}, "b": {"note": {"de": "4"}}, "c": {"note": "5", "d": "6"}, "e": {"en": "7"}}"#;
    assert_eq!(
        entries("t.json", json, Some("de")).unwrap(),
        ["a=1", "b.note=4", "c.note=5", "c.d=6", "e is missing"]
    );
}
