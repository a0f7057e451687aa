//! Step 4: the display has a glyph for each symbol, and room for each line.

use alloc::format;
use alloc::string::String;
use core::ops::Range;

use super::advice;
use super::display::DisplayCheck;
use super::options::{ALLOW, FONT, VALUES};
use super::width::Width;
use super::wrap::{SOFT_HYPHEN, without_line_end};
use crate::host::diagnostic::{Diagnostic, Diagnostics, Location};
use crate::show::{Count, Named};
use crate::text::analysis::RefusedSymbol;
use crate::text::analysis::allowed::refused_symbols;
use crate::text::lcd::CUSTOM_GLYPHS;

impl DisplayCheck {
    /// An error for each symbol that has no glyph, and for each line that does not fit. They point
    /// at bytes of the text.
    pub(super) fn check(&self, text: &str) -> Diagnostics {
        let mut errors = Diagnostics::default();
        if self.font.is_some() || self.allow.is_some() {
            self.check_glyphs(text, &mut errors);
            errors.depend_on(&[FONT.name, ALLOW.name, VALUES.name]);
        }
        if self.columns.or(self.lines).or(self.pixels).is_some() {
            self.check_lines(text, &mut errors);
        }
        if let Some(limit) = self.bytes {
            self.check_bytes(text, limit, &mut errors);
        }
        errors.depend_on(&[VALUES.name]);
        errors
    }

    fn check_bytes(&self, text: &str, limit: usize, errors: &mut Diagnostics) {
        let (bytes, overflow) = match self.encode {
            true => (text.chars().count(), text.char_indices().nth(limit)),
            false => (
                text.len(),
                text.char_indices().find(|(at, symbol)| at + symbol.len_utf8() > limit),
            ),
        };
        if let Some((start, _)) = overflow {
            let cause = format!("the text has {bytes} bytes, and the limit is {limit}");
            errors.add(|| Diagnostic::new(at(start..text.len()), cause, "shorten the text"));
        }
    }

    /// Whether `font` and `allow` let a symbol pass. Some fonts have pictures at the codes of control
    /// characters, and a visible soft hyphen, which nobody who types one means.
    fn can_draw(&self, symbol: char) -> bool {
        match &self.font {
            _ if self.allows(symbol) => true,
            Some(_) if symbol == '\n' => true,
            Some(font) => font.has(symbol) && !symbol.is_control() && symbol != SOFT_HYPHEN,
            None => self.allow.is_none() || (self.wrap && symbol == '\n'),
        }
    }

    fn check_glyphs(&self, text: &str, errors: &mut Diagnostics) {
        let mut custom_glyphs = 0;
        for refused in
            refused_symbols(text, |symbol| self.can_draw(symbol) && !self.is_custom(symbol))
        {
            if !self.can_draw(refused.symbol) {
                errors.add(|| self.describe(refused));
                continue;
            }
            custom_glyphs += 1;
            if custom_glyphs == CUSTOM_GLYPHS + 1 {
                let cause = format!(
                    "{} is a ninth custom glyph in this text, and an HD44780 has only 8",
                    Named(refused.symbol)
                );
                errors.add(|| {
                    Diagnostic::new(
                        first_at(refused),
                        cause,
                        "use fewer symbols that the font lacks",
                    )
                });
            }
        }
    }

    fn describe(&self, refused: RefusedSymbol) -> Diagnostic {
        let RefusedSymbol { symbol, count, .. } = refused;
        let (name, literal) = (Named(symbol), advice::literal(symbol));
        let times = if count == 1 { String::from("once") } else { format!("{count} times") };
        let (cause, condition) = match &self.font {
            None => (format!("{refused}"), "the font has it"),
            Some(font) if font.has(symbol) => (
                format!(
                    "{name} would be drawn as a glyph of the font {}, and occurs {times}",
                    font.name()
                ),
                "you mean that glyph",
            ),
            Some(font) => {
                let is_blank =
                    self.bitmap_font().is_some_and(|font| font.glyphs.contains_key(&symbol));
                let glyph = if is_blank { "only a blank glyph" } else { "no glyph" };
                let cause =
                    format!("{name} has {glyph} in the font {}, and occurs {times}", font.name());
                (cause, "the display has a custom glyph for it")
            }
        };
        let is_hd44780 = self.font.as_ref().is_some_and(|font| font.is_hd44780());
        let can_draw = |other: &str| other.chars().all(|symbol| self.can_draw(symbol));
        let fix = advice::fix(symbol, can_draw, self.normalize, is_hd44780);
        let mut error = Diagnostic::new(first_at(refused), cause, fix);
        error.fix_in_a_file = advice::fix_in_a_file(symbol);
        // Other fonts have no code for a symbol that `allow` adds.
        if is_hd44780 || !self.encode {
            error.fixes.push(format!("if {condition}, add `'{literal}'` to `allow`"));
        }
        error
    }

