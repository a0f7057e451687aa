//! The option `subset`: which symbols the font must keep.

use alloc::collections::BTreeSet;
use alloc::format;
use alloc::rc::Rc;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::language_check::Field;
use super::limits::Limits;
use super::options::SUBSET;
use crate::host::diagnostic::{Diagnostic, Diagnostics, Location};
use crate::host::texts::options::FONT;
use crate::host::texts::{AllowItem, AllowList, DisplayCheck, Font, NamedValue, Prepared, values};
use crate::show::Named;

impl Limits {
    /// The call's font as a u8g2 font, with just the symbols of these fields and of the option.
    pub fn subset<'f>(
        &self,
        fields: impl Iterator<Item = &'f Field>,
        option: &[AllowItem],
    ) -> Result<Vec<u8>, Diagnostic> {
        let location = Location::Option(SUBSET.name);
        let Some(whole @ Font::Bitmap(font)) = &self.call.font else {
            let cause = "`subset` needs a BDF or u8g2 font to cut down";
            let error = Diagnostic::new(location, cause, "add `font = include_str!(\"font.bdf\")`");
            return Err(error.depending_on(&[FONT.name]));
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
        let has_that_font = |field: &&Field| matches!(&self.of(&field.name).font, Some(Font::Bitmap(own)) if Rc::ptr_eq(own, font));
        for Field { prepared, .. } in fields.filter(has_that_font) {
            match prepared {
                Prepared::Text(text) => symbols.extend(text.chars()),
                Prepared::Template { format, values } => {
                    symbols.extend(widest(format, values, &self.call).chars())
                }
            }
        }
        symbols.remove(&'\n');
        font.subset(&symbols).map_err(|error| Diagnostic { location, ..error })
    }
}

/// A format string with the widest of the values that it `uses` in place.
fn widest(format: &str, uses: &[usize], display: &DisplayCheck) -> String {
    let all = display.values.as_deref().unwrap_or_default();
    let numbered = uses.iter().enumerate().map(|(number, &index)| NamedValue {
        name: number.to_string(),
        widest: all[index].widest.clone(),
    });
    values::fill(format, &Vec::from_iter(numbered), display.normalize, &mut Diagnostics::default())
        .text
}
