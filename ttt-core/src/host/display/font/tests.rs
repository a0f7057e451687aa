//! Parts of BDF that few fonts use. `tests/comparisons/tests/fonts.rs` reads real fonts.

use super::BitmapFont;
use crate::host::is_bdf;

const UNICODE: &str = "CHARSET_REGISTRY \"ISO10646\"";

/// The glyphs of a font with these properties, and these lines in each glyph, or else the error.
fn parse(properties: &str, glyphs: &[&str]) -> Result<Vec<(char, i32)>, String> {
    let glyphs: String =
        glyphs.iter().map(|lines| format!("STARTCHAR a\n{lines}\nENDCHAR\n")).collect();
    let font = BitmapFont::from_bdf(&format!("STARTFONT 2.2\n{properties}\n{glyphs}ENDFONT\n"));
    font.map(|font| font.glyphs.iter().map(|(&symbol, glyph)| (symbol, glyph.advance)).collect())
        .map_err(|error| error.cause)
}

#[test]
fn a_glyph_with_no_advance_takes_the_fonts() {
    let glyphs =
        parse(&format!("{UNICODE}\nDWIDTH 5 0"), &["ENCODING 97", "ENCODING 98\nDWIDTH 7 0"]);
    assert_eq!(glyphs, Ok(vec![('a', 5), ('b', 7)]));
}

#[test]
fn a_glyph_may_stand_twice_with_one_advance() {
    assert_eq!(parse(UNICODE, &["ENCODING 97\nDWIDTH 6 0"; 2]), Ok(vec![('a', 6)]));
}

#[test]
fn another_registry_is_not_iso_8859_though_its_part_is_a_number() {
    let error = parse("CHARSET_REGISTRY \"TIS620.2533\"\nCHARSET_ENCODING \"1\"", &[]).unwrap_err();
    assert!(error.contains("`TIS620.2533-1` is not known"), "{error}");
}

#[test]
fn a_font_that_is_cut_off_anywhere_is_refused() {
    let font = format!(
        "STARTFONT 2.1\n{UNICODE}\n\nSTARTCHAR a\nENCODING 97\nDWIDTH 6 0\nBITMAP\n0F\nENDCHAR\nENDFONT"
    );
    assert!(BitmapFont::from_bdf(&font).is_ok());
    for length in 0..font.len() {
        assert!(BitmapFont::from_bdf(&font[..length]).is_err(), "{length}");
    }
}

#[test]
fn only_a_font_is_refused_as_a_list_of_symbols() {
    let lists = ["STARTFONT 2.1", "STARTFONT abc", "abc 123"];
    assert_eq!(lists.map(is_bdf), [true, false, false]);
}

#[test]
fn the_spellings_of_known_sets() {
    let glyphs = ["ENCODING 179\nDWIDTH 1 0", "ENCODING 8364\nDWIDTH 2 0"];
    for (registry, part, symbol) in [
        ("", "", '³'),
        ("CHARSET_REGISTRY \"ISO646.1991\"", "CHARSET_ENCODING \"IRV\"", '³'),
        ("CHARSET_REGISTRY \"US-ASCII\"", "", '³'),
        ("CHARSET_REGISTRY \"ISOLatin1Encoding\"", "CHARSET_ENCODING \"0\"", '³'),
        ("CHARSET_REGISTRY \"ISO8859\"", "CHARSET_ENCODING \"ISOLatin1Encoding\"", '³'),
        ("CHARSET_REGISTRY \"iso10646-1\"", "", '³'),
        ("CHARSET_REGISTRY \"ISO-8859\"", "CHARSET_ENCODING \"2\"", 'ł'),
        ("CHARSET_REGISTRY \"ISO8859-2\"", "CHARSET_ENCODING \"0\"", 'ł'),
    ] {
        assert_eq!(parse(&format!("{registry}\n{part}"), &glyphs), Ok(vec![(symbol, 1), ('€', 2)]));
    }
}

#[test]
fn the_ink_is_the_last_set_bit_within_the_box() {
    for (lines, ink) in [
        ("BBX 8 2 0 0\nBITMAP\n80\n10", Some(4)),
        ("BBX 12 2 -1 0\nBITMAP\n0020\r\nF000", Some(10)),
        ("BBX 5 1 2 0\nBITMAP\n 0f ", Some(7)),
        ("BBX 4 2 0 0\nBITMAP\n0F\n00", None),
        ("BBX 0 0 0 0\nBITMAP", None),
        ("BBX 0 0 0 0", None),
    ] {
        let font = format!(
            "STARTFONT 2.1\nSTARTCHAR a\nENCODING 97\nDWIDTH 1 0\n{lines}\nENDCHAR\nENDFONT"
        );
        assert_eq!(BitmapFont::from_bdf(&font).unwrap().glyphs[&'a'].ink, ink, "{lines}");
    }
}

#[test]
fn of_two_glyphs_for_one_symbol_the_wider_counts() {
    let glyphs = ["ENCODING 179\nDWIDTH 5 0", "ENCODING 322\nDWIDTH 4 0"];
    assert_eq!(parse("CHARSET_REGISTRY ISO8859\nCHARSET_ENCODING 2", &glyphs), Ok(vec![('ł', 5)]));
}

#[test]
fn a_font_with_greys_is_refused() {
    for header in ["SIZE 8 75 75 2", "SIZE 8 75 75\nBITS_PER_PIXEL 8"] {
        assert!(parse(header, &[]).unwrap_err().contains("greys are not read"), "{header}");
    }
    assert!(parse("SIZE 8 75 75 1\nBITS_PER_PIXEL 1", &[]).is_ok());
}