    fn check_lines(&self, text: &str, errors: &mut Diagnostics) {
        let lone_cr =
            text.match_indices('\r').find(|&(index, _)| !text[index + 1..].starts_with('\n'));
        // With a font or `allow`, a CR that is not listed has its error already.
        if let Some((index, _)) = lone_cr.filter(|_| self.font.is_none() && self.allow.is_none()) {
            let cause = format!("{} has no line feed after it, so it ends no line", Named('\r'));
            let mut error =
                Diagnostic::new(at(index..index + 1), cause, "write `\\n` to end a line");
            error.fix_in_a_file = advice::fix_in_a_file('\r');
            return errors.add(|| error);
        }
        let mut start = 0;
        for (index, with_end) in text.split_inclusive('\n').enumerate() {
            let line = without_line_end(with_end);
            if self.lines == Some(index) {
                let lines = Count(text.split_terminator('\n').count() as u64, "line");
                let (how, fix) = match self.wrap {
                    true => (" when it is wrapped", "shorten the text"),
                    false => ("", "shorten the text, or join lines"),
                };
                let cause = format!("the text has {lines}{how}, and the limit is {index}");
                errors.add(|| Diagnostic::new(at(start..start + line.len()), cause, fix));
            }
            self.check_width(line, index + 1, start, errors);
            start += with_end.len();
        }
    }

    /// `number` counts the line from 1, and `start` is its first byte in the text.
    fn check_width(&self, line: &str, number: usize, start: usize, errors: &mut Diagnostics) {
        let (mut width, mut past_columns, mut past_pixels) = (Width::default(), None, None);
        for (index, symbol) in
            line.char_indices().take_while(|_| self.columns.or(self.pixels).is_some())
        {
            width = width.and(symbol, self);
            past_columns = past_columns.or(width.has_too_many_columns(self).then_some(index));
            past_pixels = past_pixels.or(width.has_too_many_pixels(self).then_some(index));
        }
        // A symbol that is not even allowed has its own error.
        let unmeasured = self.bitmap_font().filter(|_| self.pixels.is_some()).and_then(|font| {
            line.char_indices()
                .find(|(_, symbol)| self.allows(*symbol) && !font.glyphs.contains_key(symbol))
        });
        let mut refuse = |index: usize, measure: String, limit: usize| {
            let (subject, fix) = match self.wrap {
                true => ("a word", "shorten it, or put a soft hyphen (U+00AD) where it may break"),
                false => ("line", "shorten the line, or break it in two"),
            };
            let number = if self.wrap { String::new() } else { format!(" {number}") };
            let cause = format!("{subject}{number} {measure}, and the limit is {limit}");
            errors.add(|| Diagnostic::new(at(start + index..start + line.len()), cause, fix));
        };
        if let (Some(index), Some(limit)) = (past_columns, self.columns) {
            refuse(index, format!("has {} columns", width.columns), limit);
        }
        if let (Some(index), Some(limit), None) = (past_pixels, self.pixels, unmeasured) {
            refuse(index, format!("is {} pixels wide", width.pixels), limit);
        }
        if let Some((index, symbol)) = unmeasured {
            let cause =
                format!("{} is allowed, but the font does not say how wide it is", Named(symbol));
            let fix = "add its glyph to the font, or give `columns` in place of `pixels`";
            errors.add(|| {
                Diagnostic::new(at(start + index..start + index + symbol.len_utf8()), cause, fix)
            });
        }
    }
}

pub(super) fn first_at(RefusedSymbol { symbol, offset, .. }: RefusedSymbol) -> Location {
    Location::FirstAt(offset..offset + symbol.len_utf8())
}

fn at(range: Range<usize>) -> Location {
    Location::Bytes(0, range)
}
