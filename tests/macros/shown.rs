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
