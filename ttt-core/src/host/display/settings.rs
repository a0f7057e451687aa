//! What a call says about its display.

use alloc::borrow::Cow;
use alloc::format;
use alloc::rc::Rc;
use alloc::vec::Vec;

use super::font::{BitmapFont, Font};
use super::options::{BYTES, COLUMNS, FONT, LINES, PIXELS, WRAP};
use super::scanner::Syntax;
use super::values::NamedValue;
use crate::display::lcd::CUSTOM_GLYPHS;
use crate::host::allow::{ALLOW, AllowList};
use crate::host::clean::nfc;
use crate::host::diagnostic::{Diagnostic, Diagnostics, Location};
use crate::host::option::OptionName;
use crate::symbols::Named;
use crate::symbols::invisible::is_selector;

/// The options that together say which symbols pass.
const GLYPH_OPTIONS: &[OptionName] = &[FONT.name, ALLOW.name];

/// What a display can show, and in which form it takes a text. The default takes any text, and
/// leaves it as it is. Each field but `syntax` is the option of that name.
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
    pub values: Option<Rc<[NamedValue]>>,
    pub normalize: bool,
    pub subset: bool,
    pub syntax: Syntax,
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
        let custom = self.custom_glyphs();
        if let Some(&selector) = custom.iter().find(|&&it| is_selector(it.into())) {
            let cause = format!("`allow` has {}, which cannot be a custom glyph", Named(selector));
            refuse(
                ALLOW.name,
                &[],
                &cause,
                "remove it there and in the text; a pasted emoji brings it along",
            );
        } else if custom.len() > CUSTOM_GLYPHS {
            let cause = "`allow` adds more than 8 symbols, and an HD44780 has only 8 custom glyphs";
            let fix = "list only those of one `Lcd`; a program that swaps its glyphs gives each screen's texts their own `allow`";
            refuse(ALLOW.name, &[], cause, fix);
        }
        errors
    }

    pub(super) fn bitmap_font(&self) -> Option<&BitmapFont> {
        if let Some(Font::Bitmap(font)) = &self.font { Some(font) } else { None }
    }

    pub(super) fn allows(&self, symbol: char) -> bool {
        self.allow.as_ref().is_some_and(|allow| allow.contains(symbol))
    }

    /// A text in NFC, unless `normalize` is off.
    pub(in crate::host) fn normalized<'t>(&self, text: &'t str) -> Cow<'t, str> {
        if self.normalize { nfc(text) } else { text.into() }
    }

    /// What `allow` adds to an HD44780's ROM, up to one symbol more than any `Lcd` could hold.
    fn custom_glyphs(&self) -> Vec<char> {
        let font = self.font.as_ref().filter(|font| font.is_hd44780());
        let (Some(font), Some(allow)) = (font, &self.allow) else { return Vec::new() };
        let mut custom = Vec::new();
        for symbol in allow.symbols().filter(|&it| it != '\n' && !font.has(it)) {
            if custom.len() > CUSTOM_GLYPHS {
                break;
            } else if !custom.contains(&symbol) {
                custom.push(symbol);
            }
        }
        custom
    }
}
