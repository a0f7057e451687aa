//! u8g2 fonts, against the u8g2-fonts crate and another BDF parser. `.ci/tools` installs the BDF fonts.

use std::collections::{BTreeMap, BTreeSet};
use std::convert::Infallible;
use std::path::PathBuf;
use std::process::Command;
use std::{env, fs};

use embedded_graphics::pixelcolor::BinaryColor;
use embedded_graphics::prelude::*;
use ttt_core::__host::Diagnostic;
use ttt_core::__host::display::{self, BitmapFont, DisplayCheck};
use u8g2_fonts::types::{FontColor, VerticalPosition};
use u8g2_fonts::{Font, FontRenderer, fonts};

/// The pixels that are drawn, from the pen's start.
#[derive(Default)]
struct Ink(BTreeSet<(i32, i32)>);

impl OriginDimensions for Ink {
    fn size(&self) -> Size {
        Size::new(1000, 1000)
    }
}

impl DrawTarget for Ink {
    type Color = BinaryColor;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<BinaryColor>>>(
        &mut self,
        pixels: I,
    ) -> Result<(), Infallible> {
        self.0.extend(
            pixels.into_iter().filter(|pixel| pixel.1.is_on()).map(|Pixel(at, _)| (at.x, at.y)),
        );
        Ok(())
    }
}

/// A symbol's advance and its pixels.
type Drawn = (i32, BTreeSet<(i32, i32)>);

fn drawn(renderer: &FontRenderer, symbol: char) -> Option<Drawn> {
    let (mut ink, color) = (Ink::default(), FontColor::Transparent(BinaryColor::On));
    let found = renderer.render(symbol, Point::zero(), VerticalPosition::Baseline, color, &mut ink);
    Some((found.ok()?.advance.x, ink.0))
}

fn renderer(font: &[u8]) -> FontRenderer {
    FontRenderer::new_from_raw_data(font.to_vec().leak())
}

/// Every symbol but NUL, for which the crate draws the end of a list, and the line feed.
fn all_drawn(renderer: &FontRenderer) -> BTreeMap<char, Drawn> {
    let symbols = ('\u{1}'..='\u{ffff}').filter(|&symbol| symbol != '\n');
    symbols.filter_map(|symbol| Some((symbol, drawn(renderer, symbol)?))).collect()
}

fn assert_reads_alike(bytes: &[u8], name: &str) {
    let font = BitmapFont::from_u8g2(bytes, name).unwrap();
    let ours = font.glyphs.iter().filter(|(symbol, _)| !"\0\n".contains(**symbol));
    let ours = Vec::from_iter(ours.map(|(&symbol, glyph)| (symbol, glyph.advance, glyph.ink)));
    let theirs = all_drawn(&renderer(bytes));
    let measures = theirs
        .iter()
        .map(|(&symbol, (advance, ink))| (symbol, *advance, ink.last().map(|it| it.0 + 1)));
    assert!(ours == Vec::from_iter(measures), "{name}");

    let some = BTreeMap::from_iter(theirs.into_iter().step_by(3));
    let (whole, subset) =
        (renderer(bytes), renderer(&font.subset(&some.keys().copied().collect()).unwrap()));
    for ((symbol, (advance, ink)), found) in some.iter().zip(all_drawn(&subset)) {
        assert!((symbol, ink) == (&found.0, &found.1.1), "{name}");
        // A subset has the true advance where the crate misreads the font's own, as a whole byte.
        assert!(found.1.0 == *advance || (bytes[8] == 8 && found.1.0 < *advance), "{name}");
    }
    assert_eq!(all_drawn(&subset).len(), some.len());
    let heights =
        |it: &FontRenderer| (it.get_ascent(), it.get_descent(), it.get_default_line_height());
    assert_eq!(heights(&subset), heights(&whole));
}

#[test]
fn some_stock_fonts() {
    assert_reads_alike(fonts::u8g2_font_6x10_mf::DATA, "6x10");
    assert_reads_alike(fonts::u8g2_font_helvR12_te::DATA, "helvR12");
    assert_reads_alike(fonts::u8g2_font_wqy12_t_chinese1::DATA, "wqy12");
    // The advance of this one is exactly a byte.
    assert_reads_alike(fonts::u8g2_font_fub35_t_symbol::DATA, "fub35");
}

