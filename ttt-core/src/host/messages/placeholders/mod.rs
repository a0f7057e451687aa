//! Whether a translation has the placeholders of its source. `docs/translations.md` has the rules.

mod braces;
mod date;
mod difference;
mod percent;
mod printf;
mod styles;
#[cfg(test)]
mod tests;

use alloc::format;
use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;

use difference::{Placeholders, difference};
use styles::FormatFlags;
pub use styles::Style;
pub(super) use styles::Uses;

use super::catalogue::Flags;
use crate::host::display::DisplayCheck;
use crate::host::display::scanner::{Braces, Kind, Token};
use crate::host::printable::printable;

/// The rest of a sentence that starts with a key, and the fixes.
pub(super) type Fault = (String, Vec<String>);

/// How one string is compared with its source.
pub(super) struct Comparison {
    /// Its `syntax` is that of this string.
    pub display: DisplayCheck,
    style: Style,
    uses: Uses,
    flags: FormatFlags,
}

impl Comparison {
    /// `flags` are those of the string and of its source.
    pub(super) fn new(style: Style, uses: Uses, flags: &[&Flags], display: DisplayCheck) -> Self {
        let flags = FormatFlags::of(flags);
        let syntax = flags.syntax(style, uses, display.values.is_some());
        Self { display: DisplayCheck { syntax, ..display }, style, uses, flags }
    }

    /// A placeholder that no program could fill from the string as it stands.
    pub(super) fn unsupported(&self, text: &str) -> Option<Fault> {
        if self.style == Style::Plain {
            return None;
        } else if let Some(kind) = icu_choice(text) {
            let cause = format!("has an ICU `{kind}`, which is not read");
            return Some((cause, or_turn_off("make a key for each form".into())));
        }
        let needs_gettext = |it: &Token<'_>| matches!(it.kind, Kind::Conversion { size, .. } if size.starts_with(['<', 'I']));
        let found =
            printable(self.display.syntax.scan(text).into_iter().find(needs_gettext)?.written);
        let fix = "write the conversion that your `printf` takes for that type";
        Some((
            format!("has `{found}`, which works only after msgfmt has rewritten it"),
            or_turn_off(fix.into()),
        ))
    }

    /// How a string differs from its source, or from the `msgid` of a `c-format` entry.
    pub(super) fn difference(
        &self,
        text: &str,
        source: Option<&str>,
        id: Option<&str>,
    ) -> Option<Fault> {
        // A `msgid` with no conversion may be only a key, such as `menu.undo`.
        let format = id.filter(|id| self.percent_source(id).has_placeholders()).or(source).or(id);
        format
            .and_then(|format| self.in_conversions(text, format))
            .or_else(|| self.in_braces(text, source?))
    }

    fn in_conversions(&self, text: &str, source: &str) -> Option<Fault> {
        if !matches!(self.style, Style::Inferred | Style::Printf) {
            return None;
        }
        Some((self.percent_source(source).difference(text)?, or_turn_off(follow(source))))
    }

    fn in_braces(&self, text: &str, source: &str) -> Option<Fault> {
        // Values are the parameters of the field, so no option turns their comparison off.
        if self.display.values.is_some() {
            Some((difference(&self.values(text)?, &self.values(source)?)?, vec![follow(source)]))
        } else if self.display.syntax.braces == Braces::Any {
            Some((braces::difference(text, source)?, or_turn_off(follow(source))))
        } else {
            None
        }
    }

    fn percent_source<'t>(&self, text: &'t str) -> percent::Source<'t> {
        percent::Source::new(text, self.display.syntax.percent, self.flags, self.uses)
    }

    /// The `values` that a text holds, unless one is wrong. That is reported when the text is prepared.
    fn values(&self, text: &str) -> Option<Placeholders> {
        let text = self.display.normalized(text);
        let (all, draft) = (self.display.values.as_ref()?, self.display.fill(&text).ok()?);
        let shown =
            draft.values().map(|(_, it)| format!("`{{{}{}}}`", all[it.index].name, it.spec));
        Some(shown.map(|shown| (shown.clone(), shown)).collect())
    }
}

fn follow(source: &str) -> String {
    format!("use just the placeholders of \"{}\"", printable(source))
}

/// A fix, and then the way out for a string that only looks as if it had a placeholder.
fn or_turn_off(fix: String) -> Vec<String> {
    vec![fix, "if it is right as it is, give its field `placeholders = none` in `keys`".into()]
}

/// The `plural` of ICU's `{n, plural, …}`, or the same for a `select`.
fn icu_choice(text: &str) -> Option<&str> {
    text.split('{').skip(1).find_map(|after| {
        let (name, rest) = after.split_once(',')?;
        let kind = rest.split_once(',')?.0.trim();
        (!name.contains('}') && matches!(kind, "plural" | "select" | "selectordinal"))
            .then_some(kind)
    })
}
