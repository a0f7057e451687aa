//! Step 3: the display has a glyph for each symbol, and room for each line.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec;
use core::mem;
use core::ops::Range;

use super::draft::{Draft, Placeholder};
use super::font::{Font, FontFile};
use super::hints::HINTS;
use super::options::{FONT, VALUES};
use super::scripts::{refuse_shaping, shaping};
use super::settings::DisplayCheck;
use super::width::Width;
use super::wrap::without_line_end;
use crate::host::allow::advice::{self, Advice};
use crate::host::allow::{ALLOW, RefusedSymbol, refused_symbols};
use crate::host::diagnostic::{Diagnostic, Diagnostics, Location};
use crate::symbols::Named;
use crate::symbols::invisible::{is_meant_to_be_invisible, is_selector};
use crate::wording::Count;

impl DisplayCheck {
    /// An error for each symbol that has no glyph, and for each line that does not fit. They point
    /// at bytes of the text.
    pub(super) fn check(&self, draft: &Draft) -> Diagnostics {
        let (text, mut errors) = (&*draft.text, Diagnostics::default());
        if self.font.is_some() || self.allow.is_some() {
            let mut has_script = false;
            for refused in refused_symbols(text, |it| self.can_draw(it) && !self.needs_shaping(it))
            {
                match self.font.as_ref().filter(|_| self.needs_shaping(refused.symbol)) {
                    None => errors.add(|| self.describe(refused)),
                    // One error stands for all the symbols of a script.
                    Some(_) if mem::replace(&mut has_script, true) => {}
                    Some(font) => errors.add(|| refuse_shaping(font, refused)),
                }
            }
            if let Some(error) = errors.is_empty().then(|| self.check_values(draft)).flatten() {
                errors.add(|| error);
            }
            errors.depend_on(&[FONT.name, ALLOW.name, VALUES.name]);
        }
        if self.columns.or(self.lines).or(self.pixels).is_some() {
            self.check_lines(draft, &mut errors);
        }
        if let Some(limit) = self.bytes {
            self.check_bytes(text, limit, &mut errors);
        }
        errors.depend_on(&[VALUES.name]);
        errors
    }

    fn check_bytes(&self, text: &str, limit: usize, errors: &mut Diagnostics) {
        let overflow = text.char_indices().find(|(at, symbol)| at + symbol.len_utf8() > limit);
        if let Some((start, _)) = overflow {
            let cause = format!("the text has {} bytes, and the limit is {limit}", text.len());
            errors.add(|| Diagnostic::new(at(start..text.len()), cause, "shorten the text"));
        }
    }

    /// Whether `font` and `allow` let a symbol pass. Some fonts have a picture or a labelled box for
    /// an invisible one, which nobody who types it means.
    fn can_draw(&self, symbol: char) -> bool {
        match &self.font {
            // For such a script, `allow` only says that the program puts it in order.
            Some(font @ Font::Bitmap(_)) if shaping(symbol).is_some() => font.has(symbol),
            _ if self.allows(symbol) => true,
            Some(_) if symbol == '\n' => true,
            Some(font) => font.has(symbol) && !is_meant_to_be_invisible(symbol),
            None => self.allow.is_none() || (self.wrap && symbol == '\n'),
        }
    }

    /// The error for the first symbol that a value can show, and the display cannot.
    fn check_values(&self, draft: &Draft) -> Option<Diagnostic> {
        draft.values().find_map(|(_, Placeholder { index, spec })| {
            let value = &self.values.as_ref()?[index];
            let symbol = value.further_symbols(spec).find(|&symbol| !self.can_draw(symbol))?;
            let (fault, fix) = match &self.font {
                Some(font) => (
                    format!("has no glyph in the font {}", font.name()),
                    "use a font that has it".into(),
                ),
                None => ("is not allowed".into(), advice::allow_it(symbol, "the font has it")),
            };
            let cause =
                format!("the value `{}` can show {}, which {fault}", value.name, Named(symbol));
            let mut error = Diagnostic::new(Location::Option(VALUES.name), cause, fix);
            error.fixes.extend(
                (symbol == '-').then(|| "if it is never negative, give it an unsigned type".into()),
            );
            Some(error)
        })
    }

