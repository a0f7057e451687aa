//! No translation is lost in silence. `ui/fail/lost.rs` has the calls that would lose some.

use ttt::messages;

#[test]
fn a_file_may_stand_inside_its_own_tag() {
    messages! {
        struct Both,
        languages = [
            "en" => r#"{"en": {"a": "Yes", "b": "No"}}"#,
            "de" => r#"{"de": {"a": "Ja", "b": "Nein"}}"#,
            "pt-BR" => r#"{"$schema": "x", "pt_br": {"a": "Sim"}}"#,
        ],
        fallback = true,
    }
    assert_eq!([Both::DE.a, Both::DE.b, Both::PT_BR.a, Both::PT_BR.b], ["Ja", "Nein", "Sim", "No"]);
    messages!(struct One, languages = ["en" => r#"{"a": "Yes"}"#, "de" => r#"{"de": {"a": "Ja"}}"#]);
    assert_eq!(One::DE.a, "Ja");
    messages!(struct Word, languages = ["en" => r#"{"de": "German"}"#, "de" => r#"{"de": "Deutsch"}"#]);
    assert_eq!(Word::DE.de, "Deutsch");
}

#[test]
fn at_may_start_inside_the_tag_or_at_it() {
    messages! {
        struct Inside,
        languages = ["en" => r#"{"en": {"menu": {"a": "Yes"}}}"#, "de" => r#"{"de": {"menu": {"a": "Ja"}}}"#],
        at = "/menu",
    }
    messages!(struct At, languages = ["en" => r#"{"en": {"menu": {"a": "Yes"}}}"#], at = "/en/menu");
    assert_eq!([Inside::DE.a, At::EN.a], ["Ja", "Yes"]);
}

#[test]
fn only_translated_strings_that_are_not_skipped_count_as_lost() {
    messages! {
        struct M,
        languages = [
            "en" => r#"{"a": "Yes", "b": "No"}"#,
            "de" => r#"{"a": "Ja", "old_x": "1", "old_y": "2"}"#,
            "fr" => "{}",
            "it" => r#"{"a": "Sì", "half": "1", "blank": "", "none": null}"#,
        ],
        fallback = true,
        skip = ["old_*"],
    }
    assert_eq!([M::DE.a, M::DE.b, M::FR.a, M::IT.a], ["Ja", "No", "Yes", "Sì"]);
}

#[test]
fn white_space_translates_a_source_with_no_letter_or_digit() {
    messages! {
        struct Json,
        languages = ["en" => r#"{"a": ",", "b": "Undo", "c": ","}"#, "fr" => r#"{"a": " ", "b": " ", "c": ""}"#],
        fallback = true,
    }
    assert_eq!([Json::FR.a, Json::FR.b, Json::FR.c], [" ", "Undo", ","]);
    messages!(struct Po, include_str!("../ui/files/translations/thousands.po"), languages = ["en", "de"]);
    assert_eq!(Po::DE.a, "\u{a0}");
    messages!(struct Csv, include_str!("../ui/files/translations/thousands.csv"), languages = ["en", "fr"], fallback = true);
    assert_eq!([Csv::FR.thousands, Csv::FR.undo], [" ", "Undo"]);
}

#[test]
fn a_column_with_no_heading_may_hold_notes() {
    messages!(struct M, include_str!("../ui/files/translations/notes.csv"), languages = ["en", "de"]);
    assert_eq!(M::DE.a, "Warten");
}
