//! How values are measured, against what std writes and what a font then draws.

use std::rc::Rc;

use crate::host::display::{BitmapFont, DisplayCheck, Font, NamedValue, Prepared};

fn display(type_name: &str, widest: &str) -> DisplayCheck {
    let [type_name, widest] = [type_name, widest].map(|it| Some(it).filter(|it| !it.is_empty()));
    let value = NamedValue::new("n", type_name, widest.map(String::from), &[]).unwrap();
    DisplayCheck { values: Some(Rc::from([value])), ..DisplayCheck::default() }
}

/// The format string, or else the first error's cause.
fn format_of(text: &str, display: &DisplayCheck) -> String {
    match display.prepare(text) {
        Ok(Prepared::Template { format, .. } | Prepared::Text(format)) => format,
        Err(mut errors) => errors.shown.remove(0).cause,
    }
}

/// Each symbol's advance and ink. The 4 moves the pen the most, and the 7 reaches the farthest.
fn glyph(symbol: char, minus: i64, space: i64) -> (i64, i64) {
    match symbol {
        '4' => (5, 4),
        '7' => (3, 7),
        '-' => (minus, 1),
        ' ' => (space, 1),
        _ => (3, 3),
    }
}

fn font(minus: i64, space: i64) -> Option<Font> {
    let bdf = |symbol| {
        let ((advance, ink), code) = (glyph(symbol, minus, space), symbol as u32);
        format!(
            "STARTCHAR\nENCODING {code}\nDWIDTH {advance}\nBBX {ink} 1 0 0\nBITMAP\nFF\nENDCHAR\n"
        )
    };
    let glyphs: String = "0123456789-. a".chars().map(bdf).collect();
    let font = BitmapFont::from_bdf(&format!("STARTFONT 2.1\n{glyphs}ENDFONT")).unwrap();
    Some(Font::Bitmap(font.into()))
}

/// `a 9` takes 7 pixels, and `a 7` takes 11.
#[test]
fn a_line_is_wrapped_for_the_widest_digit() {
    for (pixels, expected) in [(11, "a {0}"), (10, "a\n{0}")] {
        let (font, pixels) = (font(1, 1), Some(pixels));
        let display = DisplayCheck { font, pixels, wrap: true, ..display("u8", "9") };
        assert_eq!(format_of("a {n}", &display), expected);
    }
}

#[test]
fn the_least_limits_that_pass_are_those_of_the_widest_print() {
    macro_rules! case {
        ($text:literal, $type:ident = $widest:literal, $values:expr) => {
            (
                $text,
                display(stringify!($type), $widest),
                Vec::from_iter($values.map(|n| format!($text, n = n))),
            )
        };
    }
    let tenths = |range: std::ops::RangeInclusive<i32>| range.map(|it| f64::from(it) / 10.0);
    for (text, display, prints) in [
        case!("{n}", u16 = "999", 0..=999),
        case!("{n}a", i8 = "99", -9..=99),
        case!("{n}", i16 = "-999", -999..=999),
        case!("{n}", isize = "999", -99..=999),
        case!("7{n:3}", u8 = "99", 0..=99),
        case!("{n:3}", u16 = "999", 0..=999),
        case!("{n:4}", i8 = "-99", -99..=99),
        case!("{n:.1}", f32 = "-99.9", tenths(-999..=999)),
        case!("{n:5.1}", f64 = "99", tenths(-999..=999)),
    ] {
        for (minus, space) in [(1, 1), (9, 1), (1, 9)] {
            let font = font(minus, space);
            let pixels = |print: &String| {
                let glyphs = print.chars().map(|symbol| glyph(symbol, minus, space));
                glyphs
                    .fold((0, 0), |(pen, far), (advance, ink)| {
                        (pen + advance, (pen + advance.max(ink)).max(far))
                    })
                    .1 as usize
            };
            let (columns, pixels) = (
                prints.iter().map(String::len).max().unwrap(),
                prints.iter().map(pixels).max().unwrap(),
            );
            let passes = |columns, pixels| {
                let (font, columns, pixels) = (font.clone(), Some(columns), Some(pixels));
                DisplayCheck { font, columns, pixels, ..display.clone() }.prepare(text).is_ok()
            };
            let found =
                [passes(columns, pixels), passes(columns - 1, pixels), passes(columns, pixels - 1)];
            assert_eq!(found, [true, false, false], "{text}, {minus}, {space}");
        }
    }
}

