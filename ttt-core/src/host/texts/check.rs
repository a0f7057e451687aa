//! The one check behind `text!`, `messages!`, `text_stats!` and the titles of `puzzles!`.

use alloc::borrow::Cow;
use alloc::format;
use alloc::vec::Vec;
use core::ops::Range;

use unicode_normalization::UnicodeNormalization;

use super::advice;
use super::font::Font;
use super::font::bdf::{Bdf, is_bdf};
use super::options::{COLUMNS, LINES, PIXELS};
use crate::host::diagnostic::{Diagnostic, Diagnostics, Location, Quotation};
use crate::show::{Count, Named};
use crate::text::analysis::{RefusedSymbol, TextRules};

/// What a display can show. The default takes any text, and leaves it as it is.
#[derive(Default)]
pub struct DisplayCheck {
    /// The symbols that it has glyphs for.
    pub font: Option<Font>,
    /// Rules that allow only these symbols, or these beside the font's.
    pub allow: Option<TextRules>,
    /// The most characters in a line.
    pub columns: Option<usize>,
    /// The most lines.
    pub lines: Option<usize>,
    /// The most that the advances of a line's glyphs add up to.
    pub pixels: Option<usize>,
    /// Whether the macro puts its text in NFC before it is checked.
    pub normalizes: bool,
}

/// Refuses a BDF font as a list of symbols, which would allow the letters of its keywords.
pub fn check_allow_list(symbols: &str) -> Result<(), Diagnostic> {
    if is_bdf(symbols) {
        let cause = "this is a BDF font, and `allow` would take only the letters of its keywords";
        return Err(Diagnostic::new(
            Location::Input,
            cause,
            "give it as `font = …` in place of `allow`",
        ));
    }
    Ok(())
}

/// A text in Unicode NFC.
pub fn nfc(text: &str) -> Cow<'_, str> {
    if text.is_ascii() { text.into() } else { text.nfc().collect() }
}

impl DisplayCheck {
    /// Takes out each option that cannot be used, and gives their errors. `has_wrong_font` says that
    /// the option `font` has already been refused.
    pub fn validate(&mut self, has_wrong_font: bool) -> Diagnostics {
        let mut errors = Diagnostics::default();
        for (name, limit) in [
            (COLUMNS.name, &mut self.columns),
            (LINES.name, &mut self.lines),
            (PIXELS.name, &mut self.pixels),
        ] {
            if limit.take_if(|limit| *limit == 0).is_some() {
                let cause = format!("`{name} = 0` is out of range");
                errors.add(|| {
                    Diagnostic::new(
                        Location::Option(name),
                        cause,
                        "give the most that fit, at least 1",
                    )
                });
            }
        }
        if self.bdf().is_none() && self.pixels.take().is_some() && !has_wrong_font {
            let cause = "`pixels` needs a BDF font, which gives the width of each glyph";
            let fix = "add `font = include_str!(\"font.bdf\")`, or give `columns` if all glyphs are equally wide";
            errors.add(|| Diagnostic::new(Location::Option(PIXELS.name), cause, fix));
        }
        errors
    }

    fn bdf(&self) -> Option<&Bdf> {
        if let Some(Font::Bdf(font)) = &self.font { Some(font) } else { None }
    }

