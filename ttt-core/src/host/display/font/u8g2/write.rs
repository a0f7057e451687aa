//! Writing some of a font's glyphs as a u8g2 font.

use alloc::collections::BTreeSet;
use alloc::format;
use alloc::vec::Vec;

use super::picture::Picture;
use super::read::decode;
use super::{BOX_MODE, FIELD_BITS, HEADER, METRICS, STARTS};
use crate::host::diagnostic::{Diagnostic, Location};
use crate::host::display::font::bitmap::{BitmapFont, FontFile};
use crate::host::display::font::lines::BdfLines;
use crate::symbols::Named;

/// The glyphs that a search goes through after one jump, at most.
const GLYPHS_TO_A_JUMP: usize = 100;

/// A glyph, and the lengths of its runs: blank, ink, blank and so on.
struct Glyph {
    symbol: char,
    picture: Picture,
    runs: Vec<usize>,
}

impl BitmapFont {
    /// A u8g2 font with the glyphs of those of these symbols that this font has.
    pub fn subset(&self, symbols: &BTreeSet<char>) -> Result<Vec<u8>, Diagnostic> {
        let glyphs = symbols
            .iter()
            .filter(|symbol| self.glyphs.contains_key(symbol))
            .map(|&symbol| self.glyph(symbol));
        let glyphs = glyphs.collect::<Result<Vec<_>, _>>()?;
        let bits = field_bits(&glyphs)?;
        let mut font = Vec::from([0; HEADER]);
        font[0] = glyphs.len() as u8;
        font[FIELD_BITS..METRICS].copy_from_slice(&bits);
        match &self.file {
            FontFile::Bdf(text) => {
                font[METRICS..STARTS].copy_from_slice(&self.metrics(text, &glyphs)?)
            }
            FontFile::U8g2(whole) => {
                font[BOX_MODE] = whole[BOX_MODE];
                font[METRICS..STARTS].copy_from_slice(&whole[METRICS..STARTS]);
            }
        }
        let word = |value: usize| (value as u16).to_be_bytes();

        let (short, long) =
            glyphs.split_at(glyphs.partition_point(|glyph| glyph.symbol <= '\u{ff}'));
        let records = Vec::from_iter(short.iter().map(|glyph| glyph.record(bits)));
        let start = |first| {
            short
                .iter()
                .zip(&records)
                .filter(|it| it.0.symbol < first)
                .map(|it| it.1.len())
                .sum::<usize>()
        };
        font[STARTS..].copy_from_slice(
            [start('A'), start('a'), start(char::MAX) + 2].map(word).as_flattened(),
        );
        font.extend(records.concat());
        font.extend([0, 0]);

        let mut blocks = Vec::from_iter(long.chunks(GLYPHS_TO_A_JUMP));
        blocks.resize(blocks.len().max(1), &[]);
        let (mut jump, mut records) = (4 * blocks.len(), Vec::new());
        for (index, block) in blocks.iter().enumerate() {
            let last_code = block
                .last()
                .filter(|_| index + 1 < blocks.len())
                .map_or(0xffff, |last| last.symbol as usize);
            font.extend([word(jump), word(last_code)].as_flattened());
            let start = records.len();
            records.extend(block.iter().flat_map(|glyph| glyph.record(bits)));
            jump = records.len() - start;
        }
        Ok([font, records, [0, 0].into()].concat())
    }

    fn picture(&self, symbol: char) -> Option<Picture> {
        let glyph = self.glyphs.get(&symbol)?;
        match &self.file {
            FontFile::Bdf(text) => Picture::from_bdf(&text[glyph.start..], glyph.advance),
            FontFile::U8g2(bytes) => decode(bytes, glyph.start),
        }
    }

    fn glyph(&self, symbol: char) -> Result<Glyph, Diagnostic> {
        let picture = self
            .picture(symbol)
            .ok_or_else(|| refuse(symbol, "its `BITMAP` does not fill its `BBX`"))?;
        let Picture { width, height, x, y, advance, .. } = picture;
        if symbol > '\u{ffff}' {
            return Err(refuse(symbol, "the codes end at U+FFFF"));
        } else if width.max(height) > 127
            || [x, y, advance].iter().any(|&it| i8::try_from(it).is_err())
        {
            return Err(refuse(symbol, "it is too large"));
        }
        let mut runs = Vec::from_iter(picture.pixels.first().filter(|&&is_ink| is_ink).map(|_| 0));
        runs.extend(picture.pixels.chunk_by(|one, next| one == next).map(<[_]>::len));
        Ok(Glyph { symbol, picture, runs })
    }

