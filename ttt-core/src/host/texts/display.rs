//! What a call says about its display.

use alloc::format;
use alloc::rc::Rc;
use alloc::vec::Vec;

use super::allow::AllowList;
use super::font::{BitmapFont, Font};
use super::options::{ALLOW, BYTES, COLUMNS, ENCODE, FONT, LINES, PIXELS, WRAP};
use super::values::NamedValue;
use crate::host::diagnostic::{Diagnostic, Diagnostics, Location};
use crate::host::option::OptionName;
use crate::text::lcd::CUSTOM_GLYPHS;

/// What a ROM draws with the glyph of another symbol. If `allow` lists one, the program draws its own.
const BORROWED: &str = "\u{a0}АВГЕЁКМНОРСТФХЬ";

/// The options that together say which symbols pass.
const GLYPH_OPTIONS: &[OptionName] = &[FONT.name, ALLOW.name];

/// What a display can show, and in which form it takes a text. The default takes any text, and
/// leaves it as it is. Each field is the option of that name.
#[derive(Clone, Default)]
#[allow(missing_docs)]
pub struct DisplayCheck {
    pub font: Option<Font>,
    pub allow: Option<Rc<AllowList>>,
    pub columns: Option<usize>,
    pub lines: Option<usize>,
    pub pixels: Option<usize>,
    pub bytes: Option<usize>,
    pub wrap: bool,
    pub encode: bool,
    pub values: Option<Rc<[NamedValue]>>,
    pub normalize: bool,
}

impl DisplayCheck {
    /// Takes out each option that cannot be used, and gives their errors.
    pub fn validate(&mut self) -> Diagnostics {
        let mut errors = Diagnostics::default();
        let mut refuse = |name, depends_on, cause: &str, fix: &str| {
            errors.add(|| {
                Diagnostic::new(Location::Option(name), cause, fix).depending_on(depends_on)
            });
        };
        if self.wrap && self.columns.or(self.pixels).is_none() {
            let (cause, fix) = ("`wrap` needs the width of a line", "add `columns` or `pixels`");
            refuse(WRAP.name, &[COLUMNS.name, PIXELS.name][..], cause, fix);
        }
        for (name, limit) in [
            (COLUMNS.name, &mut self.columns),
            (LINES.name, &mut self.lines),
            (PIXELS.name, &mut self.pixels),
            (BYTES.name, &mut self.bytes),
        ] {
            if limit.take_if(|limit| *limit == 0).is_some() {
                let cause = format!("`{name} = 0` is out of range");
                refuse(name, &[], &cause, "give the most that fit, at least 1");
            }
        }
        if self.bitmap_font().is_none() && self.pixels.take().is_some() {
            let cause = "`pixels` needs a BDF or u8g2 font, which gives the width of each glyph";
            let fix = "add `font = include_str!(\"font.bdf\")`, or give `columns` if all glyphs are equally wide";
            refuse(PIXELS.name, GLYPH_OPTIONS, cause, fix);
        }
        if self.encode && !matches!(self.font, Some(Font::Named(..))) {
            let cause = "`encode` needs a named font, which gives the code of each symbol";
            let fix = "name one, as in `font = HD44780_A00`, or leave `encode` out";
            refuse(ENCODE.name, GLYPH_OPTIONS, cause, fix);
        } else if self.encode && self.custom_glyphs().len() > CUSTOM_GLYPHS {
            let cause = "`allow` adds more than 8 symbols, and an HD44780 has only 8 custom glyphs";
            let fix = "list only those that the program defines, in the order of their codes";
            refuse(ALLOW.name, &[], cause, fix);
            (self.font, self.allow) = (None, None);
        }
        errors
    }

    pub(super) fn bitmap_font(&self) -> Option<&BitmapFont> {
        if let Some(Font::Bitmap(font)) = &self.font { Some(font) } else { None }
    }

    pub(super) fn allows(&self, symbol: char) -> bool {
        self.allow.as_ref().is_some_and(|allow| allow.contains(symbol))
    }

    /// Whether the display draws a symbol as one of an HD44780's custom glyphs.
    pub(super) fn is_custom(&self, symbol: char) -> bool {
        let is_own =
            |font: &Font| !font.has(symbol) || (self.allows(symbol) && BORROWED.contains(symbol));
        symbol != '\n' && self.font.as_ref().is_some_and(|font| font.is_hd44780() && is_own(font))
    }

    /// The custom glyphs in the order of their codes. It stops at the first that has no code.
    pub(super) fn custom_glyphs(&self) -> Vec<char> {
        let mut glyphs = Vec::new();
        for symbol in self.allow.iter().flat_map(|allow| allow.symbols()) {
            if glyphs.len() > CUSTOM_GLYPHS || !self.font.as_ref().is_some_and(Font::is_hd44780) {
                break;
            }
            if self.is_custom(symbol) && !glyphs.contains(&symbol) {
                glyphs.push(symbol);
            }
        }
        glyphs
    }
}