    fn describe(&self, refused: RefusedSymbol) -> Diagnostic {
        let RefusedSymbol { symbol, count, .. } = refused;
        let is_blank = self.bitmap_font().is_some_and(|font| font.glyphs.contains_key(&symbol));
        let (fault, condition) = match self.font.as_ref().map(|font| font.has(symbol)) {
            None => ("", "the font has it"),
            Some(true) => ("would be drawn as a glyph of", "you mean that glyph"),
            _ if is_blank => ("has only a blank glyph in", "the display has a custom glyph for it"),
            _ => ("has no glyph in", "the display has a custom glyph for it"),
        };
        let advice = Advice { owner: "the font", condition, normalizes: self.normalize };
        let is_hd44780 = self.font.as_ref().is_some_and(Font::is_hd44780);
        let change_it = match symbol {
            _ if HINTS.contains(&symbol) => {
                "remove it, or give `wrap = true`, which may break a word there".into()
            }
            'а'..='я' | 'ё' if is_hd44780 && self.can_draw('Я') => {
                "the font has only the Cyrillic capitals; write the text in capitals".into()
            }
            // An HD44780 draws its beta so that it passes for `ß`. A Greek font does not.
            'ß' if is_hd44780 && self.can_draw('β') => advice.replace_by("β"),
            _ if self.allows(symbol) => "use a font that has it".into(),
            _ => advice.change_it(symbol, &|it| self.can_draw(it) && !self.needs_shaping(it)),
        };
        // A variation selector cannot be a custom glyph.
        let is_lacking_selector =
            is_selector(symbol.into()) && self.font.as_ref().is_some_and(|font| !font.has(symbol));
        let mut fixes = vec![change_it];
        if !self.allows(symbol) && !is_lacking_selector {
            fixes.push(advice::allow_it(symbol, condition));
        }
        let times = if count == 1 { String::from("once") } else { format!("{count} times") };
        let cause = match &self.font {
            Some(font) => {
                format!("{} {fault} the font {}, and occurs {times}", Named(symbol), font.name())
            }
            None => refused.to_string(),
        };
        advice::refusal(refused, cause, fixes)
    }

    fn check_lines(&self, draft: &Draft, errors: &mut Diagnostics) {
        let text = &*draft.text;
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
        // u8g2-fonts starts a line after a final line feed too.
        let is_u8g2 = self
            .bitmap_font()
            .is_some_and(|it| self.subset || matches!(it.file, FontFile::U8g2(_)));
        let all = text.split_inclusive('\n').chain((is_u8g2 && text.ends_with('\n')).then_some(""));
        let mut start = 0;
        for (index, with_end) in all.clone().enumerate() {
            let line = without_line_end(with_end);
            if self.lines == Some(index) {
                let lines = Count(all.clone().count() as u64, "line");
                let (how, fix) = match self.wrap {
                    _ if with_end.is_empty() => (" in a u8g2 font", "remove the final line feed"),
                    true => (" when it is wrapped", "shorten the text"),
                    false => ("", "shorten the text, or join lines"),
                };
                let cause = format!("the text has {lines}{how}, and the limit is {index}");
                errors.add(|| Diagnostic::new(at(start..start + line.len()), cause, fix));
            }
            self.check_width(draft, start..start + line.len(), index + 1, errors);
            start += with_end.len();
        }
    }

    /// `number` counts the line from 1.
    fn check_width(
        &self,
        draft: &Draft,
        bytes: Range<usize>,
        number: usize,
        errors: &mut Diagnostics,
    ) {
        let (start, line) = (bytes.start, &draft.text[bytes]);
        let (mut width, mut past_columns, mut past_pixels) = (Width::default(), None, None);
        for (index, symbol) in
            line.char_indices().take_while(|_| self.columns.or(self.pixels).is_some())
        {
            width = width.and(draft.shown_for(start + index, symbol), self);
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
                true => (
                    "a word",
                    "shorten it, or put a soft hyphen (U+00AD) where it may break, outside any placeholder",
                ),
                false => ("line", "shorten the line, or break it in two"),
            };
            let number = if self.wrap { String::new() } else { format!(" {number}") };
            let cause = format!("{subject}{number} {measure}, and the limit is {limit}");
            errors.add(|| {
                let mut error = Diagnostic::new(at(start + index..start + line.len()), cause, fix);
                let mut values =
                    draft.values().filter(|it| (start..start + line.len()).contains(&it.0.start));
                error.fixes.extend(
                    values
                        .find_map(|(_, it)| self.values.as_ref()?[it.index].rounding_fix(it.spec)),
                );
                error
            });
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

fn at(range: Range<usize>) -> Location {
    Location::Bytes(0, range)
}
