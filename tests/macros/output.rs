//! What `wrap` and `values` give.

use core::fmt::{Result, Write};

use ttt::{messages, puzzles, text};

#[test]
fn wrapping() {
    const HELP: &str =
        text!("Press the knob to start a new game", columns = 20, lines = 2, wrap = true);
    assert_eq!(HELP, "Press the knob to\nstart a new game");
    assert_eq!(
        text!(
            [
                "Spiel\u{ad}stand la\u{ad}den",
                "a well-known 1-2",
                "x 10\u{a0}kg",
                "日本語の文章です",
                " a\n\nb c \n"
            ],
            columns = 6,
            wrap = true
        ),
        [
            "Spiel-\nstand\nladen",
            "a\nwell-\nknown\n1-2",
            "x\n10\u{a0}kg",
            "日本語の文章\nです",
            " a\n\nb c \n"
        ]
    );
    assert_eq!(text!("ab\u{ad}c", font = ASCII, columns = 3, wrap = true), "abc");
    assert_eq!(
        text!("mi mi m", font = include_str!("../ui/files/narrow.bdf"), pixels = 21, wrap = true),
        "mi\nmi m"
    );
    let pack = puzzles!("# Block and fork\nX........", columns = 10, wrap = true, bytes = 14);
    assert_eq!(pack[0].title(), "Block and\nfork");
}

#[test]
fn allow_may_add_eight_symbols_to_a_rom() {
    assert_eq!(
        text!("õ\\ä⑦", font = HD44780_A00, allow = ["a\näo\u{303}õ", '['..=']', '②'..='⑦']),
        "õ\\ä⑦"
    );
    assert_eq!(text!("Нą", font = HD44780_A02, allow = ['А'..='Я', "ąćęłńśźż"]), "Нą");
    assert_eq!(text!("ą", font = ASCII, allow = "ąćęłńóśźż"), "ą");
}

#[test]
fn allow_is_normalised_with_the_text() {
    assert_eq!(text!("o\u{303}o", allow = "o\u{303}"), "õo");
    assert_eq!(text!("\u{2126}", allow = ['\u{2126}']), "\u{3a9}");
}

type WithValue = fn(&mut dyn Write, &str) -> Result;

fn written(write: impl FnOnce(&mut dyn Write) -> Result) -> String {
    let mut text = String::new();
    write(&mut text).unwrap();
    text
}

#[test]
fn values() {
    static WON: fn(&mut dyn Write, char) -> Result =
        text!("{player_mark} has won", values = [player_mark = "X"], columns = 9);
    const SCORE: fn(&mut String, &str, u8) -> Result = text!(
        "{n} \"{{{out}}}\" {n}\\",
        values = [out = "W W", unused = "x", n = "99"],
        columns = 10,
        wrap = true
    );
    assert_eq!(written(|out| WON(out, 'O')), "O has won");
    let mut text = String::new();
    SCORE(&mut text, "{n}", 7).unwrap();
    assert_eq!(text, "7 \"{{n}}\"\n7\\");
    assert_eq!((text!("{{a}}", values = [b = "1"]), text!("{{a}")), ("{a}", "{{a}"));
}

#[test]
fn a_line_may_end_beside_a_value_but_not_inside_it() {
    let write: WithValue = text!("残り{n}です", values = [n = "九十九"], columns = 4, wrap = true);
    assert_eq!(written(|out| write(out, "九十九")), "残り\n九十九で\nす");
}

#[test]
fn a_widest_value_is_normalised_with_the_text() {
    let write: WithValue =
        text!("{day}", values = [day = "Ma\u{308}r"], font = ISO_8859_1, columns = 3);
    assert_eq!(written(|out| write(out, "Mär")), "Mär");
    let write: WithValue =
        text!("{ohm}", values = [ohm = "\u{2126}"], allow = "\u{2126}", normalize = false);
    assert_eq!(written(|out| write(out, "\u{2126}")), "\u{2126}");
}

