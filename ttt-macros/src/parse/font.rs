//! The value of `font`: a name, or the text of a BDF font.

use std::cell::RefCell;
use std::rc::Rc;

use ttt_core::__host::texts::{Bdf, Font, NAMED_FONTS};

use super::context::Context;
use super::spelling::nearest;
use super::strings;
use super::tokens::{self, Token, place};
use crate::report::{Errors, Place, Result, ShowLocation};

thread_local! {
    /// The fonts that this compiler has read, by their texts. A crate may name one in hundreds of calls.
    static FONTS: RefCell<Vec<(String, Rc<Bdf>)>> = const { RefCell::new(Vec::new()) };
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
        None => {
            "a macro cannot see the value of a constant; give a BDF font with `include_str!`".into()
        }
    };
    let fix = format!("{fix}\nhelp: the named fonts are {}", names.join(", "));
    Err(errors.add(place, format!("there is no font `{path}`"), fix))
}

pub fn bdf(value: &[Token], cx: &Context) -> Result<Font> {
    let text = strings::font_text(value, cx)?;
    FONTS.with_borrow_mut(|fonts| {
        if let Some((_, font)) = fonts.iter().find(|(known, _)| *known == text.value) {
            return Ok(Font::Bdf(font.clone()));
        }
        let show = |location: &_| text.show(location).unwrap_or(place(value).into());
        let font = Bdf::parse(&text.value).map_err(|error| cx.errors.fail(error.into(), show))?;
        let font = Rc::new(font);
        fonts.truncate(KEPT_FONTS - 1);
        fonts.insert(0, (text.value, font.clone()));
        Ok(Font::Bdf(font))
    })
}
