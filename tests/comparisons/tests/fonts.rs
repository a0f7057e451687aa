//! The fonts, against embedded-graphics and another BDF parser. `.ci/tools` installs what
//! these tests read.

use std::collections::{BTreeMap, BTreeSet};
use std::convert::Infallible;
use std::process::Command;
use std::{env, fs};

use embedded_graphics::mock_display::MockDisplay;
use embedded_graphics::mono_font::mapping::{GlyphMapping, Mapping};
use embedded_graphics::mono_font::{MonoFont, MonoTextStyle, iso_8859_5::FONT_6X10};
use embedded_graphics::pixelcolor::BinaryColor;
use embedded_graphics::prelude::*;
use embedded_graphics::text::{Baseline, Text};
use ttt::Charset;
use ttt_core::__host::display::{BitmapFont, DisplayCheck, Font, NAMED_FONTS};

fn symbols(charset: Charset) -> BTreeSet<char> {
    ('\0'..=char::MAX).filter(|&symbol| charset.contains(symbol)).collect()
}

fn output(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// Each named font of embedded-graphics, in every size and weight that it comes in.
macro_rules! fonts {
    ($($module:ident)*) => {
        [$({
            use embedded_graphics::mono_font::$module::*;
            (stringify!($module), &[
                FONT_4X6, FONT_5X7, FONT_5X8, FONT_6X9, FONT_6X10, FONT_6X12, FONT_6X13, FONT_6X13_BOLD,
                FONT_6X13_ITALIC, FONT_7X13, FONT_7X13_BOLD, FONT_7X13_ITALIC, FONT_7X14, FONT_7X14_BOLD,
                FONT_8X13, FONT_8X13_BOLD, FONT_8X13_ITALIC, FONT_9X15, FONT_9X15_BOLD, FONT_9X18,
                FONT_9X18_BOLD, FONT_10X20,
            ][..])
        },)* {
            use embedded_graphics::mono_font::jis_x0201::*;
            ("jis_x0201", &[FONT_6X13, FONT_7X14, FONT_8X13, FONT_9X15, FONT_9X18, FONT_10X20][..])
        }]
    };
}

/// Whether a font draws a symbol as itself: not as its replacement glyph, and blank only for a space.
fn draws(font: &MonoFont<'_>, symbol: char) -> bool {
    let picture = |symbol: char| {
        let (mut display, style) = (MockDisplay::new(), MonoTextStyle::new(font, BinaryColor::On));
        Text::with_baseline(&symbol.to_string(), Point::zero(), style, Baseline::Top)
            .draw(&mut display)
            .unwrap();
        display
    };
    let own = picture(symbol);
    symbol == '?'
        || (own != picture('\u{e000}') && (own == MockDisplay::new()) == symbol.is_whitespace())
}

#[test]
fn each_named_font_is_what_embedded_graphics_draws() {
    let families = fonts!(ascii iso_8859_1 iso_8859_2 iso_8859_3 iso_8859_4 iso_8859_5 iso_8859_7 iso_8859_9
        iso_8859_10 iso_8859_13 iso_8859_14 iso_8859_15 iso_8859_16);
    let mut gaps = Vec::new();
    for (name, fonts) in families {
        let mapping =
            Mapping::iter().find(|mapping| mapping.mime().eq_ignore_ascii_case(name)).unwrap();
        let (_, charset) = NAMED_FONTS.iter().find(|font| font.0 == mapping.mime()).unwrap();
        let printable = mapping.glyph_mapping().chars().filter(|symbol| !symbol.is_control());
        let drawn = printable.filter(|&symbol| {
            2 * fonts.iter().filter(|font| draws(font, symbol)).count() > fonts.len()
        });
        assert_eq!(symbols(*charset), drawn.collect(), "{name}");
        for symbol in symbols(*charset) {
            let lacking = fonts.iter().filter(|font| !draws(font, symbol)).count();
            gaps.extend((lacking > 0).then_some((name, symbol, lacking)));
        }
    }
    // The manual names these.
    assert_eq!(gaps, [("iso_8859_7", '₯', 3)]);
    assert_eq!(families.len() + 2, NAMED_FONTS.len());
}

fn advances(font: &str) -> BTreeMap<char, i32> {
    BitmapFont::from_bdf(font)
        .unwrap()
        .glyphs
        .into_iter()
        .map(|(symbol, glyph)| (symbol, glyph.advance))
        .collect()
}

/// `decode` gives the symbol of an `ENCODING`. It gives the number of glyphs and of distinct advances.
fn assert_parses_alike(text: &str, decode: &dyn Fn(char) -> char) -> (usize, usize) {
    let theirs = bdf_parser::BdfFont::parse(text.as_bytes()).unwrap();
    let glyph = |glyph: &bdf_parser::Glyph| Some((decode(glyph.encoding?), glyph.device_width.x));
    let expected: BTreeMap<char, i32> = theirs.glyphs.iter().filter_map(glyph).collect();
    for saved in [text.to_owned(), format!("\u{feff}{}", text.replace('\n', "\r\n"))] {
        assert_eq!(advances(&saved), expected);
    }
    let ours = BitmapFont::from_bdf(text).unwrap().glyphs;
    for glyph in theirs.glyphs.iter().filter(|glyph| glyph.encoding.is_some()) {
        let (size, left) = (glyph.bounding_box.size, glyph.bounding_box.offset.x);
        let has_ink = |&x: &i32| (0..size.y).any(|y| glyph.pixel(x as usize, y as usize));
        let ink = (0..size.x).rfind(has_ink).map(|x| left + x + 1);
        assert_eq!(ours[&decode(glyph.encoding.unwrap())].ink, ink, "{}", glyph.name);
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
        assert_eq!(advances(&font), expected, "part {part}");
    }
}

#[test]
#[ignore = "needs TTT_DATA"]
fn x11_misc_fixed() {
    let text = fs::read_to_string(env::var("TTT_DATA").unwrap() + "/6x10.bdf").unwrap();
    assert_eq!(assert_parses_alike(&text, &|symbol| symbol), (1597, 1));
}

#[test]
#[ignore = "needs TTT_DATA"]
fn spleen_has_blanks_for_latin_1() {
    let text = fs::read_to_string(env::var("TTT_DATA").unwrap() + "/spleen-5x8.bdf").unwrap();
    assert_parses_alike(&text, &|symbol| symbol);
    let font = Some(Font::Bitmap(BitmapFont::from_bdf(&text).unwrap().into()));
    let check = DisplayCheck { font, ..DisplayCheck::default() };
    assert!(check.prepare("a o u").is_ok());
    assert_eq!(check.prepare("äöü").unwrap_err().shown.len(), 3);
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
    // Nobody who types a soft hyphen means the hyphen that this font draws for it.
    !screen.is_left
        && !text.contains('\u{ad}')
        && text.chars().all(|symbol| "?\n".contains(symbol) || index(symbol) != index('?'))
}

#[test]
fn a_text_passes_just_when_it_draws_well() {
    let font = Some(Font::Named("ISO_8859_5", Charset::ISO_8859_5));
    let check = DisplayCheck { font, columns: Some(16), lines: Some(2), ..DisplayCheck::default() };
    let passes = |text: &str| check.prepare(text).is_ok();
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
