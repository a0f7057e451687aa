//! One glyph of a BDF font.

use super::bitmap::FontGlyph;
use super::lines::{BdfLine, BdfLines, REPAIR};
use crate::host::diagnostic::Diagnostic;

impl FontGlyph {
    /// Reads the lines after `start` up to `ENDCHAR`, and gives the line of the `ENCODING` too.
    /// `advance` is the font's, for a glyph that gives none.
    pub(super) fn read<'t>(
        lines: &mut BdfLines<'t>,
        start: BdfLine<'t>,
        mut advance: Option<i32>,
    ) -> Result<(Self, BdfLine<'t>), Diagnostic> {
        // A glyph with no `BBX` or `BITMAP` is taken to have ink, since some files list only advances.
        let (mut encoding, mut ink) = (None, Some(0));
        let (mut width, mut left) = (i32::MAX, 0);
        loop {
            let line = lines.next_line()?;
            match line.keyword {
                "ENCODING" => encoding = Some((line.number(0)?, line)),
                "DWIDTH" => advance = Some(line.number(0)?),
                "BBX" => (width, left, ink) = (line.number(0)?.max(0), line.number(2)?, None),
                "BITMAP" => {
                    let columns = lines.take_bitmap(width);
                    ink = (columns > 0).then_some(left.saturating_add(columns));
                }
                "ENDCHAR" => break,
                "SWIDTH" | "SWIDTH1" | "DWIDTH1" | "VVECTOR" | "ATTRIBUTES" => {}
                _ => {
                    let fix = "correct it, or end the glyph before it with `ENDCHAR`";
                    return Err(line.error("this line cannot be part of a glyph", fix));
                }
            }
        }
        match (encoding, advance) {
            (Some((code, line)), Some(advance)) => {
                Ok((Self { advance, ink, code, start: start.start }, line))
            }
            (None, _) => Err(start.error("this glyph has no `ENCODING`", REPAIR)),
            (_, None) => Err(start.error("this glyph has no `DWIDTH`", REPAIR)),
        }
    }

    /// The worse of two glyphs for one symbol, since either may be the one that is drawn.
    pub(super) fn or_worse(self, other: Self) -> Self {
        let ink = self.ink.and(other.ink).max(other.ink.and(self.ink));
        Self { advance: self.advance.max(other.advance), ink, ..other }
    }
}
