//! `messages!` with a source, limits for single keys, and each format.

use core::fmt::{self, Write};

use ttt::messages;

struct Menu {
    title: &'static str,
    button_undo: &'static str,
}

macro_rules! menu {
    ($($input:tt)*) => {{
        const MENU: Menu = messages!(Menu, $($input)*);
        [MENU.title, MENU.button_undo]
    }};
}

#[test]
fn the_first_pattern_that_matches_replaces_only_what_it_gives() {
    let texts = menu!(
        r#"{"title": "Das Spiel", "button": {"undo": "Zug zurück"}}"#,
        font = ASCII,
        columns = 6,
        wrap = true,
        keys = ["button.*" => [font = ISO_8859_1], "*" => [columns = 9]],
    );
    assert_eq!(texts, ["Das Spiel", "Zug\nzurück"]);
}

#[test]
fn the_patterns_may_hold_every_width() {
    let texts = menu!(
        r#"{"title": "a b", "button_undo": "c d"}"#,
        wrap = true,
        keys = ["t*e" => [columns = 1], "*_undo" => [wrap = false]],
    );
    assert_eq!(texts, ["a\nb", "c d"]);
}

#[test]
fn notes_are_left_out() {
    let texts = menu!(
        r#"{"@@locale": "de", "$schema": 1, "metric": true, "meta": {"1st": []}, "title": "Spiel",
            "@title": {"description": "Top line"}, "button": {"undo": "Zurück", "undo-note": null}}"#,
        skip = ["metric", "meta", "*_note"],
    );
    assert_eq!(texts, ["Spiel", "Zurück"]);
}

#[test]
fn at_and_skip_apply_to_the_source_too() {
    let texts = menu!(
        r#"{"t": {"title": "Spiel", "button_undo": "Zurück"}}"#,
        source = r#"{"t": {"button_undo": "Undo", "title": "Game", "note": 1}}"#,
        at = "/t",
        skip = "note",
    );
    assert_eq!(texts, ["Spiel", "Zurück"]);
}

#[test]
fn a_missing_or_blank_string_falls_back() {
    macro_rules! with_fallback {
        ($file:literal) => {
            menu!(
                include_str!($file),
                source = include_str!("../ui/files/translations/en.json"),
                fallback = true
            )
        };
    }
    assert_eq!(with_fallback!("../ui/files/translations/partial.json"), ["Spiel", "Undo"]);
    assert_eq!(with_fallback!("../ui/files/translations/blank.json"), ["Spiel", "Undo"]);
}

#[test]
fn json_may_be_blank_with_no_source_or_a_blank_one() {
    assert_eq!(menu!(include_str!("../ui/files/translations/blank.json")), ["Spiel", ""]);
    assert_eq!(
        menu!(r#"{"title": " "}"#, source = r#"{"title": "", "button_undo": ""}"#),
        [" ", ""]
    );
}

#[test]
fn placeholders_in_another_order() {
    struct Texts {
        wins: fn(&mut dyn Write, &str, u8) -> fmt::Result,
    }
    static DE: Texts = messages!(
        Texts,
        r#"{"wins": "In {n} gewinnt {name}, {name}!"}"#,
        source = r#"{"wins": "{name} wins in {n}"}"#,
        values = [name = "WWWW", n = "99"],
    );
    let mut line = String::new();
    (DE.wins)(&mut line, "Al", 3).unwrap();
    assert_eq!(line, "In 3 gewinnt Al, Al!");
}

#[test]
fn languages_inside_each_key_or_around_them_all() {
    macro_rules! german {
        ($json:literal) => {
            menu!($json, language = "de", source_language = "en", fallback = true)
        };
    }
    let whole = menu!(
        r#"{"title": {"en": "Game", "de": "Spiel"}, "button_undo": {"en": "Undo", "de": "Zurück"}}"#,
        language = "de"
    );
    assert_eq!(whole, ["Spiel", "Zurück"]);
    for texts in [
        german!(r#"{"button": {"undo": {"en": "Undo"}}, "title": {"en": "Game", "de": "Spiel"}}"#),
        german!(r#"{"button": {"en": {"undo": "Undo"}}, "title": {"en": "Game", "de": "Spiel"}}"#),
        german!(r#"{"en": {"title": "Game", "button_undo": "Undo"}, "de": {"title": "Spiel"}}"#),
    ] {
        assert_eq!(texts, ["Spiel", "Undo"]);
    }
}

#[test]
fn a_spreadsheet() {
    let texts = menu!(
        include_str!("../ui/files/translations/saved.CSV"),
        language = "de",
        source_language = "en",
        fallback = true
    );
    assert_eq!(texts, ["Spiel; neu", "Undo"]);
}

#[test]
fn gettext_falls_back_on_its_ids_or_on_another_file() {
    let texts =
        menu!(include_str!("../ui/files/translations/fuzzy.po"), font = ASCII, fallback = true);
    assert_eq!(texts, ["Spiel", "Button undo"]);
    let texts = menu!(
        include_str!("../ui/files/translations/fuzzy.po"),
        source = include_str!("../ui/files/translations/saved.CSV"),
        source_language = "en",
        fallback = true
    );
    assert_eq!(texts, ["Spiel", "Undo"]);
}

#[test]
fn with_a_source_null_is_untranslated() {
    for texts in [
        menu!(
            r#"{"title": "Spiel", "button": {"undo": null}}"#,
            source = include_str!("../ui/files/translations/en.json"),
            fallback = true
        ),
        menu!(
            r#"{"title": "Spiel", "button": null}"#,
            source = include_str!("../ui/files/translations/en.json"),
            fallback = true
        ),
    ] {
        assert_eq!(texts, ["Spiel", "Undo"]);
    }
}

#[test]
fn a_template_is_a_source() {
    let texts = menu!(
        r#"{"title": "Spiel"}"#,
        source = include_str!("../ui/files/translations/app.pot"),
        fallback = true
    );
    assert_eq!(texts, ["Spiel", "Undo"]);
}
