//! What `ui/fail/shown.rs` refuses passes once its help is followed.

use std::fmt::{Result, Write};

use ttt::{Charset, Lcd, text};

#[test]
fn allow_takes_an_invisible_symbol_and_a_script_that_the_font_has() {
    macro_rules! allowed {
        ($text:literal, $allow:tt) => {
            assert_eq!(
                text!($text, font = include_str!("../ui/files/boxes.bdf"), allow = $allow),
                $text
            )
        };
    }
    allowed!("⚠\u{fe0f}", '\u{fe0f}');
    allowed!("ש", ['א'..='ת']);
    allowed!("སྒོ", "སྒོ");
    assert_eq!(text!("ש", font = HD44780_A00, allow = "ש"), "ש");
}

#[test]
fn a_variation_selector_takes_no_code_and_no_cell() {
    let mut lcd = Lcd::<3, 1>::new(Charset::HD44780_A00, "⚠\u{fe0f}🔔345678\u{fe0e}");
    lcd.write_str("🔔⚠\u{fe0f}8").unwrap();
    assert!(lcd.rows().eq([(0, &[1, 0, 7])]));
}

#[test]
fn a_final_line_feed_starts_no_line_in_other_fonts() {
    assert_eq!(text!("a\n", font = include_str!("../ui/files/boxes.bdf"), lines = 1), "a\n");
}

#[test]
fn a_line_may_end_between_a_quotation_mark_and_a_bracket() {
    assert_eq!(
        text!("Press \"Start\" (green)", columns = 13, wrap = true),
        "Press \"Start\"\n(green)"
    );
    assert_eq!(text!("„Los“  [grün]", columns = 6, wrap = true), "„Los“\n[grün]");
    assert_eq!(text!("Ah « (si) »", columns = 8, wrap = true), "Ah\n« (si) »");
}

#[test]
fn a_widest_text_with_no_spare_decimal_is_not_rounded_up() {
    let write: fn(&mut dyn Write, f32) -> Result =
        text!("{p:.0}%", values = [p: f32 = "100"], columns = 4);
    let mut line = String::new();
    write(&mut line, 99.6).unwrap();
    assert_eq!(line, "100%");
}

#[test]
fn a_string_is_text_however_its_widest_text_looks() {
    struct ShortString<const N: usize>(&'static str);
    impl<const N: usize> std::fmt::Display for ShortString<N> {
        fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> Result {
            f.pad(self.0)
        }
    }
    let write: fn(&mut dyn Write, String, &ShortString<8>) -> Result =
        text!("v{a} v{b}", values = [a: String = "1.2", b: &ShortString<8> = "1.2"]);
    let mut line = String::new();
    write(&mut line, "1.2".into(), &ShortString("3.4")).unwrap();
    assert_eq!(line, "v1.2 v3.4");
}

#[test]
fn a_mark_passes_if_the_font_or_the_program_puts_it_on_its_letter() {
    assert_eq!(text!("\u{e17}\u{e35}", font = include_str!("../ui/files/mark_over.bdf")), "ที");
    let placed = text!("ที", font = include_str!("../ui/files/mark_beside.bdf"), allow = "\u{e35}");
    assert_eq!(placed, "ที");
}

#[test]
fn a_line_may_end_in_prose_in_braces_but_not_in_a_placeholder() {
    assert_eq!(
        text!("{Note: press the knob}", columns = 12, wrap = true),
        "{Note: press\nthe knob}"
    );
    assert_eq!(text!("ab {Hint: turn}", columns = 12, wrap = true), "ab {Hint:\nturn}");
    assert_eq!(
        text!("ab {n, number} {t: .1f}", columns = 12, wrap = true),
        "ab\n{n, number}\n{t: .1f}"
    );
    ttt::messages!(struct M, languages = ["en" => r#"{"a": "{n}: {press the knob}"}"#], columns = 12, wrap = true);
    assert_eq!(M::EN.a, "{n}: {press\nthe knob}");
}

#[test]
fn a_line_may_end_before_a_wide_opening_bracket() {
    assert_eq!(text!("Bluetooth（蓝牙）", columns = 10, wrap = true), "Bluetooth\n（蓝牙）");
    assert_eq!(text!("5 USB3「开」", columns = 7, wrap = true), "5 USB3\n「开」");
    assert_eq!(text!("a file(s)", columns = 7, wrap = true), "a\nfile(s)");
}
