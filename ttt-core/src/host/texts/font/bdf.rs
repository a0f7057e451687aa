//! The glyphs of a font in Adobe's Bitmap Distribution Format, and how far each advances.
//!
//! A BDF crate would also decode every bitmap, which takes seconds in an unoptimised macro.

use alloc::collections::BTreeMap;
use alloc::format;
use alloc::string::String;
use core::fmt::Display;

use super::iso_8859;
use crate::host::diagnostic::{Diagnostic, Location};
use crate::host::printable::printable;
use crate::show::BYTE_ORDER_MARK;

/// What a check needs of a BDF font.
pub struct Bdf {
    pub(super) name: String,
    /// Each symbol and its advance in pixels.
    pub glyphs: BTreeMap<char, i32>,
}

impl Bdf {
    /// Reads a font. An error points at bytes of the text.
    pub fn parse(text: &str) -> Result<Self, Diagnostic> {
        let mut reader = Reader { text, next: 0 };
        let header = reader.header()?;
        let upper_half = header.upper_half()?;
        let mut glyphs = BTreeMap::new();
        let mut line = header.end;
        while line.keyword != "ENDFONT" {
            match line.keyword {
                "STARTCHAR" => {
                    let (code, advance) = reader.glyph(line, header.advance)?;
                    if let Some(symbol) = symbol(code, upper_half)?
                        && glyphs.insert(symbol, advance).is_some_and(|earlier| earlier != advance)
                    {
                        let cause = "an earlier glyph has this `ENCODING`, and another width";
                        return Err(code.1.error(cause, "remove one of the two"));
                    }
                }
                "CHARS" => {}
                _ => return Err(line.error("expected `STARTCHAR` or `ENDFONT`", REPAIR)),
            }
            line = reader.next_line()?;
        }
        Ok(Self { name: printable(header.name), glyphs })
    }

    pub(crate) fn advance(&self, symbol: char) -> Option<i32> {
        self.glyphs.get(&symbol).copied()
    }
}

/// Whether a text is meant as a BDF font.
pub(crate) fn is_bdf(text: &str) -> bool {
    Reader { text, next: 0 }.next_line().is_ok_and(|line| {
        line.keyword == "STARTFONT" && line.value.starts_with(|first: char| first.is_ascii_digit())
    })
}

const REPAIR: &str = "correct the line, or export the font again";

/// The symbol of an `ENCODING`. A glyph that is outside the font's character set has none.
fn symbol(
    (code, line): (i32, Line<'_>),
    upper_half: Option<&str>,
) -> Result<Option<char>, Diagnostic> {
    match (code, upper_half) {
        (-1, _) => Ok(None),
        (0xa0..=0xff, Some(upper)) => {
            Ok(upper.chars().nth(code as usize - 0xa0).filter(|&symbol| symbol != '\0'))
        }
        (0..0xa0, _) | (0..=0x10_ffff, None) => Ok(char::from_u32(code as u32)),
        _ => Err(line.error("this `ENCODING` is not in the font's `CHARSET_REGISTRY`", REPAIR)),
    }
}

/// A line that is neither blank nor a comment.
#[derive(Clone, Copy)]
struct Line<'t> {
    keyword: &'t str,
    value: &'t str,
    start: usize,
    end: usize,
}

impl<'t> Line<'t> {
    fn error(self, cause: impl Display, fix: impl Display) -> Diagnostic {
        Diagnostic::new(
            Location::Bytes(0, self.start..self.end),
            format!("in the BDF font, {cause}"),
            fix,
        )
    }

    /// The first number of the value.
    fn number(self) -> Result<i32, Diagnostic> {
        let number = self.value.split_ascii_whitespace().next().and_then(|word| word.parse().ok());
        number.ok_or_else(|| self.error(format!("`{}` needs a whole number", self.keyword), REPAIR))
    }

    fn unquoted(self) -> &'t str {
        self.value.trim_matches('"')
    }
}

/// What stands before the glyphs.
struct Header<'t> {
    name: &'t str,
    registry: Option<Line<'t>>,
    encoding: Option<Line<'t>>,
    /// The advance of a glyph that gives none.
    advance: Option<i32>,
    /// The first line after it.
    end: Line<'t>,
}