#[test]
#[ignore = "slow; run with --release"]
fn every_stock_font() {
    let metadata =
        Command::new(env!("CARGO")).args(["metadata", "--format-version=1"]).output().unwrap();
    let metadata: serde_json::Value = serde_json::from_slice(&metadata.stdout).unwrap();
    let package =
        metadata["packages"].as_array().unwrap().iter().find(|it| it["name"] == "u8g2-fonts");
    let folder = PathBuf::from(package.unwrap()["manifest_path"].as_str().unwrap())
        .with_file_name("src/fonts");
    let files = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let fonts = Vec::from_iter(files.filter(|path| path.extension().unwrap() == "u8g2font"));
    assert!(fonts.len() > 1900);
    for path in fonts {
        assert_reads_alike(&fs::read(&path).unwrap(), path.file_name().unwrap().to_str().unwrap());
    }
}

#[test]
fn a_font_that_is_cut_short_is_refused_and_a_damaged_one_never_panics() {
    let whole = fonts::u8g2_font_6x12_t_cyrillic::DATA;
    for len in 0..whole.len() {
        assert!(BitmapFont::from_u8g2(&whole[..len], "").is_err(), "{len}");
    }
    let mut rng = fastrand::Rng::with_seed(1);
    let refused = (0..1000).filter(|_| {
        let mut damaged = whole.to_vec();
        damaged[rng.usize(..whole.len())] ^= rng.u8(1..);
        BitmapFont::from_u8g2(&damaged, "").is_err()
    });
    // The format has no checksum, so some damage only changes a picture.
    assert!(refused.count() > 500);
}

#[test]
fn a_glyph_that_the_search_starts_after_is_not_in_the_font() {
    let mut font = fonts::u8g2_font_6x10_mf::DATA.to_vec();
    // The search for a capital now starts at `a`.
    font.copy_within(19..21, 17);
    assert_eq!(drawn(&renderer(&font), 'A'), None);
    assert_reads_alike(&font, "6x10");
}

#[test]
fn the_error_says_where_a_font_is_damaged() {
    let whole = fonts::u8g2_font_6x12_t_cyrillic::DATA;
    let cause = |font: &[u8]| BitmapFont::from_u8g2(font, "").err().unwrap().cause;
    for len in [0, 22, 24, whole.len() - 1] {
        assert!(cause(&whole[..len]).ends_with("is cut short"), "{len}");
    }
    // The header gives the bits of each measure. Only a width and a height may have none.
    let (too_many, none) = ((2..9).map(|at| (at, 9)), [2, 3, 6, 7, 8].map(|at| (at, 0)));
    for (at, bits) in too_many.chain(none) {
        let mut damaged = whole.to_vec();
        damaged[at] = bits;
        assert!(cause(&damaged).ends_with(&format!("is damaged at byte {at}")), "{at}");
    }
}

