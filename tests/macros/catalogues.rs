//! `messages!` declaring a struct with a constant for each language, and the option `placeholders`.

use std::collections::HashMap;
use std::fmt;

use ttt::messages;

messages! {
    #[derive(Debug, Clone, PartialEq)]
    pub(crate) struct Sheet,
    include_str!("../ui/files/translations/all.csv"),
    languages = ["en", "pt-BR"],
    columns = 8,
    fallback = true,
}

#[test]
fn one_spreadsheet() {
    assert_eq!(*Sheet::PT_BR, Sheet { button_undo: "Desfazer", quit: "Quit" });
    assert_eq!(Sheet::LANGUAGES, [("en", Sheet::EN), ("pt-BR", Sheet::PT_BR)]);
    assert!(std::ptr::eq(Sheet::LANGUAGES[1].1, Sheet::PT_BR));
    assert_eq!(format!("{:?}", Sheet::EN), r#"Sheet { button_undo: "Undo", quit: "Quit" }"#);
}

#[test]
fn one_json_file_or_one_for_each_language() {
    messages!(struct Shared, r#"{"t": {"no": {"en": "No", "no": "Nei"}, "a": {"en": "A", "no": null}}}"#, at = "/t", languages = ["en", "no"], fallback = true);
    assert_eq!([Shared::EN.no, Shared::NO.no, Shared::NO.a], ["No", "Nei", "A"]);
    messages!(struct Own, languages = ["en" => r#"{"no": "No", "ä": ""}"#, "no" => r#"{"a\u0308": "Æ", "no": "Nei"}"#]);
    assert_eq!([Own::EN.no, Own::NO.no, Own::NO.ä], ["No", "Nei", "Æ"]);
}

#[test]
fn the_other_listed_language_shows_where_the_languages_stand() {
    messages! {
        struct M,
        r#"{"yes": {"english": "Yes", "no": "Ja"}, "no": {"english": "No", "no": "Nei"},
            "undo": {"english": "Undo", "no": "Angre", "note": {"english": "A verb", "no": "Et verb"}}}"#,
        languages = ["english", "no"],
    }
    assert_eq!([M::ENGLISH.no, M::NO.no, M::NO.yes, M::NO.undo], ["No", "Nei", "Ja", "Angre"]);
}

#[test]
fn a_gettext_file_of_any_language_is_the_source() {
    messages! {
        struct M,
        languages = ["en" => include_str!("../ui/files/translations/lobby.po"), "fr" => include_str!("../ui/files/translations/lobby.po")],
    }
    assert_eq!(
        [M::EN.lobby_join, M::FR.lobby_leave, M::FR.button_undo],
        ["Join", "Quitter", "Annuler"]
    );
    messages!(struct French, include_str!("../ui/files/translations/lobby.po"), languages = ["fr-CA"]);
    assert_eq!(French::FR_CA.lobby_join, "Rejoindre");
}

#[test]
fn every_key_can_be_a_field() {
    messages! {
        #[derive(Debug, PartialEq)]
        struct M,
        languages = ["de" => r#"{"menuGroups": {"PowerMenu": "a"}, "Go back?": "b", "3 lives": "c", "Control": "d", "CONTROL": "e",
            "%": "f", "continue": "g", "½ cup": "h", "$5 off": "i", "self": "j", "$schema": 1, "@@locale": 2,
            "$": "k", "٣ lives": "l", "½ Tasse Öl": "m"}"#],
    }
    let expected = M {
        menu_groups_power_menu: "a",
        go_back: "b",
        _3_lives: "c",
        control_301d: "d",
        control_9ead: "e",
        _9537: "f",
        r#continue: "g",
        cup: "h",
        _5_off: "i",
        self_6fd5: "j",
        _8516: "k",
        _٣_lives: "l",
        tasse_öl: "m",
    };
    assert_eq!(*M::DE, expected);
}

#[test]
fn a_string_that_is_blank_in_the_source_needs_no_translation() {
    messages!(struct M, languages = ["en" => r#"{"gap": " "}"#, "de" => r#"{"gap": null}"#]);
    assert_eq!(M::DE.gap, " ");
}

#[test]
fn a_pattern_matches_with_or_without_the_crc() {
    messages! {
        struct M,
        languages = ["en" => r#"{"Go on": "a b", "GO ON": "c d", "go-on": 1, "Control": 2, "CONTROL": 3, "metaData": {"v": 4}}"#],
        skip = ["control", "go_on_b0d3", "meta_data"],
        keys = ["go_on_fa36" => [columns = 3], "go_on" => [columns = 1]],
        wrap = true,
    }
    let M { go_on_fa36: first, go_on_effc: second } = *M::EN;
    assert_eq!([first, second], ["a b", "c\nd"]);
}

#[test]
fn a_value_has_its_type_or_is_any_display() {
    struct Count<A, B>(HashMap<A, B>);
    impl<A, B> fmt::Display for Count<A, B> {
        fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            self.0.len().fmt(f)
        }
    }
    messages! {
        struct M,
        languages = ["en" => r#"{"w": "{name} wins in {n}", "c": "{c}"}"#, "de" => r#"{"w": "{n}: {name}", "c": "={c}"}"#],
        values = [name = "WWW", c: &Count<u8, u8> = "9", n: u8 = "99",],
    }
    let mut line = String::new();
    (M::DE.w)(&mut line, &"Ada", 7).unwrap();
    (M::DE.c)(&mut line, &Count([(1, 2)].into())).unwrap();
    assert_eq!(line, "7: Ada=1");
}

#[test]
fn a_forwarded_header_and_a_struct_that_is_configured_out() {
    macro_rules! declare {
        ($(#[$attribute:meta])* $visibility:vis $name:ident, $text:expr) => {
            messages! { $(#[$attribute])* $visibility struct $name, languages = ["en" => $text] }
        };
    }
    declare!(
        #[cfg(false)]
        M,
        r#"{"b": "B"}"#
    );
    declare!(/** Texts. */ #[derive(Default)] pub M, r#"{"a": "A"}"#);
    assert_eq!([M::EN.a, M::default().a], ["A", ""]);
}

#[test]
fn a_source_that_gettext_marks_as_no_format_is_not_compared() {
    messages! {
        struct M,
        languages = [
            "en" => include_str!("../ui/files/power.po"),
            "de" => include_str!("../ui/files/power.po"),
        ],
        skip = "*_speed",
        placeholders = printf,
    }
    assert_eq!([M::EN._100_power, M::DE._100_power], ["100% power", "Leistung 100 %"]);
}

#[test]
fn strings_that_the_program_formats_stay_as_they_are() {
    messages! {
        struct C,
        languages = [
            "en" => r#"{"won": "%s won in %d", "fan": "Fan at 100%", "n": "%5.1f%% %x"}"#,
            "de" => r#"{"won": "Nach %2$i gewann %1$s", "fan": "Lüfter 100 %", "n": "%g %% %04u"}"#,
        ],
        placeholders = printf,
    }
    assert_eq!([C::DE.won, C::DE.fan], ["Nach %2$i gewann %1$s", "Lüfter 100 %"]);
    messages! {
        struct B,
        languages = ["en" => r#"{"a": "{} {} {0} {1} {{name}}"}"#, "de" => r#"{"a": "{1}{{name}}{0} {} {1} {{}} {}"}"#],
        placeholders = braces,
    }
    assert_eq!(B::DE.a, "{1}{{name}}{0} {} {1} {{}} {}");
}

#[test]
fn normalize_reaches_every_key() {
    macro_rules! texts {
        ($normalize:literal) => {{
            messages! {
                struct M,
                languages = ["de" => r#"{"a": "a\u0308", "b": "o\u0308"}"#],
                normalize = $normalize,
                keys = ["b" => [lines = 1]],
            }
            [M::DE.a, M::DE.b]
        }};
    }
    assert_eq!(texts!(true), ["\u{e4}", "\u{f6}"]);
    assert_eq!(texts!(false), ["a\u{308}", "o\u{308}"]);
}

/// The translation, if it passes against its source.
macro_rules! translated {
    ($source:literal, $text:literal, $($options:tt)*) => {{
        messages! {
            struct M,
            languages = ["en" => concat!(r#"{"a": ""#, $source, r#""}"#), "de" => concat!(r#"{"a": ""#, $text, r#""}"#)],
            $($options)*
        }
        assert_eq!([M::EN.a, M::DE.a], [$source, $text]);
    }};
}

#[test]
fn only_the_styles_that_the_source_uses_are_compared() {
    translated!("100% power", "Volle Leistung",);
    translated!("cd <folder>", "cd {Ordner} %s",);
    translated!("{on | off}", "{an | aus}",);
    translated!("{0} of {1}: %d", "%d: {1}, {0}",);
    translated!("%%Id, 100%Ist, {a}, plural, b", "%%Id, 100%Ist {a}",);
}

#[test]
fn what_only_looks_like_a_fault() {
    messages! {
        struct M,
        languages = [
            "en" => r#"{"a": "cat <file>", "b": "Quite sure", "c": "Half power", "d": "%d rpm"}"#,
            "de" => r#"{"a": "cat {Datei}", "b": "100%ig sicher", "c": "%50 güç", "d": "%d U/min"}"#,
        ],
    }
    assert_eq!([M::DE.a, M::DE.b, M::DE.c], ["cat {Datei}", "100%ig sicher", "%50 güç"]);
    translated!("%q in %d", "%q bei %d",);
    translated!("%B %e, %l:%M %p", "%e. %B, %H:%M",);
    translated!("%(name)s in %(n)d", "%(n)d: %(name)s",);
    translated!("%1 of %2", "%2: %1",);
}

#[test]
fn wrap_keeps_a_placeholder_whole() {
    messages! {
        struct M,
        languages = ["en" => r#"{"a": "Hi {first-name}", "b": "Hello {{ name }}", "c": "a %(to-day)s b"}"#],
        columns = 12,
        wrap = true,
        keys = ["c" => [columns = 10]],
    }
    assert_eq!(
        [M::EN.a, M::EN.b, M::EN.c],
        ["Hi\n{first-name}", "Hello\n{{ name }}", "a\n%(to-day)s\nb"]
    );
    assert_eq!(ttt::text!("Hi {first-name}", columns = 12, wrap = true), M::EN.a);
    assert_eq!(ttt::text!("{on | off}", columns = 5, wrap = true), "{on |\noff}");
}

#[test]
fn the_option_picks_one_style_or_none() {
    translated!("%d {a}", "%d", placeholders = printf);
    translated!("%d {a}", "{a}", placeholders = braces);
    translated!("50%off {n, plural, other{#}}", "%<PRIu32>", placeholders = none);
    translated!("50%off", "Halber Preis", placeholders = printf, keys = ["a" => [placeholders = none]]);
    translated!("50%off", "Halber Preis", placeholders = none, keys = ["a" => [columns = 12]]);
}
