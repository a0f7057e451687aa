//! The value of `font`: a name, a BDF font or a u8g2 font.

use std::cell::RefCell;
use std::rc::Rc;

use ttt_core::__host::display::{BitmapFont, Font, FontFile, NAMED_FONTS};
use ttt_core::__host::{Diagnostic, Location, is_bdf, nearest};

use crate::input::tokens::{self, Token, place};
use crate::input::{Context, strings};
use crate::report::{Errors, Place, Result, ShowLocation, Text};

thread_local! {
    /// The fonts that this compiler has read. A crate may name one in hundreds of calls.
    static FONTS: RefCell<Vec<Rc<BitmapFont>>> = const { RefCell::new(Vec::new()) };
}

/// An editor runs macros in one process for hours, so only the latest fonts are kept.
const KEPT_FONTS: usize = 8;

/// `ASCII`, or a path that ends in `Charset::ASCII`.
pub fn named(path: &str, place: Place, errors: &Errors) -> Result<Font> {
    let name = tokens::item_of("Charset", path);
    if let Some(&(name, charset)) = NAMED_FONTS.iter().find(|(known, _)| Some(*known) == name) {
        return Ok(Font::Named(name, charset));
    }
    let names = Vec::from_iter(NAMED_FONTS.iter().map(|&(name, _)| name));
    let last_word = path.rsplit("::").next().unwrap_or(path);
    let fix = match nearest(last_word, &names, 4) {
        Some(meant) => format!("did you mean `{}`?", names[meant]),
        None if last_word.starts_with("u8g2_font_") => format!(
            "a macro cannot see that font; copy its file from `src/fonts` of the u8g2-fonts crate, and give `include_bytes!(\"{last_word}.u8g2font\")`"
        ),
        None => "a macro cannot see the value of a constant; give a BDF font with `include_str!`, or a u8g2 font with `include_bytes!`".into(),
    };
    let fixes = vec![fix, format!("the named fonts are {}", names.join(", "))];
    let cause = format!("there is no font `{path}`");
    Err(errors.add_at(place, Diagnostic::with_fixes(Location::Input, cause, fixes)))
}

/// A BDF font as a string, or either kind in an `include_bytes!`.
pub fn bitmap(value: &[Token], cx: &Context) -> Result<Font> {
    let text = match strings::included_bytes(value, cx).transpose()? {
        None => strings::as_typed(value, cx)?,
        Some((bytes, name)) => {
            // The comments of a BDF font need not be UTF-8. Every u8g2 font holds a zero.
            let text = String::from_utf8_lossy(&bytes);
            if !is_bdf(&text) && bytes.contains(&0) {
                let is_same =
                    |file: &FontFile| matches!(file, FontFile::U8g2(known) if *known == bytes);
                let name = name.rsplit(['/', '\\']).next().unwrap_or(&name);
                return remembered(is_same, || BitmapFont::from_u8g2(&bytes, name))
                    .map_err(|error| cx.errors.add_at(place(value), error));
            }
            Text::new(text.into(), place(value), Some(name))
        }
    };
    let is_same = |file: &FontFile| matches!(file, FontFile::Bdf(known) if *known == text.value);
    let show = |location: &_| text.show(location).unwrap_or(place(value).into());
    remembered(is_same, || BitmapFont::from_bdf(&text.value))
        .map_err(|error| cx.errors.fail(error.into(), show))
}

fn remembered(
    is_same: impl Fn(&FontFile) -> bool,
    read: impl FnOnce() -> std::result::Result<BitmapFont, Diagnostic>,
) -> std::result::Result<Font, Diagnostic> {
    FONTS.with_borrow_mut(|fonts| {
        if let Some(font) = fonts.iter().find(|font| is_same(&font.file)) {
            return Ok(Font::Bitmap(font.clone()));
        }
        let font = Rc::new(read()?);
        fonts.truncate(KEPT_FONTS - 1);
        fonts.insert(0, font.clone());
        Ok(Font::Bitmap(font))
    })
}
