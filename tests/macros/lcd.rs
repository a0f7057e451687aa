//! `Lcd`, and the ROMs of an HD44780. `tests/comparisons/` sends them through a driver.

use std::fmt::Write;

use ttt::{Charset, Lcd, text};

#[test]
fn a_line_feed_goes_to_the_column_of_the_last_at() {
    let mut lcd = Lcd::<3, 2>::new(Charset::HD44780_A00, "ą");
    assert!(lcd.at(0, 1).write_str("ąü\nb\n").is_ok());
    assert!(lcd.rows().eq([(0, &[32, 0, 245]), (64, b" b ")]));
    lcd.clear();
    assert_eq!(lcd, Lcd::new(Charset::HD44780_A00, "ą"));
}

#[test]
fn after_a_fault_the_rest_is_written() {
    let mut lcd = Lcd::<2, 4>::new(Charset::HD44780_A00, "");
    assert!(lcd.at(2, 0).write_str("abc\nd").is_err());
    assert!(lcd.at(0, 0).write_str("Üe").is_err());
    assert!(lcd.at(4, 0).write_str("f").is_err());
    assert!(lcd.at(usize::MAX, usize::MAX).write_str("g\nh").is_err());
    assert!(lcd.rows().eq([(0, b"?e"), (64, b"  "), (2, b"ab"), (66, b"d ")]));
}

#[test]
fn a_custom_glyph_outranks_the_rom() {
    const EIGHT: Lcd<3, 1> = Lcd::new(Charset::HD44780_A02, "aćęłńóś🔔");
    let mut lcd = EIGHT;
    lcd.write_str("a🔔b").unwrap();
    assert!(lcd.rows().eq([(0, &[0, 7, b'b'])]));
}

#[test]
#[should_panic = "only 8 custom glyphs"]
fn a_ninth_custom_glyph_panics() {
    _ = Lcd::<16, 2>::new(Charset::HD44780_A00, "ąćęłńóśźż");
}

fn codes(font: Charset, text: &str) -> Vec<u8> {
    text.chars().map(|symbol| font.encode(symbol).unwrap()).collect()
}

#[test]
fn the_codes_of_a_font() {
    assert_eq!(codes(Charset::HD44780_A00, "Tür 21°\u{b5}μ"), b"T\xf5r 21\xdf\xe4\xe4");
    assert_eq!(codes(Charset::HD44780_A02, "é ♥ 5°"), b"\xe9 \x9d 5\xb0");
    assert_eq!(codes(Charset::ISO_8859_5, "Да Нет"), b"\xb4\xd0 \xbd\xd5\xe2");
    assert_eq!(['~', '\n'].map(|symbol| Charset::HD44780_A00.encode(symbol)), [None; 2]);
    assert!(Charset::ISO_8859_3.contains('¥') && Charset::ISO_8859_3.encode('¥').is_none());
}

#[test]
fn a_rom_draws_some_symbols_with_the_glyphs_of_others() {
    assert_eq!(codes(Charset::HD44780_A00, "21\u{a0}°C"), b"21 \xdfC");
    assert_eq!(codes(Charset::HD44780_A02, "НЕТ\u{a0}"), b"HET ");
    assert_eq!(
        Charset::HD44780_A02.first_missing(&String::from_iter(('А'..='Я').chain(['Ё']))),
        None
    );
}

#[test]
fn jis_x0201_has_no_code_for_two_symbols_that_it_passes() {
    assert_eq!(text!("\\~", font = JIS_X0201), "\\~");
    assert_eq!(
        ['[', '\\', ']', '~'].map(|symbol| Charset::JIS_X0201.encode(symbol)),
        [Some(0x5b), None, Some(0x5d), None]
    );
}