    /// The measures of the header. The heights are the whole font's, so that a line sits alike in every subset.
    fn metrics(&self, bdf: &str, glyphs: &[Glyph]) -> Result<[u8; 8], Diagnostic> {
        let mut lines = BdfLines::new(bdf);
        let header = Vec::from_iter(
            core::iter::from_fn(|| lines.next_line().ok())
                .take_while(|it| it.keyword != "STARTCHAR"),
        );
        let number =
            |keyword, index| header.iter().find(|line| line.keyword == keyword)?.number(index).ok();
        let bounds = |index| number("FONTBOUNDINGBOX", index).unwrap_or(0);
        let top = number("FONT_ASCENT", 0).unwrap_or(bounds(1).saturating_add(bounds(3)));
        let bottom = number("FONT_DESCENT", 0).map_or(bounds(3), i32::saturating_neg);
        let extent = |symbol| {
            self.picture(symbol)
                .filter(|it| it.height > 0)
                .map_or((top, bottom), |it| (it.top(), it.y))
        };
        let (ascent, descent, parenthesis) = (extent('A').0, extent('g').1, extent('('));
        // u8g2 leaves out a text whose box is off the screen, so the box must hold every glyph.
        let inked = || glyphs.iter().map(|glyph| &glyph.picture).filter(|it| it.width > 0);
        let (left, right) = (
            inked().fold(0, |most, it| it.x.min(most)),
            inked().fold(0, |most, it| most.max(it.x + it.width as i32)),
        );
        let (top, bottom) = (
            inked().fold(top, |most, it| it.top().max(most)),
            inked().fold(bottom, |most, it| it.y.min(most)),
        );
        let all = [
            right - left,
            top.saturating_sub(bottom),
            left,
            bottom,
            ascent,
            descent,
            parenthesis.0,
            parenthesis.1,
        ];
        if all.iter().any(|&it| i8::try_from(it).is_err()) || top < bottom {
            let cause =
                "this font is too large for u8g2, whose fonts are at most 127 pixels high and wide";
            return Err(Diagnostic::new(Location::Input, cause, "use a smaller font"));
        }
        Ok(all.map(|it| it as u8))
    }
}

/// The fewest bits that hold each measure, and the bits of the two runs that give the shortest font.
fn field_bits(glyphs: &[Glyph]) -> Result<[u8; 7], Diagnostic> {
    let most = |bits: fn(&Picture) -> u32| {
        glyphs.iter().map(|glyph| bits(&glyph.picture) as u8).fold(1, u8::max)
    };
    fn signed(value: i32) -> u32 {
        33 - (if value < 0 { !value } else { value }).leading_zeros()
    }
    let mut measures = [
        most(|it| 32 - (it.width as u32).leading_zeros()),
        most(|it| 32 - (it.height as u32).leading_zeros()),
        most(|it| signed(it.x)),
        most(|it| signed(it.y)),
        most(|it| signed(it.advance)),
    ];
    // u8g2-fonts 0.8 misreads a measure that is exactly one byte, so a spare bit before it shifts it.
    while let Some(index) =
        (0..5).find(|&index| measures[index] == 8 && measures[..index].iter().sum::<u8>() % 8 == 0)
    {
        measures[..index].iter_mut().min().into_iter().for_each(|shortest| *shortest += 1);
    }
    let [width, height, x, y, advance] = measures;
    let choices = (2..=7)
        .flat_map(|blank| (1..=7).map(move |ink| [blank, ink, width, height, x, y, advance]));
    // A glyph has one byte for its length.
    let cost = |bits| {
        let lengths = glyphs.iter().map(move |glyph| glyph.len(bits));
        lengths
            .fold((0, 0), |(too_long, total), len| (too_long + usize::from(len > 255), total + len))
    };
    let best = choices.min_by_key(|&bits| cost(bits)).expect("there are choices");
    match glyphs.iter().find(|glyph| glyph.len(best) > 255) {
        Some(glyph) => Err(refuse(glyph.symbol, "it would take more than 255 bytes")),
        None => Ok(best),
    }
}

impl Glyph {
    /// Hands over each number of the glyph's bits, and how many bits it takes.
    fn fields(&self, [blank_bits, ink_bits, bits @ ..]: [u8; 7], put: &mut dyn FnMut(usize, u8)) {
        let Picture { width, height, x, y, advance, .. } = self.picture;
        put(width, bits[0]);
        put(height, bits[1]);
        for (value, bits) in [(x, bits[2]), (y, bits[3]), (advance, bits[4])] {
            put((value + (1 << (bits - 1))) as usize, bits);
        }
        let (most_blank, most_ink, mut last) = ((1 << blank_bits) - 1, (1 << ink_bits) - 1, None);
        for pair in self.runs.chunks(2) {
            let (mut blank, mut ink) = (pair[0], if pair.len() == 2 { pair[1] } else { 0 });
            while blank + ink > 0 {
                let next = if blank > most_blank {
                    (most_blank, 0)
                } else {
                    (blank, if ink > most_ink { most_ink } else { ink })
                };
                if last.is_some() {
                    put(usize::from(last == Some(next)), 1);
                }
                if last != Some(next) {
                    put(next.0, blank_bits);
                    put(next.1, ink_bits);
                }
                (blank, ink, last) = (blank - next.0, ink - next.1, Some(next));
            }
        }
        put(0, u8::from(last.is_some()));
    }

    /// The bytes of its record.
    fn len(&self, bits: [u8; 7]) -> usize {
        let mut total = 0;
        self.fields(bits, &mut |_, bits| total += usize::from(bits));
        total.div_ceil(8) + if self.symbol > '\u{ff}' { 3 } else { 2 }
    }

    fn record(&self, bits: [u8; 7]) -> Vec<u8> {
        let mut record =
            Vec::from(&(self.symbol as u16).to_be_bytes()[usize::from(self.symbol <= '\u{ff}')..]);
        record.push(self.len(bits) as u8);
        let mut all = Vec::new();
        self.fields(bits, &mut |value, bits| {
            all.extend((0..bits).map(|bit| (value >> bit & 1) as u8))
        });
        record.extend(all.chunks(8).map(|byte| byte.iter().rfold(0, |high, bit| high << 1 | bit)));
        record
    }
}

fn refuse(symbol: char, reason: &str) -> Diagnostic {
    let cause = format!("a u8g2 font cannot hold the glyph of {}: {reason}", Named(symbol));
    Diagnostic::new(
        Location::Input,
        cause,
        "use another symbol or font, or give its key a font of its own",
    )
}
