//! A font that has a picture for each glyph, whatever the format of its file.

use alloc::collections::BTreeMap;
use alloc::string::String;

use crate::symbols::invisible::is_blank_by_design;

/// A BDF or a u8g2 font.
pub struct BitmapFont {
    pub(super) name: String,
    /// Each symbol's glyph, though it may be blank.
    pub glyphs: BTreeMap<char, FontGlyph>,
    /// Only a subset needs pixels, and it reads those of a few glyphs from here.
    pub file: FontFile,
}

/// The file that a font was read from.
#[derive(PartialEq)]
pub enum FontFile {
    /// Adobe's Bitmap Distribution Format.
    Bdf(String),
    /// What the u8g2 library draws from.
    U8g2(alloc::vec::Vec<u8>),
}

/// The measures of a glyph, in pixels from the pen.
#[derive(Clone, Copy)]
pub struct FontGlyph {
    /// How far it moves the pen.
    pub advance: i32,
    /// How far right its ink reaches, if it has any.
    pub ink: Option<i32>,
    /// Its number in the font's own character set.
    pub(super) code: i32,
    /// The byte of the file where it starts.
    pub start: usize,
}

impl FontGlyph {
    /// Some fonts hold a blank in the place of a letter that they lack.
    pub(super) fn draws(self, symbol: char) -> bool {
        self.ink.is_some() || is_blank_by_design(symbol)
    }
}