#[test]
fn a_value_is_filled_in_as_std_writes_its_widest() {
    for (text, type_name, widest, expected) in [
        ("{n}", "u8", "", u8::MAX.to_string()),
        ("{n}", "i16", "", i16::MIN.to_string()),
        ("{n}", "u32", "", u32::MAX.to_string()),
        ("{n}", "i128", "", i128::MIN.to_string()),
        ("{n:04}", "i8", "-5", format!("{:04}", -5)),
        ("{n:04}", "usize", "5", format!("{:04}", 5)),
        ("{n:.0}", "f32", "11.1", format!("{:.0}", 99.9)),
        ("{n:07.2}", "f64", "-1", format!("{:07.2}", -9.0)),
    ] {
        assert_eq!(display(type_name, widest).fill(text).unwrap().text, expected);
    }
}

#[test]
fn which_values_are_refused() {
    for (type_name, widest, is_taken) in [
        (Some("usize"), None, false),
        (Some("f32"), None, false),
        (Some("u7"), None, false),
        (Some("x8"), None, false),
        (Some("f32"), Some("inf"), false),
        (Some("f32"), Some("9,9"), false),
        (None, Some("9.9"), true),
        (None, Some(""), false),
        (None, Some("a\u{200b}"), false),
        (Some("str"), Some("9.9"), true),
        (None, Some("1.2.3"), true),
        (None, Some("99"), true),
    ] {
        let value = NamedValue::new("n", type_name, widest.map(String::from), &[]);
        assert_eq!(value.is_ok(), is_taken, "{type_name:?} {widest:?}");
    }
    let first = NamedValue::new("n", Some("u8"), None, &[]).unwrap();
    assert!(NamedValue::new("n", Some("u8"), None, &[first]).is_err());
}

#[test]
fn placeholders_and_braces() {
    for (text, type_name, expected) in [
        ("a{n:02}b{{n}}{{{n:3}}}", "u8", "a{0:02}b{0}{{{0:3}}}"),
        ("{{- n }} {{n}x {{m}}", "u8", "this `}` belongs to no placeholder"),
        ("{{- n }} {{m}}", "u8", "{0} {{m}}"),
        ("{n:.2}{n:06.1}", "f32", "{0:.2}{0:06.1}"),
        ("{n:3}", "f32", "`{n:3}` is a float with no precision, so it would print as 21.300001"),
        ("{n:.1}", "u8", "`{n:.1}` has a format spec that cannot be measured"),
        ("{n:}", "u8", "`{n:}` has a format spec that cannot be measured"),
        ("{n:+2}", "u8", "`{n:+2}` has a format spec that cannot be measured"),
        ("{n:2}", "str", "`{n:2}` has a format spec, and the type of its value is no number"),
        ("{m}", "u8", "`{m}` is not one of the `values`"),
    ] {
        assert_eq!(format_of(text, &display(type_name, "9")), expected);
    }
}

#[test]
fn the_symbols_that_a_value_can_show() {
    let ascii = String::from_iter(' '..='~');
    for (text, type_name, widest, expected) in [
        ("{n}", "u8", "9", "0123456789"),
        ("{n:1}", "u8", "W", "0123456789W"),
        ("{n:02}", "i8", "99", "-0123456789"),
        ("{n:2}", "u8", "99", " 0123456789"),
        ("{n:3.1}", "f32", "9.9", "-.0123456789Nafin"),
        ("{n:4.2}", "Celsius", "9.9", " -.0123456789Nafin"),
        ("{n:2.0}", "f32", "99", " -0123456789Nafin"),
        ("{n}", "", "W", &ascii),
    ] {
        let Ok(Prepared::Template { symbols, .. }) = display(type_name, widest).prepare(text)
        else {
            panic!("{text}")
        };
        assert_eq!(
            String::from_iter(std::collections::BTreeSet::from_iter(symbols.chars())),
            expected,
            "{text}"
        );
    }
}

#[test]
fn one_symbol_of_each_script_that_needs_shaping_and_its_neighbours() {
    let display = DisplayCheck {
        font: Some(Font::Named("ASCII", crate::Charset::ASCII)),
        ..DisplayCheck::default()
    };
    for (symbols, fault) in [
        ("אعܐހߊﬠﺏ𐤀𞤀", "right to left"),
        ("कকਕકକகకಕകකཀကកᠠᨠᬅꦄꣲꧠꩠ", "joins, stacks or reorders"),
        ("ֆกກაﬁ\u{feff}", "has no glyph"),
    ] {
        for symbol in symbols.chars() {
            assert!(format_of(&symbol.to_string(), &display).contains(fault), "{symbol}");
        }
    }
}