impl Header<'_> {
    /// The characters from 0xA0 up in an ISO 8859 font, or `None` in a Unicode one.
    fn upper_half(&self) -> Result<Option<&'static str>, Diagnostic> {
        let Some(registry) = self.registry else {
            let cause =
                "there is no `CHARSET_REGISTRY` before the glyphs to say which character each is";
            return Err(self.end.error(
                cause,
                "if the font is in Unicode, add the property `CHARSET_REGISTRY \"ISO10646\"`",
            ));
        };
        let (name, part) = (registry.unquoted(), self.encoding.map_or("", Line::unquoted));
        match iso_8859::upper_half(part) {
            _ if name.eq_ignore_ascii_case("ISO10646") => Ok(None),
            Some(upper) if name.eq_ignore_ascii_case("ISO8859") => Ok(Some(upper)),
            _ => Err(registry.error(
                format!(
                    "the character set `{}` is not known",
                    printable(format!("{name}-{part}").trim_end_matches('-'))
                ),
                "use a version of the font in ISO10646 or in a part of ISO8859",
            )),
        }
    }
}

struct Reader<'t> {
    text: &'t str,
    /// The byte where the next line starts.
    next: usize,
}

impl<'t> Reader<'t> {
    fn header(&mut self) -> Result<Header<'t>, Diagnostic> {
        if !is_bdf(self.text) {
            return Err(Diagnostic::new(
                Location::Bytes(0, 0..0),
                "this is not a BDF font: it does not start with `STARTFONT`",
                "write `font = include_str!(\"font.bdf\")`, or a name without quotes, as in `font = ASCII`",
            ));
        }
        let end = self.next_line()?;
        let mut header =
            Header { name: "without a name", registry: None, encoding: None, advance: None, end };
        while !matches!(header.end.keyword, "CHARS" | "STARTCHAR" | "ENDFONT") {
            match header.end.keyword {
                "FONT" => header.name = header.end.unquoted(),
                "CHARSET_REGISTRY" => header.registry = Some(header.end),
                "CHARSET_ENCODING" => header.encoding = Some(header.end),
                "DWIDTH" => header.advance = Some(header.end.number()?),
                _ => {}
            }
            header.end = self.next_line()?;
        }
        Ok(header)
    }

    /// Reads up to `ENDCHAR`, and gives the `ENCODING` with its line, and the advance.
    fn glyph(
        &mut self,
        start: Line<'t>,
        mut advance: Option<i32>,
    ) -> Result<((i32, Line<'t>), i32), Diagnostic> {
        let mut code = None;
        loop {
            let line = self.next_line()?;
            match line.keyword {
                "ENCODING" => code = Some((line.number()?, line)),
                "DWIDTH" => advance = Some(line.number()?),
                "BITMAP" => self.skip_bitmap(),
                "ENDCHAR" => break,
                "SWIDTH" | "BBX" | "SWIDTH1" | "DWIDTH1" | "VVECTOR" | "ATTRIBUTES" => {}
                _ => {
                    return Err(line.error(
                        "this line cannot be part of a glyph",
                        "correct it, or end the glyph before it with `ENDCHAR`",
                    ));
                }
            }
        }
        match (code, advance) {
            (Some(code), Some(advance)) => Ok((code, advance)),
            (None, _) => Err(start.error("this glyph has no `ENCODING`", REPAIR)),
            (_, None) => Err(start.error("this glyph has no `DWIDTH`", REPAIR)),
        }
    }

    /// Skips the lines of hexadecimal digits, which are most of a font.
    fn skip_bitmap(&mut self) {
        let (bytes, mut index) = (self.text.as_bytes(), self.next);
        while index < bytes.len() {
            match bytes[index] {
                b'\n' | b'\r' => self.next = index + 1,
                b'0'..=b'9' | b'A'..=b'F' | b'a'..=b'f' | b' ' | b'\t' => {}
                _ => break,
            }
            index += 1;
        }
    }

    fn next_line(&mut self) -> Result<Line<'t>, Diagnostic> {
        let bytes = self.text.as_bytes();
        if self.next == 0 && self.text.starts_with(BYTE_ORDER_MARK) {
            self.next = BYTE_ORDER_MARK.len_utf8();
        }
        let mut index = self.next;
        while index < bytes.len() {
            while index < bytes.len() && matches!(bytes[index], b' ' | b'\t' | b'\n' | b'\r') {
                index += 1;
            }
            let start = index;
            while index < bytes.len() && !matches!(bytes[index], b' ' | b'\t' | b'\n' | b'\r') {
                index += 1;
            }
            let keyword_end = index;
            while index < bytes.len() && !matches!(bytes[index], b'\n' | b'\r') {
                index += 1;
            }
            let keyword = &self.text[start..keyword_end];
            if !matches!(keyword, "" | "COMMENT") {
                self.next = index;
                return Ok(Line {
                    keyword,
                    value: self.text[keyword_end..index].trim_ascii(),
                    start,
                    end: index,
                });
            }
        }
        let end = self.text.trim_ascii_end().len();
        let last = Line { keyword: "", value: "", start: end, end };
        Err(last.error(
            "the text ends before `ENDFONT`",
            "the file may be cut short; copy or export it again",
        ))
    }
}
