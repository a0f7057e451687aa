//! `messages!` with a source, limits for single keys, and each format.

use ttt::messages;

/// The two texts of the last language.
macro_rules! menu {
    ($($input:tt)*) => {{
        messages!(struct Menu, $($input)*);
        let Menu { title, button_undo } = Menu::LANGUAGES.last().unwrap().1;
        [*title, *button_undo]
    }};
}

/// The same for a file of `ui/files/translations`, after another as its source.
macro_rules! with_fallback {
    ($source:literal, $file:literal) => {
        menu!(
            languages = [
                "en" => include_str!(concat!("../ui/files/translations/", $source)),
                "de" => include_str!(concat!("../ui/files/translations/", $file)),
            ],
            fallback = true,
        )
    };
}

#[test]
fn the_first_pattern_that_matches_replaces_only_what_it_gives() {
    let texts = menu!(
        languages = ["de" => r#"{"title": "Das Spiel", "button": {"undo": "Zug zurück"}}"#],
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
        languages = ["de" => r#"{"title": "a b", "button_undo": "c d"}"#],
        wrap = true,
        keys = ["t*e" => [columns = 1], "*_undo" => [wrap = false]],
    );
    assert_eq!(texts, ["a\nb", "c d"]);
}

#[test]
fn notes_are_left_out() {
    let texts = menu!(
        languages = ["de" => r#"{"@@locale": "de", "$schema": 1, "metric": true, "meta": {"1st": []}, "title": "Spiel",
            "@title": {"description": "Top line"}, "button": {"undo": "Zurück", "undo-note": null}}"#],
        skip = ["metric", "meta", "*_note"],
    );
    assert_eq!(texts, ["Spiel", "Zurück"]);
}

#[test]
fn at_and_skip_apply_to_the_source_too() {
    let texts = menu!(
        languages = [
            "en" => r#"{"t": {"button_undo": "Undo", "title": "Game", "note": 1}}"#,
            "de" => r#"{"t": {"title": "Spiel", "button_undo": "Zurück"}}"#,
        ],
        at = "/t",
        skip = "note",
    );
    assert_eq!(texts, ["Spiel", "Zurück"]);
}

#[test]
fn a_missing_or_blank_string_falls_back() {
    assert_eq!(with_fallback!("en.json", "partial.json"), ["Spiel", "Undo"]);
    assert_eq!(with_fallback!("en.json", "blank.json"), ["Spiel", "Undo"]);
}

#[test]
fn json_may_be_blank_in_the_source_or_after_a_blank_one() {
    assert_eq!(
        menu!(languages = ["de" => include_str!("../ui/files/translations/blank.json")]),
        ["Spiel", ""]
    );
    let texts = menu!(languages = ["en" => r#"{"title": "", "button_undo": ""}"#, "de" => r#"{"title": " "}"#]);
    assert_eq!(texts, [" ", ""]);
}

#[test]
fn placeholders_in_another_order() {
    messages! {
        struct Texts,
        languages = ["en" => r#"{"wins": "{name} wins in {n}"}"#, "de" => r#"{"wins": "In {n} gewinnt {name}, {name}!"}"#],
        values = [name: &str = "WWWW", n: u8 = "99"],
    }
    let mut line = String::new();
    (Texts::DE.wins)(&mut line, "Al", 3).unwrap();
    assert_eq!(line, "In 3 gewinnt Al, Al!");
}

#[test]
fn languages_inside_each_key_or_around_them_all() {
    macro_rules! german {
        ($json:literal) => {
            menu!($json, languages = ["en", "de"], fallback = true)
        };
    }
    let whole = menu!(
        r#"{"title": {"en": "Game", "de": "Spiel"}, "button_undo": {"en": "Undo", "de": "Zurück"}}"#,
        languages = ["de"]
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
    assert_eq!(with_fallback!("saved.CSV", "saved.CSV"), ["Spiel; neu", "Undo"]);
}

#[test]
fn gettext_falls_back_on_its_ids_or_on_another_file() {
    assert_eq!(with_fallback!("fuzzy.po", "fuzzy.po"), ["Spiel", "Button undo"]);
    assert_eq!(with_fallback!("app.pot", "fuzzy.po"), ["Spiel", "Button undo"]);
}

#[test]
fn in_a_translation_null_is_untranslated() {
    macro_rules! german {
        ($json:literal) => {
            menu!(languages = ["en" => include_str!("../ui/files/translations/en.json"), "de" => $json], fallback = true)
        };
    }
    assert_eq!(german!(r#"{"title": "Spiel", "button": {"undo": null}}"#), ["Spiel", "Undo"]);
    assert_eq!(german!(r#"{"title": "Spiel", "button": null}"#), ["Spiel", "Undo"]);
}

#[test]
fn the_languages_may_have_different_formats() {
    let texts = menu!(
        include_str!("../ui/files/translations/saved.CSV"),
        languages = ["en", "de" => include_str!("../ui/files/translations/partial.json")],
        fallback = true,
    );
    assert_eq!(texts, ["Spiel", "Undo"]);
}

#[test]
fn a_keys_font_outranks_a_languages_and_that_outranks_the_calls() {
    let texts = menu!(
        languages = [
            "de" => r#"{"title": "Tür", "button_undo": "←"}"#,
            "ru" => r#"{"title": "Дверь", "button_undo": "←"}"#,
        ],
        font = ISO_8859_1,
        fonts = ["ru" => ISO_8859_5],
        keys = ["button_*" => [font = HD44780_A00], "title" => [columns = 5]],
    );
    assert_eq!(texts, ["Дверь", "←"]);
}
