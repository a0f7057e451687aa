//! `text!` and `messages!` give exactly the text that they check.

use ttt::{Charset, messages, puzzles, text};

#[test]
fn a_string_or_a_list() {
    const UNDO: &str = text!("Отменить ход", font = ISO_8859_5, columns = 12, lines = 1);
    const MENU: [&str; 2] = text!(["New game", concat!("Un", "do"),], font = Charset::ASCII);
    const SLICE: &[&str] = text!(&["\"{a}\"\\"], font = ttt::Charset::ASCII);
    assert_eq!((UNDO, MENU, SLICE), ("Отменить ход", ["New game", "Undo"], &["\"{a}\"\\"][..]));
}

#[test]
fn the_text_is_cleaned() {
    assert_eq!(text!("so\u{303}ida", font = ISO_8859_1, columns = 5), "sõida");
    assert_eq!(text!(concat!("o", "\u{303}"), columns = 1), "õ");
    assert_eq!(text!("o\u{303}", normalize = false, allow = "o\u{303}"), "o\u{303}");
    assert_eq!(
        text!(include_str!("../ui/files/lines.txt"), font = ISO_8859_1, lines = 2),
        "sõida\nim\n"
    );
}

#[test]
fn what_just_fits() {
    assert_eq!(text!("ab\n\ncd\n", font = ASCII, columns = 2, lines = 3), "ab\n\ncd\n");
    assert_eq!(text!("", font = ASCII, columns = 1, lines = 1), "");
    assert_eq!(text!("\0 21°C", font = HD44780_A00, allow = ['\0'..='\u{7}']), "\0 21°C");
    // 8 + 2 + 3 + 4. In this ISO 8859-2 font, `ł` has the code 179.
    assert_eq!(
        text!("mi ł\nmm", font = include_str!("../ui/files/narrow.bdf"), pixels = 17),
        "mi ł\nmm"
    );
}

#[test]
fn a_title_takes_the_same_checks() {
    let pack =
        puzzles!("# mi\nX........", font = include_str!("../ui/files/narrow.bdf"), pixels = 10);
    assert_eq!(pack[0].title(), "mi");
}

/// The two texts of a JSON file.
macro_rules! menu {
    ($json:expr, $($options:tt)*) => {{
        messages!(struct Menu, languages = ["en" => $json], $($options)*);
        [Menu::EN.new_game, Menu::EN.undo]
    }};
}

#[test]
fn json_as_translators_save_it() {
    // It has a byte-order mark, CRLF, escapes, a surrogate pair, a decomposed accent and another order.
    assert_eq!(menu!(include_str!("../ui/files/saved.json"), columns = 7), ["łódź", "sõida 😀"]);
}

#[test]
fn keys_become_fields() {
    messages! {
        #[derive(Debug, PartialEq)]
        struct Keys,
        languages = ["et" => r#"{"continue": "1", "a-b.c d": "2", "x": {"y": {"z": "3"}}, "vo\u0303it": "4\n"}"#],
    }
    assert_eq!(*Keys::ET, Keys { r#continue: "1", a_b_c_d: "2", x_y_z: "3", võit: "4\n" });
}

#[test]
fn a_pointer_picks_the_object() {
    macro_rules! at {
        ($pointer:literal) => {
            menu!(
                r#"{"version": 2, "a/b~": [null, {"new game": "A", "undo": "B"}], "": {"new.game": "C", "undo": "D"}}"#,
                at = $pointer
            )
        };
    }
    assert_eq!([at!("/a~1b~0/1"), at!("/")], [["A", "B"], ["C", "D"]]);
}

#[test]
fn a_charset_checks_a_table_in_a_constant() {
    const TABLE: [&str; 3] = ["Новая игра\n", "Level 1", "Отменить…"];
    const MISSING: [Option<char>; 3] = {
        let (mut missing, mut index) = ([None; 3], 0);
        while index < TABLE.len() {
            missing[index] = Charset::ISO_8859_5.first_missing(TABLE[index]);
            index += 1;
        }
        missing
    };
    assert_eq!(MISSING, [None, None, Some('…')]);
}

#[test]
fn first_missing_decodes_as_std_does() {
    for symbol in ('\0'..=char::MAX).step_by(7).chain([char::MAX]) {
        let is_drawn = symbol == '\n' || Charset::HD44780_A00.contains(symbol);
        assert_eq!(
            Charset::HD44780_A00.first_missing(&format!("ä円{symbol}~")),
            Some(if is_drawn { '~' } else { symbol })
        );
    }
}
