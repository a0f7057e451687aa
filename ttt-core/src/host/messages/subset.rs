//! The option `subset`: which symbols the font must keep.

use alloc::collections::BTreeSet;
use alloc::format;
use alloc::rc::Rc;
use alloc::vec::Vec;

use super::language_check::Language;
use super::limits::Limits;
use super::options::SUBSET;
use crate::host::allow::{AllowItem, AllowList};
use crate::host::diagnostic::{Diagnostic, Location};
use crate::host::display::options::FONT;
use crate::host::display::{Font, Prepared};
use crate::host::printable::printable;
use crate::symbols::Named;

impl Limits {
    /// The font of a language in `fonts`, or else the call's, as a u8g2 font. It has just the symbols of
    /// the option, and of the strings that are drawn with it.
    pub fn subset(
        &self,
        owner: Option<&str>,
        languages: &[Language],
        option: &[AllowItem],
    ) -> Result<Vec<u8>, Diagnostic> {
        let location = Location::Option(SUBSET.name);
        let Some(whole @ Font::Bitmap(font)) =
            owner.map_or(self.call.font.as_ref(), |tag| self.fonts.get(tag))
        else {
            let cause = "`subset` needs a BDF or u8g2 font to cut down";
            let fix = match owner {
                Some(tag) => format!("give one for \"{}\" in `fonts`", printable(tag)),
                None => "add `font = include_str!(\"font.bdf\")`".into(),
            };
            return Err(Diagnostic::new(location, cause, fix).depending_on(&[FONT.name]));
        };
        let mut symbols = BTreeSet::new();
        for symbol in AllowList::new(option, self.call.normalize).symbols().filter(|&it| it != '\n')
        {
            if !whole.has(symbol) {
                let cause = format!(
                    "{} is in `subset`, and has no glyph in the font {}",
                    Named(symbol),
                    whole.name()
                );
                return Err(Diagnostic::new(location, cause, "leave it out, or use another font"));
            }
            symbols.insert(symbol);
        }
        let is_that_font =
            |own: Option<&Font>| matches!(own, Some(Font::Bitmap(own)) if Rc::ptr_eq(own, font));
        for Language { tag, fields, .. } in languages {
            let is_served = owner.map_or(!self.fonts.contains_key(tag), |owner| owner == tag);
            // Another language may be cut from the same font, or may borrow this one for a key.
            if !is_served && is_that_font(self.font_of(tag)) {
                continue;
            }
            for field in
                fields.iter().filter(|it| is_that_font(self.of(&it.name, tag).font.as_ref()))
            {
                let (Prepared::Text(shown) | Prepared::Template { symbols: shown, .. }) =
                    &field.prepared;
                symbols.extend(shown.chars().chain((' '..='~').filter(|_| field.is_open)));
            }
        }
        symbols.remove(&'\n');
        font.subset(&symbols).map_err(|error| Diagnostic { location, ..error })
    }
}
