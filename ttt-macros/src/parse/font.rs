//! The options that say what a display can show.

use std::cell::RefCell;
use std::rc::Rc;

use ttt_core::__host::texts::{Bdf, DisplayCheck, Font, NAMED_FONTS};

use super::arguments::Arguments;
use super::spelling::nearest;
use super::strings::is_string;
use super::tokens::{self, Token, place};
use crate::report::Result;

thread_local! {
    /// The fonts that this compiler has read, by their texts. A crate may name one in hundreds of calls.
    static FONTS: RefCell<Vec<(String, Rc<Bdf>)>> = const { RefCell::new(Vec::new()) };
}

/// An editor runs macros in one process for hours, so only the latest fonts are kept.
const KEPT_FONTS: usize = 8;

impl Arguments<'_> {
    /// `font`, `allow`, `columns`, `lines` and `pixels`. A wrong one is reported and left out, so that
    /// the others are still checked.
    pub fn display(&self, normalizes: bool) -> DisplayCheck {
        let (font, allow) = (self.font(), self.allow());
        let limit = |name| self.number(name).unwrap_or(None);
        let mut check = DisplayCheck { normalizes, ..DisplayCheck::default() };
        (check.columns, check.lines, check.pixels) =
            (limit("columns"), limit("lines"), limit("pixels"));
        // With only one of the two, the other's symbols would be reported as missing.
        let is_wrong = font.is_err() || allow.is_err();
        if let (Ok(font), Ok(allow)) = (font, allow) {
            (check.font, check.allow) = (font, allow);
        }
        self.report(check.validate(is_wrong), &|_| None);
        check
    }

    /// The option `normalize`. It is `true` unless it is given.
    pub fn normalizes(&self) -> bool {
        self.flag("normalize").unwrap_or(None).unwrap_or(true)
    }

    fn font(&self) -> Result<Option<Font>> {
        let expected = ["the name of a font, or the text of a BDF font", "ISO_8859_1"];
        let fits = |value: &[Token]| is_string(value) || tokens::is_path(value);
        match self.value("font", expected, &fits)? {
            Some(value) if is_string(value) => self.bdf_font(value).map(Some),
            Some(value) => self.named_font(value).map(Some),
            None => Ok(None),
        }
    }

    /// `ASCII`, or a path that ends in `Charset::ASCII`.
    fn named_font(&self, value: &[Token]) -> Result<Font> {
        let words: Vec<&str> = value.iter().filter_map(Token::word).collect();
        let name = if let [name] | [.., "Charset", name] = words[..] { name } else { "" };
        if let Some(&(name, charset)) = NAMED_FONTS.iter().find(|font| font.0 == name) {
            return Ok(Font::Named(name, charset));
        }
        let names: Vec<&str> = NAMED_FONTS.iter().map(|font| font.0).collect();
        let fix = match nearest(words[words.len() - 1], &names, 4) {
            Some(meant) => format!("did you mean `{meant}`?"),
            None => {
                "a macro cannot see the value of a constant; give a BDF font with `include_str!`"
                    .into()
            }
        };
        let fix = format!("{fix}\nhelp: the named fonts are {}", names.join(", "));
        Err(self.strings.errors.add(
            place(value),
            format!("there is no font `{}`", words.join("::")),
            fix,
        ))
    }

    fn bdf_font(&self, value: &[Token]) -> Result<Font> {
        let text = self.strings.as_typed(value)?;
        FONTS.with_borrow_mut(|fonts| {
            if let Some((_, font)) = fonts.iter().find(|(known, _)| *known == text.value) {
                return Ok(Font::Bdf(font.clone()));
            }
            let font = Bdf::parse(&text.value)
                .map_err(|error| self.report(error.into(), &|location| text.show(location)))?;
            let font = Rc::new(font);
            fonts.truncate(KEPT_FONTS - 1);
            fonts.insert(0, (text.value, font.clone()));
            Ok(Font::Bdf(font))
        })
    }
}
