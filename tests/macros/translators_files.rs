//! Each file that `ui/fail/translators_files.rs` refuses opens, unchanged, as its error says.

use ttt::messages;

#[test]
fn escapes_are_read_or_kept() {
    messages!(struct Read, include_str!("../ui/files/translations/escapes.csv"), languages = ["en", "de"], escapes = true);
    assert_eq!([Read::DE.door, Read::EN.path, Read::DE.path], ["Tür\noffen", r"C:\new\t", r"D:\x"]);
    messages!(struct Kept, include_str!("../ui/files/translations/escapes.csv"), languages = ["en", "de"], escapes = false);
    assert_eq!([Kept::DE.door, Kept::EN.path], [r"Tür\noffen", r"C:\\new\t"]);
}

#[test]
fn a_gettext_file_that_is_given_twice_needs_no_header() {
    messages! {
        struct M,
        languages = ["en" => include_str!("../ui/files/translations/headerless.po"), "cs" => include_str!("../ui/files/translations/headerless.po")],
    }
    assert_eq!([M::EN.undo, M::CS.undo], ["Undo", "Zpět"]);
}

#[test]
fn a_file_opens_under_the_tag_that_it_names() {
    messages!(struct Gettext, languages = ["cs" => include_str!("../ui/files/translations/contexts.po")]);
    // An empty context is another entry only beside none.
    let Gettext { undo_9773: bare, undo_8bb9: empty, quit } = *Gettext::CS;
    assert_eq!([bare, empty, quit], ["Zpět", "Vrátit", "Konec"]);
    messages!(struct Arb, languages = ["en" => include_str!("../ui/files/translations/en.arb")]);
    assert_eq!(Arb::EN.undo, "Undo");
}

#[test]
fn a_file_with_no_rows_may_be_a_translation() {
    messages! {
        struct M,
        languages = ["en" => include_str!("../ui/files/translations/en.arb"), "de" => include_str!("../ui/files/translations/header.csv")],
        fallback = true,
    }
    assert_eq!(M::DE.undo, "Undo");
}

#[test]
fn a_regional_file_gives_its_ids_first_and_they_may_be_blank() {
    messages!(struct M, include_str!("../ui/files/translations/en_GB.po"), languages = ["en", "en-GB"]);
    let texts = [M::EN, M::EN_GB].map(|&M { color, gap, indent, unit }| [color, gap, indent, unit]);
    assert_eq!(texts, [["Color", " ", "  ", ""], ["Colour", " ", "  ", "in"]]);
}

#[test]
fn every_key_of_an_arb_file_that_starts_with_an_at_sign_is_a_note() {
    messages! {
        struct M,
        languages = [
            "en" => include_str!("../ui/files/translations/notes.arb"),
            "de" => r#"{"@_comment": "Main screen", "undo": "Zurück"}"#,
            "fr" => r#"{"@@locale": "fr", "@ todo": 1, "undo": "Annuler"}"#,
        ],
    }
    assert_eq!([M::EN, M::DE, M::FR].map(|&M { undo }| undo), ["Undo", "Zurück", "Annuler"]);
    messages!(struct Sentences, languages = ["en" => r#"{"@ home": "At home"}"#]);
    assert_eq!(Sentences::EN.home, "At home");
}

#[test]
fn fallback_leaves_out_what_the_source_has_dropped() {
    messages! {
        struct M,
        languages = ["en" => r#"{"a": "Undo"}"#, "de" => r#"{"a": "Zurück", "old": "Alt", "older": [1]}"#],
        fallback = true,
    }
    assert_eq!(M::DE.a, "Zurück");
}
