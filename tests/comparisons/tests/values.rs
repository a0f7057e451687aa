//! Texts with values, drawn by u8g2-fonts from their subset. In WenQuanYi, 4 is a pixel wider than 9.

use std::fmt;

use embedded_graphics::prelude::*;
use u8g2_fonts::FontRenderer;
use u8g2_fonts::types::VerticalPosition;

/// A subset for one text, and the function that writes it.
macro_rules! text {
    ($json:literal, $($options:tt)*) => {{
        ttt::messages! {
            struct M,
            languages = ["en" => $json],
            font = include_bytes!(concat!(env!("OUT_DIR"), "/wenquanyi_9pt.bdf")),
            subset = true,
            $($options)*
        }
        (FontRenderer::new_from_raw_data(M::FONT), M::EN.a)
    }};
}

/// How far right the ink or the pen gets for any of the values. It panics if a glyph is missing.
fn widest<T>(
    font: &FontRenderer,
    values: impl Iterator<Item = T>,
    write: impl Fn(&mut String, T) -> fmt::Result,
) -> i32 {
    let width = |value| {
        let mut text = String::new();
        write(&mut text, value).unwrap();
        let drawn = font.get_rendered_dimensions(&*text, Point::zero(), VerticalPosition::Baseline);
        let drawn = drawn.unwrap_or_else(|error| panic!("{text}: {error}"));
        drawn.advance.x.max(drawn.bounding_box.unwrap().bottom_right().unwrap().x + 1)
    };
    values.map(width).max().unwrap()
}

#[test]
fn every_u8_and_i8() {
    let (font, write) = text!(r#"{"a": "n={n}"}"#, values = [n: u8], pixels = 34);
    assert!((30..=34).contains(&widest(&font, 0..=u8::MAX, |out, n| write(out, n))));
    let (font, write) = text!(r#"{"a": "{n}"}"#, values = [n: i8], pixels = 27);
    assert!((24..=27).contains(&widest(&font, i8::MIN..=i8::MAX, |out, n| write(out, n))));
    let (font, write) = text!(r#"{"a": "{n:5}"}"#, values = [n: i8], pixels = 33);
    assert!((30..=33).contains(&widest(&font, i8::MIN..=i8::MAX, |out, n| write(out, n))));
}

#[test]
fn a_clock_reaches_just_its_pixels() {
    let (font, write) =
        text!(r#"{"a": "{m}:{s:02}"}"#, values = [m: u8 = "99", s: u8 = "59"], pixels = 30);
    let times = (0..100).flat_map(|m| (0..60).map(move |s| (m, s)));
    assert_eq!(widest(&font, times, |out, (m, s)| write(out, m, s)), 30);
}

#[test]
fn a_sweep_of_floats() {
    let (font, write) = text!(r#"{"a": "{t:.1}"}"#, values = [t: f32 = "-99.9"], pixels = 32);
    let floats = (-9990..=9990).map(|hundredths| hundredths as f32 / 100.0);
    assert_eq!(widest(&font, floats, |out, t| write(out, t)), 32);
}

#[test]
fn a_float_that_is_no_number() {
    type Celsius = f32;
    let (font, write) = text!(r#"{"a": "{t:4.2}"}"#, values = [t: Celsius = "9.9"]);
    let failed = [f32::NAN, f32::INFINITY, f32::NEG_INFINITY];
    assert!(widest(&font, failed.into_iter(), |out, t| write(out, t)) > 0);
    assert!(font.get_rendered_dimensions('A', Point::zero(), VerticalPosition::Baseline).is_err());
}

#[test]
fn any_ascii_for_a_value_that_is_no_number_or_that_the_program_fills() {
    let (font, write) = text!(r#"{"a": "Hello, {name}"}"#, values = [name: &str = "W"]);
    assert!(widest(&font, ' '..='~', |out, symbol| write(out, &symbol.to_string())) > 0);
    for (font, _) in [
        text!(r#"{"a": "%d"}"#,),
        text!(r#"{"a": "{0}"}"#,),
        text!(r#"{"a": "%1"}"#,),
        text!(r#"{"a": "%(name)s"}"#,),
        text!(r#"{"a": "%q"}"#, placeholders = none),
    ] {
        assert!(widest(&font, '!'..='~', fmt::Write::write_char) > 0);
    }
    let (plain, _) = text!(r#"{"a": "100% power, 5%%"}"#,);
    assert!(plain.get_rendered_dimensions('A', Point::zero(), VerticalPosition::Baseline).is_err());
}

#[test]
fn a_final_line_feed_is_a_line_of_a_subset() {
    let (font, text) = text!(r#"{"a": "a\n"}"#, lines = 2);
    let top = |text| {
        let drawn = font.get_rendered_dimensions(text, Point::zero(), VerticalPosition::Bottom);
        drawn.unwrap().bounding_box.unwrap().top_left.y
    };
    assert_eq!(top(text), top("a\na"));
    assert!(top(text) < top("a"));
}