fn debian_font(path: &str) -> String {
    let output =
        Command::new("pcf2bdf").arg(format!("/usr/share/fonts/X11/{path}")).output().unwrap();
    assert!(output.status.success());
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn each_glyph_of_a_subset_is_that_of_the_bdf_font() {
    for (path, step) in
        [("75dpi/courR12.pcf.gz", 1), ("75dpi/helvO24.pcf.gz", 1), ("misc/wenquanyi_9pt.pcf", 9)]
    {
        let text = debian_font(path);
        let theirs = bdf_parser::BdfFont::parse(text.as_bytes()).unwrap();
        let glyphs = theirs
            .glyphs
            .iter()
            .filter(|glyph| glyph.encoding > Some('\n') && glyph.encoding <= Some('\u{ffff}'));
        let expected = BTreeMap::from_iter(glyphs.step_by(step).map(|glyph| {
            let bdf_parser::BoundingBox { size, offset } = glyph.bounding_box;
            let cells = (0..size.x).flat_map(|x| (0..size.y).map(move |y| (x, y)));
            let ink = cells.filter(|&(x, y)| glyph.pixel(x as usize, y as usize));
            let ink = ink.map(|(x, y)| (offset.x + x, y - size.y - offset.y)).collect();
            (glyph.encoding.unwrap(), (glyph.device_width.x, ink))
        }));
        let font = BitmapFont::from_bdf(&text).unwrap();
        let subset = renderer(&font.subset(&expected.keys().copied().collect()).unwrap());
        assert!(expected.len() > 500 && all_drawn(&subset) == expected, "{path}");
        for symbols in ["", "x", "é"] {
            let small = renderer(&font.subset(&symbols.chars().collect()).unwrap());
            assert_eq!(String::from_iter(all_drawn(&small).keys()), symbols);
            assert_eq!(
                (small.get_ascent(), small.get_descent()),
                (subset.get_ascent(), subset.get_descent())
            );
        }
    }
}

/// The subset of a BDF font that has only this glyph. `bounds` is its `BBX`, and `rows` its `BITMAP`.
fn one_glyph(
    code: char,
    advance: i32,
    bounds: [i32; 4],
    rows: &str,
) -> Result<Vec<u8>, Diagnostic> {
    let (encoding, [width, height, x, y]) = (u32::from(code), bounds);
    let bdf = format!(
        "STARTFONT 2.1\nSTARTCHAR\nENCODING {encoding}\nDWIDTH {advance}\nBBX {width} {height} {x} {y}\nBITMAP\n{rows}ENDCHAR\nENDFONT"
    );
    BitmapFont::from_bdf(&bdf).unwrap().subset(&[code].into())
}

#[test]
fn a_measure_of_eight_bits_is_drawn_right_after_any_others() {
    for (width, height, x, y) in
        (0..6 * 6 * 5 * 5).map(|it| (1 << (it % 6), 1 << (it / 6 % 6), it / 36 % 5, it / 180))
    {
        let [x, y] = [x, y].map(|index| [0, 1, 5, 20, 70][index]);
        let (bounds, rows) = ([width, height, x, y], "FFFFFFFF\n".repeat(height as usize));
        let font = one_glyph('a', 64, bounds, &rows).unwrap();
        let ink = (x..x + width).flat_map(|x| (-y - height..-y).map(move |y| (x, y)));
        assert_eq!(drawn(&renderer(&font), 'a'), Some((64, ink.collect())), "{bounds:?}");
    }
}

#[test]
fn the_measures_of_a_subset_fit_what_is_drawn() {
    let font = BitmapFont::from_bdf(&debian_font("75dpi/helvO24.pcf.gz")).unwrap();
    let subset = renderer(&font.subset(&"AgjWÅ".chars().collect()).unwrap());
    let ink = all_drawn(&subset);
    let rows = |symbol| ink[&symbol].1.iter().map(|pixel| pixel.1);
    assert_eq!(i32::from(subset.get_ascent()), -rows('A').min().unwrap());
    assert_eq!(i32::from(subset.get_descent()), -rows('g').max().unwrap() - 1);
    let bounds = subset.get_font_bounding_box(VerticalPosition::Baseline);
    assert!(ink.values().flat_map(|it| &it.1).all(|&(x, y)| bounds.contains(Point::new(x, y))));
}

#[test]
fn a_glyph_may_be_127_pixels_wide_and_have_the_last_code() {
    let row = "FF".repeat(16) + "\n";
    let subset = |width, code| one_glyph(code, 1, [width, 1, 0, 0], &row);
    let ink = (0..127).map(|x| (x, -1)).collect();
    assert_eq!(drawn(&renderer(&subset(127, '\u{ffff}').unwrap()), '\u{ffff}'), Some((1, ink)));
    assert!(subset(128, 'a').is_err() && subset(1, '\u{10000}').is_err());
}

#[test]
fn a_glyph_of_many_runs_is_drawn_right_or_refused() {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut longest = 0;
    for (height, code) in (20..128).flat_map(|height| ['a', 'ÿ', 'я'].map(|code| (height, code)))
    {
        let rows = Vec::from_iter((0..height).map(|_| rng.u16(..)));
        let bitmap: String = rows.iter().map(|row| format!("{row:04X}\n")).collect();
        match one_glyph(code, 1, [16, height, 0, 0], &bitmap) {
            Ok(font) => {
                let cells = (0..16).flat_map(|x| (0..height).map(move |y| (x, y)));
                let ink = cells.filter(|&(x, y)| rows[y as usize] << x & 0x8000 != 0);
                let ink = ink.map(|(x, y)| (x, y - height)).collect();
                assert_eq!(drawn(&renderer(&font), code), Some((1, ink)));
                longest = longest.max(font.len());
            }
            Err(error) => assert!(error.cause.ends_with("more than 255 bytes")),
        }
    }
    // A header, a jump and two ends, around a glyph of the greatest length.
    assert_eq!(longest, 23 + 4 + 4 + 255);
}

#[test]
fn a_subset_may_be_127_pixels_high() {
    let subset = |ascent: i32| {
        let bdf = format!("STARTFONT 2.1\nFONT_ASCENT {ascent}\nFONT_DESCENT 7\nENDFONT");
        BitmapFont::from_bdf(&bdf).unwrap().subset(&[].into())
    };
    let bounds = renderer(&subset(120).unwrap()).get_font_bounding_box(VerticalPosition::Baseline);
    assert_eq!(bounds.size.height, 127);
    assert!(subset(121).is_err() && subset(-8).is_err());
}

/// The lines that docs/display.md shows.
#[test]
fn font_serves_the_crate() {
    ttt::messages! {
        struct Texts,
        languages = ["en" => r#"{"a": "im"}"#],
        font = "STARTFONT 2.1\nSTARTCHAR\nENCODING 105\nDWIDTH 2\nBBX 1 1 0 0\nBITMAP\n80\nENDCHAR\n\
                STARTCHAR\nENCODING 109\nDWIDTH 4\nBBX 3 1 0 0\nBITMAP\nA0\nENDCHAR\nENDFONT",
        subset = true,
    }
    struct Subset;
    impl u8g2_fonts::Font for Subset {
        const DATA: &'static [u8] = Texts::FONT;
    }
    const RENDERER: FontRenderer = FontRenderer::new::<Subset>();
    let (mut ink, color) = (Ink::default(), FontColor::Transparent(BinaryColor::On));
    RENDERER
        .render(Texts::EN.a, Point::zero(), VerticalPosition::Baseline, color, &mut ink)
        .unwrap();
    assert_eq!(ink.0, [(0, -1), (2, -1), (4, -1)].into());
}

#[test]
fn each_of_two_fonts_has_a_subset_that_draws_its_languages() {
    ttt::messages! {
        struct Texts,
        languages = ["en" => r#"{"a": "Door"}"#, "de" => r#"{"a": "Tür"}"#, "zh-CN" => r#"{"a": "门 A"}"#],
        font = include_bytes!(concat!(env!("OUT_DIR"), "/helvR12.bdf")),
        fonts = ["zh-CN" => include_bytes!(concat!(env!("OUT_DIR"), "/wenquanyi_9pt.bdf"))],
        subset = true,
    }
    let latin = all_drawn(&renderer(Texts::FONT));
    assert_eq!(String::from_iter(latin.keys()), "DTorü");
    // The `DWIDTH` of Helvetica's `D`. WenQuanYi's is 8.
    assert_eq!(latin[&'D'].0, 9);
    let stock = renderer(fonts::u8g2_font_wqy12_t_gb2312::DATA);
    let expected = "门 A".chars().map(|symbol| (symbol, drawn(&stock, symbol).unwrap()));
    assert_eq!(all_drawn(&renderer(Texts::FONT_ZH_CN)), expected.collect());
}

/// IronOS's five languages (GPL 3), through the macro. A program of its own prints what that gives.
#[test]
#[ignore = "needs TTT_DATA"]
fn every_string_of_ironos_draws_inside_its_pixels() {
    let (data, folder) =
        (env::var("TTT_DATA").unwrap(), PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join("ironos"));
    let languages = ["EN", "DE", "JA_JP", "RU", "ZH_CN"].map(|tag| {
        format!("{tag:?} => include_str!(\"{data}/catalogues/ironos/translation_{tag}.json\")")
    });
    let main = format!(
        r#"ttt::messages! {{
            #[derive(serde::Serialize)] struct Texts, languages = [{}], skip = "temp_unit_fahrenheit",
            font = include_str!("font.bdf"), pixels = 256, wrap = true, subset = "0123456789.-",
        }}
        fn main() {{ print!("{{}}", serde_json::to_string(&(Texts::FONT, Texts::LANGUAGES)).unwrap()) }}"#,
        languages.join(",")
    );
    let manifest = format!(
        "[package]\nname = \"ironos\"\nedition = \"2024\"\n[workspace]\n[dependencies]\nserde_json = \"1\"\n\
         serde = {{ version = \"1\", features = [\"derive\"] }}\n\
         ttt-literal = {{ path = \"{}/../..\", features = [\"json\", \"u8g2\"] }}",
        env!("CARGO_MANIFEST_DIR")
    );
    fs::create_dir_all(folder.join("src")).unwrap();
    let lock = include_str!("../Cargo.lock").into();
    for (path, text) in [
        ("Cargo.toml", manifest),
        ("Cargo.lock", lock),
        ("src/main.rs", main),
        ("src/font.bdf", debian_font("misc/wenquanyi_9pt.pcf")),
    ] {
        fs::write(folder.join(path), text).unwrap();
    }
    let output =
        Command::new(env!("CARGO")).args(["run", "--quiet"]).current_dir(folder).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    type Language = (String, BTreeMap<String, String>);
    let (font, languages): (Vec<u8>, Vec<Language>) =
        serde_json::from_slice(&output.stdout).unwrap();
    let (renderer, texts) =
        (renderer(&font), Vec::from_iter(languages.iter().flat_map(|it| it.1.values())));
    assert_eq!(texts.len(), 5 * 160);
    for text in &texts {
        let (mut ink, color) = (Ink::default(), FontColor::Transparent(BinaryColor::On));
        renderer
            .render(text.as_str(), Point::zero(), VerticalPosition::Baseline, color, &mut ink)
            .unwrap();
        assert!(ink.0.last().is_none_or(|&(x, _)| x < 256), "{text}");
    }
    let used = texts
        .iter()
        .flat_map(|text| text.chars())
        .chain("0123456789.-".chars())
        .filter(|&it| it != '\n');
    assert_eq!(BTreeSet::from_iter(all_drawn(&renderer).into_keys()), used.collect());
}

#[test]
fn a_mark_passes_just_where_it_is_drawn_over_its_letter() {
    let (letter, text) = ("\u{e17}", "\u{e17}\u{e35}");
    let own = |advance, x| {
        let glyphs = [(0xe17, 4, "4 2 0 0", "F0\nF0"), (0xe35, advance, &*format!("2 1 {x} 3"), "C0")].map(|(code, advance, bounds, rows)| {
            format!("STARTCHAR\nENCODING {code}\nDWIDTH {advance}\nBBX {bounds}\nBITMAP\n{rows}\nENDCHAR\n")
        });
        let font = BitmapFont::from_bdf(&format!("STARTFONT 2.1\n{}ENDFONT", glyphs.concat()));
        font.unwrap().subset(&text.chars().collect()).unwrap()
    };
    let stock = fonts::u8g2_font_etl16thai_t::DATA.to_vec();
    for (font, is_over) in [(own(0, -3), true), (own(4, 1), false), (stock, false)] {
        let ink = |text: &str| {
            let (mut ink, color) = (Ink::default(), FontColor::Transparent(BinaryColor::On));
            renderer(&font)
                .render(text, Point::zero(), VerticalPosition::Baseline, color, &mut ink)
                .unwrap();
            ink.0
        };
        let (alone, both) = (ink(letter), ink(text));
        let mark_starts = both.difference(&alone).next().unwrap().0;
        assert_eq!(mark_starts <= alone.last().unwrap().0, is_over);

        let font = display::Font::Bitmap(BitmapFont::from_u8g2(&font, "").unwrap().into());
        let check = DisplayCheck { font: Some(font), ..DisplayCheck::default() };
        assert_eq!(check.prepare(text).is_ok(), is_over);
    }
}