#[test]
fn messages_take_them_too() {
    messages! {
        struct Texts,
        languages = ["de" => r#"{"help": "Zum Starten drücken", "level": "Stufe {n}"}"#],
        columns = 11,
        wrap = true,
        values = [n: u8 = "99"],
    }
    let Texts { help, level } = Texts::DE;
    assert_eq!((*help, &*written(|out| level(out, 3))), ("Zum Starten\ndrücken", "Stufe 3"));
}

#[test]
fn a_font_that_is_not_utf_8_and_has_no_registry() {
    macro_rules! odd {
        ($($input:tt)*) => { text!($($input)*, font = include_bytes!("../ui/files/odd.bdf")) };
    }
    assert_eq!(odd!("A a\u{200b}\u{2800}", allow = '\u{200b}', pixels = 20), "A a\u{200b}\u{2800}");
    assert_eq!((odd!("ff", pixels = 10), odd!("AABB", pixels = 24)), ("ff", "AABB"));
    assert_eq!(odd!("a\tä", allow = "\tä", pixels = 12), "a\tä");
    assert_eq!(text!("a\rb", allow = "ab\r", lines = 1), "a\rb");
    assert_eq!(text!("a\r\nb", lines = 2), "a\r\nb");
}

#[test]
fn a_line_neither_starts_nor_ends_in_the_middle_of_punctuation() {
    assert_eq!(
        text!(
            [
                "游戏结束，你赢了！",
                "これは「勝ち」です",
                "新しいゲームを始める",
                "あいうしょう",
                "🔔🔔🔔👍🏽"
            ],
            columns = 4,
            wrap = true
        ),
        [
            "游戏结\n束，你赢\n了！",
            "これは\n「勝ち」\nです",
            "新しい\nゲームを\n始める",
            "あいう\nしょう",
            "🔔🔔🔔\n👍🏽"
        ]
    );
    assert_eq!(
        text!(
            ["Nouvelle partie ?", "Meilleur niveau : 9", "Jouer encore ( oui )"],
            columns = 16,
            wrap = true
        ),
        ["Nouvelle\npartie ?", "Meilleur\nniveau : 9", "Jouer encore\n( oui )"]
    );
    assert_eq!(
        text!(["Open the .txt", "Sound on / off"], columns = 8, wrap = true),
        ["Open\nthe .txt", "Sound\non / off"]
    );
}

#[test]
fn a_quotation_mark_stays_with_its_words() {
    assert_eq!(
        text!(
            ["Dis « oui »", "Dites « oui »", "Dis « si », non", "Er „geht“ weg", "Er sagt »ja«"],
            columns = 9,
            wrap = true
        ),
        ["Dis\n« oui »", "Dites\n« oui »", "Dis\n« si »,\nnon", "Er „geht“\nweg", "Er sagt\n»ja«"]
    );
}

#[test]
fn a_sign_stays_with_its_number_and_a_word_joiner_joins() {
    assert_eq!(
        text!(["残量５０％です", "価格は￥５００", "日本語の\u{2060}文"], columns = 4, wrap = true),
        ["残量５\n０％です", "価格は\n￥５００", "日本語\nの\u{2060}文"]
    );
    assert_eq!(text!("Use 1-Wire", columns = 7, wrap = true), "Use\n1-Wire");
}

#[test]
fn a_zero_width_space_is_a_place_to_break_and_is_dropped() {
    assert_eq!(
        text!("ab\u{200b}cd\u{200b}ef\u{200b}", font = ASCII, columns = 4, wrap = true),
        "abcd\nef"
    );
    assert_eq!(text!("เริ่ม\u{200b}เกม\u{200b}ใหม่", columns = 8, wrap = true), "เริ่มเกม\nใหม่");
}

#[test]
fn a_line_may_end_before_a_padded_value() {
    let write: fn(&mut String, u8) -> Result =
        text!("abc {n:3}", values = [n: u8 = "9"], columns = 4, wrap = true);
    let mut line = String::new();
    write(&mut line, 7).unwrap();
    assert_eq!(line, "abc\n  7");
}

#[test]
fn a_script_that_needs_shaping_passes_with_no_font_or_in_allow() {
    assert_eq!(text!("שלום", columns = 4), "שלום");
    assert_eq!(text!("שלום", font = ASCII, allow = ['א'..='ת']), "שלום");
}

#[test]
fn only_a_word_that_fits_no_line_breaks_wherever_unicode_allows() {
    assert_eq!(text!("ｱﾀﾗｼｲｹﾞｰﾑ", font = HD44780_A00, columns = 6, wrap = true), "ｱﾀﾗｼｲ\nｹﾞｰﾑ");
    assert_eq!(text!("按Start键开始", columns = 6, wrap = true), "按Start\n键开始");
    assert_eq!(text!("Go Start/Stop", columns = 9, wrap = true), "Go Start/\nStop");
    assert_eq!(text!("Press Start/Stop", columns = 12, wrap = true), "Press\nStart/Stop");
    let template: fn(&mut String, &str) -> std::fmt::Result =
        text!("a/{v}", values = [v = "b/c"], columns = 4, wrap = true);
    let mut line = String::new();
    template(&mut line, "b/c").unwrap();
    assert_eq!(line, "a/\nb/c");
}

#[test]
fn line_ends_take_no_column_and_need_no_allow() {
    assert_eq!(text!("ab cd", allow = [' '..='~'], columns = 3, wrap = true), "ab\ncd");
    assert_eq!(text!("ab\r\ncd", columns = 2, lines = 2), "ab\r\ncd");
    assert_eq!(text!("a bc \r\nd\r\n", columns = 2, lines = 3, wrap = true), "a\nbc\r\nd\r\n");
}
