//! Each format as people save it, and as they break it.

use ttt_core::__host::messages::Content;
use ttt_core::__host::{Location, line_and_column};

use super::*;

fn read(
    text: &str,
    file: Option<&str>,
    selection: Selection<'_>,
) -> Result<Vec<Entry>, Diagnostic> {
    super::read(text, file, &[selection])?.remove(0)
}

/// `key=text` for each entry, or else the line and the cause of the error.
fn entries(file: &str, text: &str, language: Option<&str>) -> Result<Vec<String>, String> {
    let catalogue = read(text, Some(file), Selection { language, ..Selection::default() });
    let catalogue = catalogue.map_err(|error| match error.location {
        Location::Bytes(_, place) => {
            format!("{}: {}", line_and_column(text, place.start).0, error.cause)
        }
        _ => format!("{}; {}", error.cause, error.fixes[0]),
    })?;
    let entries = catalogue.into_iter().map(|entry| Entry {
        key: entry.context.unwrap_or(entry.key),
        context: None,
        ..entry
    });
    let entries = entries.map(|entry| match &entry.content {
        Content::Text(text) => format!("{}={text}", entry.key),
        Content::Fuzzy => format!("{} is fuzzy", entry.key),
        Content::Plural => format!("{} has plural forms", entry.key),
        Content::NoString(kind) => format!("{} holds {kind}, and not a string", entry.key),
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
        "key, en, de, fr\na, One, Eins, Un\nb,\"Two, 2\",\"Zwei\",\"Deux\"\n",
        "key, en, de\na, One, Eins\nb,Two,Zwei\n",
        "key,en, de \na,One, Eins \nb,Two,\"Zwei\"\n",
        "key ,de   ,en\na   ,Eins ,One\nb   ,Zwei ,Two\n",
        "\tnote\tde\na\t\"OK\" button\tEins\nb\t\tZwei\t\n",
    ] {
        assert_eq!(table(text).unwrap(), ["a=Eins", "b=Zwei"], "{text}");
    }
    assert_eq!(table("key,de\na, 1 \nb\n").unwrap(), ["a= 1 ", "b="]);
    assert_eq!(table("key, de\na, 1\nb,\" 2\"\n").unwrap(), ["a=1", "b= 2"]);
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
    assert_eq!(titled.unwrap().len(), 1);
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
        ("msgid \"b\"\nmsgstr \"\\0\"", 2),
        ("msgid \"b\"\nmsgstr \"\\344\"", 2),
        ("msgctxt \"b\"\n#~ msgid \"b\"\n#~ msgstr \"\"\nmsgid \"d\"\nmsgstr \"e\"", 4),
        ("#msgid \"b\"\n#msgstr \"\"\n\"left\"", 3),
        ("#~ msgid \"b\"\n#~ msgstr \"\"\n\"left\"", 3),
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

#[test]
fn what_msgfmt_takes() {
    let text = "domain \"d\" msgid\n\"a\"\nmsgstr \"Z\" \"\\101\\x42\\303\\244\" \"\\\nc\" # checked\n\
        msgid \"b\" msgid_plural \"c\" msgstr [ 0 ] \"d\" msgstr[1] \"e\"";
    assert_eq!(po(text).unwrap(), ["a=ZABäc", "b has plural forms"]);
    for flags in ["#, c-format fuzzy", "#! fuzzy", "#= fuzzy", "#,fuzzy,no-wrap\n#~"] {
        let plural = "msgid \"p\"\nmsgid_plural \"q\"\nmsgstr[0] \"r\"";
        assert_eq!(
            po(&format!("{plural}\n{flags}\nmsgid \"a\"\nmsgstr \"x\"")).unwrap()[1],
            "a is fuzzy"
        );
    }
}

/// msgfmt refuses it, but such a file has only one meaning.
#[test]
fn a_comment_may_stand_between_the_keywords_of_an_entry() {
    assert_eq!(po("msgid \"a\"\n#msgstr \"old\"\nmsgstr \"new\"").unwrap(), ["a=new"]);
}

#[test]
fn an_unquoted_comma_before_a_blank_cell() {
    for text in ["key,en,de\na,Press, then turn,", "key,en,de,note\na,Undo,Drücken, dann drehen,"]
    {
        assert_eq!(table(text).unwrap(), ["a has more cells than the header"]);
    }
    for text in [
        "key,de\na,Eins,",
        "key,de\na,Eins, ,",
        "key, de\na, Eins,",
        "key,en,de\n a,\" One\",Eins,",
    ] {
        assert_eq!(table(text).unwrap(), ["a=Eins"], "{text}");
    }
}

#[test]
fn a_title_that_lists_the_languages_is_no_header() {
    for title in [
        "Languages: fr, de, en",
        "Languages: fr,de,en",
        "Texts in fr, de, en",
        "Languages,de,en",
        "sep=,",
    ] {
        assert_eq!(
            table(&format!("{title}\nkey,en,de\na,One,Eins")).unwrap(),
            ["a=Eins"],
            "{title}"
        );
    }
    assert_eq!(table("Texts in fr, de, en\nid,en,de\na,One,Eins").unwrap(), ["a=Eins"]);
    for title in ["Languages: fr, de, en", "Texts in fr, de, en"] {
        let error = table(&format!("{title}\nkey,en,fr\na,One,Un")).unwrap_err();
        assert!(error.contains("has no language \"de\""), "{error}");
    }
    let error = table("Languages: fr,de,en\nid,en,fr\na,One,Un").unwrap_err();
    assert!(error.ends_with("one of \"en\", \"fr\""), "{error}");
    assert_eq!(table("Project,Game,v2\nString ID,en,de\nlang,en,de").unwrap(), ["lang=de"]);
    assert_eq!(table("String,English,de\nkey,Key,Taste").unwrap(), ["key=Taste"]);
    let named = entries("t.csv", "Texts,en,fr\nid,English,Deutsch\na,One,Eins", Some("Deutsch"));
    assert_eq!(named.unwrap(), ["a=Eins"]);
    assert_eq!(table("sep=|\nkey|en|de\na|One, two|Eins").unwrap(), ["a=Eins"]);
}

#[test]
fn a_row_that_holds_the_languages_name_is_no_header() {
    for header in ["key,en,nb", "id,en,nb", "String,English,Norsk"] {
        for row in ["no,No,Nei", "no,no,nei"] {
            let error =
                entries("t.csv", &format!("{header}\nundo,Undo,Angre\n{row}\n"), Some("no"))
                    .unwrap_err();
            assert!(error.contains("has no language \"no\""), "{error}");
        }
    }
    assert!(entries("t.csv", "key,en,nb\nanswer,No,Nei", Some("no")).is_err());
    assert_eq!(
        entries("t.csv", "Game,v2\nid,en,id\na,Undo,Batal\nid,ID,ID", Some("id")).unwrap(),
        ["a=Batal", "id=ID"]
    );
}

#[test]
fn errors_name_the_cause_in_a_table_that_is_laid_out_otherwise() {
    for text in [
        "de,en,key\nEins,One,a",
        "en,key,de\nOne,a,Eins",
        "#,key,de\n1,a,Eins",
        "page,key,de\nmenu,a,Eins\nmenu,b,Zwei",
    ] {
        assert!(
            table(text).unwrap_err().starts_with("1: the keys must be in the first column"),
            "{text}"
        );
    }
    assert_eq!(table("name,key,de\nundo,Ctrl+Z,Zurück").unwrap(), ["undo=Zurück"]);
    let error = read("key\tde\n", Some("t.txt"), Selection::default()).err().unwrap();
    assert!(error.fixes[0].contains("`.tsv`"));
}

#[test]
fn a_language_is_chosen_once_on_the_way_to_each_string() {
    for (json, expected) in [
        (
            r#"{"en": {"yes": "Yes", "no": "No"}, "no": {"yes": "Ja", "no": "Nei"}}"#,
            &["yes=Ja", "no=Nei"][..],
        ),
        (
            r#"{"en": {"ok": "OK", "no": "No"}, "no": {"ok": "Ja", "no": "Nei"}}"#,
            &["ok=Ja", "no=Nei"],
        ),
        (
            r#"{"yes": {"en": "Yes", "no": "Ja"}, "no": {"en": "No", "no": "Nei"}}"#,
            &["yes=Ja", "no=Nei"],
        ),
        (
            r#"{"a": {"ok": {"en": "OK", "no": "Ja"}, "no": {"en": "No"}}}"#,
            &["a.ok=Ja", "a.no is missing"],
        ),
        (
            r#"{"yes": {"en": "Yes", "no": "Ja"}, "no": {"long": {"en": "No", "no": "Nei"}}}"#,
            &["yes=Ja", "no.long=Nei"],
        ),
        (r#"{"yes": {"en": "Yes", "no": "Ja"}, "no": {"no": "Nei"}}"#, &["yes=Ja", "no=Nei"]),
        (r#"{"a": {"no": "7", "b": {"en": "Yes", "no": "Ja"}}}"#, &["a.no=7", "a.b=Ja"]),
        (r#"{"a": {"en": "Yes", "no": "Ja", "short": {"en": "Y", "no": "J"}}}"#, &["a=Ja"]),
        (r#"{"no": {"a": {"en": "Engelsk", "no": "Norsk"}}}"#, &["a.en=Engelsk", "a.no=Norsk"]),
        (
            r#"{"en": {"a": {"en": "1", "no": "2"}}, "no": {"a": {"en": "3", "no": "4"}}}"#,
            &["a.en=3", "a.no=4"],
        ),
        (
            r#"{"v": 1, "en": {"a": {"en": "1", "no": "2"}}, "no": {"a": {"no": "4"}, "b": "5"}}"#,
            &["a.no=4", "b=5"],
        ),
        (
            r#"{"no": {"en": "1", "no": "2"}, "id": {"en": "3", "no": "4"}, "undo": {"en": "5", "no": "6"}}"#,
            &["no=2", "id=4", "undo=6"],
        ),
    ] {
        assert_eq!(entries("t.json", json, Some("no")).unwrap(), expected, "{json}");
    }
    let clash =
        r#"{"en": {"en": "English", "no": "Norwegian"}, "no": {"en": "Engelsk", "no": "Norsk"}}"#;
    assert!(
        entries("t.json", clash, Some("no"))
            .unwrap_err()
            .contains("may be the language in this object, or")
    );
    assert!(
        entries("t.json", r#"{"yes": "Ja", "no": "Nei"}"#, Some("no"))
            .unwrap_err()
            .contains("has no language")
    );
}

#[test]
fn a_backslash_that_starts_no_escape_is_named() {
    assert!(po("msgid \"a\"\nmsgstr \"C:\\q\"").unwrap_err().contains("starts no escape"));
}

#[test]
fn a_file_in_the_sources_language_alone_says_which_it_has() {
    let selection =
        Selection { language: Some("fr"), other_language: Some("en"), ..Selection::default() };
    let error = read(r#"{"undo": {"en": "Undo"}}"#, None, selection).err().unwrap();
    assert_eq!(error.fixes, ["give `languages` as one of \"en\""]);
}

#[test]
fn json_may_be_nested_up_to_the_limit() {
    let nested = |depth| {
        entries(
            "t.json",
            &format!("{}\"x\"{}", "{\"a\" : ".repeat(depth), " }".repeat(depth)),
            None,
        )
    };
    assert!(nested(64).is_ok());
    for depth in [65, 100_000] {
        assert_eq!(nested(depth).unwrap_err(), "1: the JSON is nested too deeply: the limit is 64");
    }
}

#[test]
fn a_pointer_may_be_nested_up_to_the_limit() {
    let at = |steps| {
        let json = format!("{}{{\"b\": \"x\"}}{}", "{\"a\":".repeat(steps), "}".repeat(steps));
        read(&json, None, Selection { pointer: &"/a".repeat(steps), ..Selection::default() })
    };
    assert_eq!(at(64).unwrap().len(), 1);
    assert_eq!(at(65).err().unwrap().cause, "`at` is nested too deeply: the limit is 64");
}

#[test]
fn spaces_are_no_padding_if_only_some_cells_of_a_column_have_them() {
    assert_eq!(table("key,en, de \na,a, x \nb,b,y").unwrap(), ["a= x ", "b=y"]);
}

#[test]
fn a_source_gives_its_id_for_a_fuzzy_or_blank_entry() {
    let text = "msgid \"\"\nmsgstr \"Language: en\"\n\nmsgid \"a\"\nmsgstr \"\"\n\n\
        #, fuzzy\nmsgid \"b\"\nmsgstr \"B\"\n\nmsgid \"c\"\nmsgstr \"C\"\n";
    let source = Selection { tag: "en", is_source: true, ..Selection::default() };
    let entries = read(text, Some("t.po"), source).unwrap();
    let texts = entries.into_iter().map(|entry| match entry.content {
        Content::Text(text) => text,
        _ => String::new(),
    });
    assert_eq!(Vec::from_iter(texts), ["a", "b", "C"]);
}

#[test]
fn nested_keys_may_take_just_16_mib() {
    for (count, is_read) in [(16, true), (17, false)] {
        let members = Vec::from_iter((0..count).map(|key| format!("\"k{key}\": \"\"")));
        let json = format!("{{\"{}\": {{{}}}}}", "a".repeat(1 << 20), members.join(","));
        assert_eq!(read(&json, None, Selection::default()).is_ok(), is_read);
    }
}

#[test]
fn blank_cells_at_the_end_of_a_header_hide_no_unquoted_comma() {
    let stray = "a has more cells than the header";
    for (rows, expected) in [
        ("a,Wait,Moment, bitte\n", stray),
        ("a,Wait,Moment, bitte\nb,Go,Los,\n", stray),
        ("a,Wait, or not,\n", stray),
        ("a,1.5 mm,1,5 mm,\n", stray),
        ("a,Wait,Moment,top line\n", "a=Moment"),
        ("a,Wait,\"Moment, bitte\",\n", "a=Moment, bitte"),
        ("a,Wait, Moment,\nb,Go,Los,\n", "a= Moment"),
    ] {
        assert_eq!(table(&format!("key,en,de,\n{rows}")).unwrap()[0], expected, "{rows}");
    }
}

#[test]
fn a_heading_for_keys_above_another_column_is_one_error() {
    for heading in ["ID", "String ID", "message_key", "Name"] {
        let found =
            table(&format!("screen,note,{heading},de,Font name\nMain,,a,Warten\nMain,,b,Los\n"));
        assert!(found.unwrap_err().contains(&format!("`{heading}` is above another")), "{heading}");
    }
    // The first column has as many keys, or a heading of its own.
    assert_eq!(
        table("label,ID,de\nWait,1,Warten\nGo,2,Los\n,3,\n").unwrap(),
        ["Wait=Warten", "Go=Los"]
    );
    assert_eq!(table("key,de,id\na,Ja,Ya\na,Nein,Tidak\n").unwrap(), ["a=Ja", "a=Nein"]);
}

#[test]
fn a_text_that_names_one_language_does_not_pick_the_separator() {
    let selection =
        Selection { language: Some("de"), other_language: Some("en"), ..Selection::default() };
    let found = read("key,en,de\na,Text,\";de\n;de\n;\"\n", Some("t.csv"), selection).unwrap();
    assert!(matches!(&found[0].content, Content::Text(text) if text == ";de\n;de\n;"));
}
