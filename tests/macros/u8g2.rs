//! u8g2 fonts, and `subset`. `tests/comparisons/` draws them with the u8g2-fonts crate.

use ttt::{messages, text};

/// The font that a call gives for the strings of one language.
macro_rules! subset {
    ($json:literal, $($options:tt)*) => {{
        messages!(struct M, languages = ["en" => $json], $($options)*);
        M::FONT
    }};
}

const STORED: &[u8] = include_bytes!("../ui/files/tiny.u8g2font");

#[test]
fn a_subset_holds_the_symbols_of_the_strings_and_the_option() {
    messages! {
        struct M,
        languages = ["en" => r#"{"a": "L T", "icon": "x"}"#, "ru" => r#"{"a": "Г\nT", "icon": "7"}"#],
        font = include_str!("../ui/files/tiny.bdf"),
        values = [unused = "7"],
        keys = ["icon" => [font = ASCII]],
        subset = ['1', '\n'],
    }
    assert_eq!(M::FONT, STORED);
    assert_eq!(
        subset!("{}", font = include_str!("../ui/files/tiny.bdf"), subset = "ГTL1 "),
        STORED
    );
    // A symbol that only `allow` lets pass is the program's to draw.
    assert_eq!(
        subset!(
            r#"{"a": "ГTL1 ♥"}"#,
            font = include_str!("../ui/files/tiny.bdf"),
            allow = "♥",
            subset = ""
        ),
        STORED
    );
}

#[test]
fn a_u8g2_font_checks_a_text_and_can_be_cut_down_again() {
    assert_eq!(
        text!("LT Г1", font = include_bytes!("../ui/files/tiny.u8g2font"), pixels = 7, wrap = true),
        "LT\nГ1"
    );
    assert_eq!(
        subset!("{}", font = include_bytes!("../ui/files/tiny.u8g2font"), subset = "ГTL1 "),
        STORED
    );
    assert!(
        subset!(r#"{"a": "L"}"#, font = include_bytes!("../ui/files/tiny.u8g2font"), subset = "")
            .len()
            < STORED.len()
    );
}

#[test]
fn each_language_in_fonts_has_a_subset_of_its_own() {
    messages! {
        struct M,
        languages = ["en" => r#"{"a": "L"}"#, "ru" => r#"{"a": "Г"}"#, "et" => r#"{"a": "T"}"#],
        font = include_str!("../ui/files/tiny.bdf"),
        fonts = ["ru" => include_str!("../ui/files/tiny.bdf")],
        subset = true,
    }
    assert_eq!(
        M::FONT,
        subset!(r#"{"a": "LT"}"#, font = include_str!("../ui/files/tiny.bdf"), subset = true)
    );
    assert_eq!(
        M::FONT_RU,
        subset!(r#"{"a": "Г"}"#, font = include_str!("../ui/files/tiny.bdf"), subset = true)
    );
}

#[test]
fn font_is_declared_if_the_call_has_one_and_is_not_needed_if_each_language_has_its_own() {
    messages! {
        struct Own,
        languages = ["en" => r#"{"a": "L"}"#],
        fonts = ["en" => include_str!("../ui/files/tiny.bdf")],
        subset = true,
    }
    messages! {
        struct Both,
        languages = ["en" => r#"{"a": "L"}"#],
        font = include_str!("../ui/files/tiny.bdf"),
        fonts = ["en" => include_str!("../ui/files/tiny.bdf")],
        subset = true,
    }
    assert_eq!(Own::FONT_EN, Both::FONT_EN);
    assert!(Both::FONT.len() < Both::FONT_EN.len());
}