    /// The text that the macro checks and gives.
    pub fn normalize<'t>(&self, text: &'t str) -> Cow<'t, str> {
        if self.normalizes { nfc(text) } else { text.into() }
    }

    /// Adds an error for each symbol that has no glyph, and for each line that does not fit.
    /// They point at bytes of the text.
    pub fn check(&self, text: &str, errors: &mut Diagnostics) {
        for refused in self.missing(text) {
            errors.add(|| self.describe(refused));
        }
        if self.columns.or(self.lines).or(self.pixels).is_none() {
            return;
        }
        let mut start = 0;
        for (index, line) in text.split_terminator('\n').enumerate() {
            let number = index + 1;
            if self.lines == Some(index) {
                let lines = Count(text.split_terminator('\n').count() as u64, "line");
                let cause = format!("the text has {lines}, and the limit is {index}");
                errors.add(|| {
                    Diagnostic::new(
                        at(start..start + line.len()),
                        cause,
                        "shorten the text, or join lines",
                    )
                });
            }
            self.check_columns(line, number, start, errors);
            self.check_pixels(line, number, start, errors);
            start += line.len() + 1;
        }
    }

    /// The same for a text that is not in the input as it stands, such as a title or a JSON string.
    /// Each error starts with `name`, and points at the byte of the input where the text comes from.
    pub fn check_quoted(&self, text: &str, name: &str, origin: usize, errors: &mut Diagnostics) {
        let earlier = errors.shown.len();
        self.check(text, errors);
        for error in &mut errors.shown[earlier..] {
            error.cause.insert_str(0, name);
            if let Location::Bytes(_, range) | Location::FirstAt(range) = error.location.clone() {
                error.location =
                    Location::Quoted(Quotation { origin, text: text.into(), range }.into());
            }
        }
    }

    fn missing(&self, text: &str) -> Vec<RefusedSymbol> {
        let mut missing = match (&self.allow, &self.font) {
            (Some(rules), _) => rules.refused_symbols(text),
            (None, Some(_)) => TextRules::new().allow("").refused_symbols(text),
            (None, None) => return Vec::new(),
        };
        if let Some(font) = &self.font {
            missing.retain(|refused| refused.symbol != '\n' && !font.has(refused.symbol));
        }
        missing
    }

    fn describe(&self, refused: RefusedSymbol) -> Diagnostic {
        let RefusedSymbol { symbol, offset, count } = refused;
        let literal = advice::literal(symbol);
        let (cause, last_fix) = match &self.font {
            None => {
                (format!("{refused}"), format!("if the font has it, add `'{literal}'` to `allow`"))
            }
            Some(font) => {
                let times = if count == 1 { "once".into() } else { format!("{count} times") };
                (
                    format!(
                        "{} has no glyph in the font {}, and occurs {times}",
                        Named(symbol),
                        font.name()
                    ),
                    format!(
                        "if the display has a custom glyph for it, add `'{literal}'` to `allow`"
                    ),
                )
            }
        };
        let fix = advice::fix(symbol, |other| self.missing(other).is_empty(), self.normalizes);
        let mut error =
            Diagnostic::new(Location::FirstAt(offset..offset + symbol.len_utf8()), cause, fix);
        error.fixes.push(last_fix);
        error
    }

    /// `number` counts the line from 1, and `start` is its first byte in the text.
    fn check_columns(&self, line: &str, number: usize, start: usize, errors: &mut Diagnostics) {
        if let Some(limit) = self.columns
            && let Some((overflow, _)) = line.char_indices().nth(limit)
        {
            errors.add(|| {
                let cause = format!(
                    "line {number} has {} columns, and the limit is {limit}",
                    line.chars().count()
                );
                Diagnostic::new(at(start + overflow..start + line.len()), cause, SHORTEN)
            });
        }
    }

    fn check_pixels(&self, line: &str, number: usize, start: usize, errors: &mut Diagnostics) {
        let (Some(limit), Some(font)) = (self.pixels, self.bdf()) else { return };
        let (mut width, mut overflow, mut unmeasured) = (0_i64, None, None);
        for (index, symbol) in line.char_indices() {
            match font.advance(symbol) {
                Some(advance) => width += i64::from(advance),
                // A symbol that is not even allowed has its own error.
                None if unmeasured.is_none()
                    && self.missing(&line[index..][..symbol.len_utf8()]).is_empty() =>
                {
                    unmeasured = Some((start + index, symbol));
                }
                None => {}
            }
            let is_over = usize::try_from(width).is_ok_and(|width| width > limit);
            overflow = overflow.or(Some(start + index)).filter(|_| is_over);
        }
        if let Some((offset, symbol)) = unmeasured {
            errors.add(|| {
                let cause = format!(
                    "{} is allowed, but the font does not say how wide it is",
                    Named(symbol)
                );
                let fix = "add its glyph to the font, or give `columns` in place of `pixels`";
                Diagnostic::new(at(offset..offset + symbol.len_utf8()), cause, fix)
            });
        } else if let Some(overflow) = overflow {
            errors.add(|| {
                let cause =
                    format!("line {number} is {width} pixels wide, and the limit is {limit}");
                Diagnostic::new(at(overflow..start + line.len()), cause, SHORTEN)
            });
        }
    }
}

const SHORTEN: &str = "shorten the line, or break it in two";

fn at(range: Range<usize>) -> Location {
    Location::Bytes(0, range)
}
