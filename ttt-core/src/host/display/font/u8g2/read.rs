//! Reading a u8g2 font. A symbol counts only if the library's own search would find it.

use alloc::collections::BTreeMap;
use alloc::format;
use alloc::vec::Vec;

use super::picture::Picture;
use super::{FIELD_BITS, HEADER, STARTS};
use crate::host::diagnostic::{Diagnostic, Location};
use crate::host::display::font::bitmap::{BitmapFont, FontFile, FontGlyph};
use crate::host::printable::printable;

impl BitmapFont {
    /// Reads a u8g2 font. It has no name of its own, so it takes that of its file.
    pub fn from_u8g2(bytes: &[u8], name: &str) -> Result<Self, Diagnostic> {
        let name = printable(name);
        match glyphs(bytes) {
            Ok(glyphs) => Ok(Self { name, glyphs, file: FontFile::U8g2(bytes.into()) }),
            Err(offset) => {
                let fault = if offset < bytes.len() {
                    format!("is damaged at byte {offset}")
                } else {
                    "is cut short".into()
                };
                let fix = "give a `.u8g2font` file of the u8g2-fonts crate, the bytes of a font's C array with its last NUL, or a BDF font";
                Err(Diagnostic::new(
                    Location::Input,
                    format!("`{name}` is no u8g2 font, or {fault}"),
                    fix,
                ))
            }
        }
    }
}

/// An error is the byte where the font makes no sense.
fn glyphs(font: &[u8]) -> Result<BTreeMap<char, FontGlyph>, usize> {
    let word = |at: usize| {
        font.get(at..at + 2).map(|two| usize::from(two[0]) << 8 | usize::from(two[1])).ok_or(at + 1)
    };
    let table = HEADER + word(STARTS + 4)?;
    let is_wrong = |at: &usize| {
        font[*at] > 8 || (font[*at] == 0 && !(FIELD_BITS + 2..FIELD_BITS + 4).contains(at))
    };
    (FIELD_BITS..FIELD_BITS + 7).find(is_wrong).map_or(Ok(()), Err)?;

    // The search for a code starts at the first of these whose last code is not lower.
    let short = [
        (usize::from(b'@'), HEADER),
        (usize::from(b'`'), HEADER + word(STARTS)?),
        (0xff, HEADER + word(STARTS + 2)?),
    ];
    let (mut long, mut start) = (Vec::<(usize, usize)>::new(), table);
    while long.last().is_none_or(|&(last_code, _)| last_code < 0xffff) {
        let entry = table + 4 * long.len();
        start += word(entry)?;
        // An entry with a lower code than an earlier one is never used.
        long.push((word(entry + 2)?.max(long.last().map_or(0, |last| last.0)), start));
    }

    let mut glyphs = BTreeMap::new();
    for (starts, code_len) in [(&short[..], 1), (&long, 2)] {
        let (mut at, mut records) = (starts[0].1, Vec::new());
        loop {
            records.push(at);
            // Two zeros end either list.
            if word(at)? == 0 {
                break;
            }
            let code = if code_len == 1 { usize::from(font[at]) } else { word(at)? };
            let (bits, len) =
                (at + code_len + 1, usize::from(*font.get(at + code_len).ok_or(font.len())?));
            font.get(at + len).ok_or(font.len())?;
            let picture = decode(font, bits).filter(|_| len > code_len).ok_or(at)?;
            let is_found = starts[starts.partition_point(|start| start.0 < code)].1 <= at
                && (code > 0xff) == (code_len == 2);
            if let Some(symbol) = char::from_u32(code as u32).filter(|_| is_found) {
                let ink = picture.ink_width().map(|width| picture.x + width as i32);
                glyphs.entry(symbol).or_insert(FontGlyph {
                    advance: misread_advance(font, bits).unwrap_or(picture.advance),
                    ink,
                    code: code as i32,
                    start: bits,
                });
            }
            at += len;
        }
        if starts.iter().any(|(_, start)| records.binary_search(start).is_err()) {
            return Err(if code_len == 1 { STARTS } else { table });
        }
    }
    Ok(glyphs)
}

/// Where an advance is exactly one byte, u8g2-fonts 0.8 mixes the next byte into it, and so draws the
/// glyph wider than u8g2 does. Either may draw the text, so the wider counts.
fn misread_advance(font: &[u8], start: usize) -> Option<i32> {
    let [_, _, earlier @ .., 8] = *font[FIELD_BITS..].first_chunk::<7>()? else { return None };
    let offset = usize::from(earlier.iter().sum::<u8>());
    let [own, next] = *font.get(start + offset / 8..)?.first_chunk()?;
    offset.is_multiple_of(8).then_some(i32::from(own | next) - 128)
}

/// The glyph whose bits start at this byte, after that of its length. It is `None` if they run out.
pub(super) fn decode(font: &[u8], start: usize) -> Option<Picture> {
    let [blank_bits, ink_bits, width, height, x, y, advance] = *font[FIELD_BITS..].first_chunk()?;
    // The length counts the code and itself too, which are at least two bytes.
    let (bytes, end) = (&font[start..], 8 * usize::from(font[start - 1]).checked_sub(2)?);
    let mut next = 0;
    let mut take = |bits: u8| {
        let two = usize::from(*bytes.get(next / 8)?) | usize::from(*bytes.get(next / 8 + 1)?) << 8;
        let value = two >> (next % 8) & ((1 << bits) - 1);
        next += usize::from(bits);
        (next <= end).then_some(value)
    };
    let (width, height) = (take(width)?, take(height)?);
    let mut signed = |bits: u8| Some(take(bits)? as i32 - (1 << (bits - 1)));
    let (x, y, advance) = (signed(x)?, signed(y)?, signed(advance)?);
    let mut pixels = Vec::new();
    while pixels.len() < width * height {
        let (blank, ink) = (take(blank_bits)?, take(ink_bits)?);
        loop {
            pixels.resize(pixels.len() + blank, false);
            pixels.resize(pixels.len() + ink, true);
            if take(1)? == 0 {
                break;
            }
        }
    }
    (pixels.len() == width * height).then_some(Picture { width, height, x, y, advance, pixels })
}
