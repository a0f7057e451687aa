//! The fonts, against embedded-graphics, RPLCD and another BDF parser. `.ci/tools` installs what
//! these tests read.

use std::collections::{BTreeMap, BTreeSet};
use std::convert::Infallible;
use std::process::Command;
use std::{env, fs};

use embedded_graphics::mono_font::mapping::{GlyphMapping, Mapping};
use embedded_graphics::mono_font::{MonoTextStyle, iso_8859_5::FONT_6X10};
use embedded_graphics::pixelcolor::BinaryColor;
use embedded_graphics::prelude::*;
use embedded_graphics::text::{Baseline, Text};
use ttt::Charset;
use ttt_core::__host::Diagnostics;
use ttt_core::__host::texts::{Bdf, DisplayCheck, Font, NAMED_FONTS};

fn symbols(charset: Charset) -> BTreeSet<char> {
    ('\0'..=char::MAX).filter(|&symbol| charset.contains(symbol)).collect()
}

fn output(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn each_named_font_is_the_printable_part_of_its_mapping() {
    for mapping in Mapping::iter() {
        let (_, charset) = NAMED_FONTS.iter().find(|font| font.0 == mapping.mime()).unwrap();
        let printable = mapping.glyph_mapping().chars().filter(|symbol| !symbol.is_control());
        assert_eq!(symbols(*charset), printable.collect(), "{mapping:?}");
    }
    assert_eq!(Mapping::iter().count() + 1, NAMED_FONTS.len());
}

/// RPLCD sends several look-alikes to one glyph. We name one symbol for each, and two for the mark
/// that serves as `ﾟ` and as `°`.
#[test]
fn hd44780_has_a_symbol_for_each_glyph_that_rplcd_knows() {
    let script = "from RPLCD.codecs.hd44780_a00 import encoding_table as t\nfor s, code in t.items(): print(ord(s), code)";
    let table = output(
        Command::new("python3").args(["-c", script]).env("PYTHONPATH", env::var("RPLCD").unwrap()),
    );
    let entry = |line: &str| {
        let (symbol, code) = line.split_once(' ').unwrap();
        (char::from_u32(symbol.parse().unwrap()).unwrap(), code.parse().unwrap())
    };
    let codes: BTreeMap<char, u8> = table.lines().map(entry).collect();
    let ours: BTreeSet<u8> =
        symbols(Charset::HD44780_A00).iter().map(|symbol| codes[symbol]).collect();
    // The first codes are the user's own glyphs, and 0xA0 is a second blank.
    assert_eq!(ours, codes.into_values().filter(|&code| code >= 0x20 && code != 0xa0).collect());
    assert_eq!(symbols(Charset::HD44780_A00).len(), ours.len() + 1);
}

/// `decode` gives the symbol of an `ENCODING`. It gives the number of glyphs and of distinct advances.
fn assert_parses_alike(text: &str, decode: &dyn Fn(char) -> char) -> (usize, usize) {
    let theirs = bdf_parser::BdfFont::parse(text.as_bytes()).unwrap();
    let glyph = |glyph: &bdf_parser::Glyph| Some((decode(glyph.encoding?), glyph.device_width.x));
    let expected: BTreeMap<char, i32> = theirs.glyphs.iter().filter_map(glyph).collect();
    for saved in [text.to_owned(), format!("\u{feff}{}", text.replace('\n', "\r\n"))] {
        assert_eq!(Bdf::parse(&saved).unwrap().glyphs, expected);
    }
    (expected.len(), BTreeSet::from_iter(expected.values()).len())
}

fn debian_font(name: &str) -> String {
    output(Command::new("pcf2bdf").arg(format!("/usr/share/fonts/X11/75dpi/{name}.pcf.gz")))
}

#[test]
fn a_proportional_font() {
    let (glyphs, advances) = assert_parses_alike(&debian_font("helvR12"), &|symbol| symbol);
    assert!(glyphs > 500 && advances > 5, "{glyphs}, {advances}");
}

#[test]
fn iso_8859_fonts() {
    for part in [2, 3, 4, 10, 13, 14, 15] {
        let encoding =
            encoding_rs::Encoding::for_label(format!("iso-8859-{part}").as_bytes()).unwrap();
        let decode = |code: char| encoding.decode(&[code as u8]).0.chars().next().unwrap();
        assert!(
            assert_parses_alike(&debian_font(&format!("helvR12-ISO8859-{part}")), &decode).0 > 180
        );
    }
}

/// Debian has fonts in only some of the parts.
#[test]
fn the_upper_half_of_every_part_of_iso_8859() {
    let glyph = |code: u8| format!("STARTCHAR a\nENCODING {code}\nDWIDTH {code} 0\nENDCHAR\n");
    let glyphs: String = (0xa0..=0xff).map(glyph).collect();
    for part in (1..=11).chain(13..=16) {
        let encoding =
            encoding_rs::Encoding::for_label(format!("iso-8859-{part}").as_bytes()).unwrap();
        let decode = |code: u8| {
            let symbol = encoding.decode(&[code]).0.chars().next().unwrap();
            (symbol != char::REPLACEMENT_CHARACTER).then_some((symbol, code.into()))
        };
        let expected: BTreeMap<char, i32> = (0xa0..=0xff).filter_map(decode).collect();
        let font = format!(
            "STARTFONT 2.1\nCHARSET_REGISTRY ISO8859\nCHARSET_ENCODING {part}\n{glyphs}ENDFONT"
        );
        assert_eq!(Bdf::parse(&font).unwrap().glyphs, expected, "part {part}");
    }
}

#[test]
#[ignore = "needs TTT_DATA"]
fn x11_misc_fixed() {
    let text = fs::read_to_string(env::var("TTT_DATA").unwrap() + "/6x10.bdf").unwrap();
    assert_eq!(assert_parses_alike(&text, &|symbol| symbol), (1597, 1));
}

/// 16 columns and 2 lines of the 6×10 font. It notes whether anything is drawn outside.
struct Screen {
    is_left: bool,
}

impl OriginDimensions for Screen {
    fn size(&self) -> Size {
        Size::new(96, 20)
    }
}

impl DrawTarget for Screen {
    type Color = BinaryColor;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<BinaryColor>>>(
        &mut self,
        pixels: I,
    ) -> Result<(), Infallible> {
        let area = self.bounding_box();
        self.is_left |= pixels.into_iter().any(|Pixel(point, _)| !area.contains(point));
        Ok(())
    }
}

/// Whether a text is drawn within the screen, and without the replacement glyph.
fn draws_well(text: &str) -> bool {
    let (mut screen, mut style) =
        (Screen { is_left: false }, MonoTextStyle::new(&FONT_6X10, BinaryColor::On));
    // With a background, a space takes its cell too.
    style.background_color = Some(BinaryColor::Off);
    Text::with_baseline(text, Point::zero(), style, Baseline::Top).draw(&mut screen).unwrap();
    let index = |symbol| GlyphMapping::index(FONT_6X10.glyph_mapping, symbol);
    !screen.is_left
        && text.chars().all(|symbol| "?\n".contains(symbol) || index(symbol) != index('?'))
}

#[test]
fn a_text_passes_just_when_it_draws_well() {
    let font = Some(Font::Named("ISO_8859_5", Charset::ISO_8859_5));
    let check = DisplayCheck { font, columns: Some(16), lines: Some(2), ..DisplayCheck::default() };
    let passes = |text: &str| {
        let mut errors = Diagnostics::default();
        check.check(text, &mut errors);
        errors.is_empty()
    };
    let full = ttt::text!(
        "Отменить ход? Да\nНовая игра № 123",
        font = ISO_8859_5,
        columns = 16,
        lines = 2
    );
    assert!(draws_well(full) && passes(full));
    for longer in [format!("!{full}"), format!("{full}!"), format!("{full}\n!")] {
        assert!(!draws_well(&longer) && !passes(&longer), "{longer}");
    }
    let (mut rng, mut passed) = (fastrand::Rng::with_seed(1), 0);
    let drawn = Vec::from_iter(symbols(Charset::ISO_8859_5));
    for _ in 0..2000 {
        let mut line = |_| -> String {
            let symbol = |rng: &mut fastrand::Rng| {
                if rng.u8(..60) == 0 {
                    rng.char('¡'..='ԯ')
                } else {
                    drawn[rng.usize(..drawn.len())]
                }
            };
            (0..rng.usize(1..=18)).map(|_| symbol(&mut rng)).collect()
        };
        let text = [0, 1, 2].map(&mut line)[..rng.usize(1..=3)].join("\n");
        assert_eq!(passes(&text), draws_well(&text), "{text:?}");
        passed += usize::from(passes(&text));
    }
    assert!((500..1500).contains(&passed), "{passed}");
}
