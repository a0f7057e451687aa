//! A font in Adobe's Bitmap Distribution Format.
//!
//! A BDF crate would also decode every bitmap, which takes seconds in an unoptimised macro.

use alloc::collections::BTreeMap;

use super::bitmap::{BitmapFont, FontFile, FontGlyph};
use super::encoding::Encoding;
use super::lines::{BdfLine, BdfLines, REPAIR};
use crate::host::diagnostic::{Diagnostic, Location};
use crate::host::files::is_bdf;
use crate::host::printable::printable;

impl BitmapFont {
    /// Reads a BDF font. An error points at bytes of the text.
    pub fn from_bdf(text: &str) -> Result<Self, Diagnostic> {
        if !is_bdf(text) {
            return Err(Diagnostic::new(
                Location::Bytes(0, 0..0),
                "this is not a BDF font: it does not start with `STARTFONT`",
                "write `font = include_str!(\"font.bdf\")`, or a name without quotes, as in `font = ASCII`",
            ));
        }
        let mut lines = BdfLines::new(text);
        let (mut name, mut registry, mut part, mut advance) = ("without a name", None, None, None);
        let mut line = lines.next_line()?;
        while !matches!(line.keyword, "CHARS" | "STARTCHAR" | "ENDFONT") {
            match line.keyword {
                "FONT" => name = line.unquoted(),
                "CHARSET_REGISTRY" => registry = Some(line),
                "CHARSET_ENCODING" => part = Some(line),
                "DWIDTH" => advance = Some(line.number(0)?),
                "SIZE" => refuse_greys(line, 3)?,
                "BITS_PER_PIXEL" => refuse_greys(line, 0)?,
                _ => {}
            }
            line = lines.next_line()?;
        }
        let (encoding, mut glyphs) = (Encoding::of(registry, part)?, BTreeMap::new());
        while line.keyword != "ENDFONT" {
            if line.keyword == "STARTCHAR" {
                let (glyph, code_line) = FontGlyph::read(&mut lines, line, advance)?;
                if let Some(symbol) = encoding.symbol(glyph.code, code_line)? {
                    let kept: &mut FontGlyph = glyphs.entry(symbol).or_insert(glyph);
                    if kept.code == glyph.code && kept.advance != glyph.advance {
                        let cause = "an earlier glyph has this `ENCODING`, and another width";
                        return Err(code_line.error(cause, "remove one of the two"));
                    }
                    *kept = kept.or_worse(glyph);
                }
            } else if line.keyword != "CHARS" {
                return Err(line.error("expected `STARTCHAR` or `ENDFONT`", REPAIR));
            }
            line = lines.next_line()?;
        }
        Ok(Self { name: printable(name), glyphs, file: FontFile::Bdf(text.into()) })
    }
}

/// BDF 2.3 gives the bits of a pixel as this number of the line. Its greys would be read as solid ink.
fn refuse_greys(line: BdfLine<'_>, index: usize) -> Result<(), Diagnostic> {
    match line.number(index) {
        Ok(bits @ 2..) => Err(line.error(
            format_args!("a pixel has {bits} bits, and greys are not read"),
            "export the font with one bit to a pixel",
        )),
        _ => Ok(()),
    }
}
