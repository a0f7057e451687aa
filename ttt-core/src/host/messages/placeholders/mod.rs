//! Whether a translation has the placeholders of its source.

mod braces;
mod printf;

use alloc::collections::BTreeMap;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use braces::{braces, has_braces, icu_choice};

use crate::host::display::DisplayCheck;
use crate::host::printable::printable;

/// The option `placeholders`, for strings that the program formats itself.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Style {
    /// With no option: each of the next two that the source uses.
    #[default]
    Inferred,
    /// `%d` or `%1$s`, as in C.
    Printf,
    /// `{}`, `{0}`, `{name}` or `{{name}}`.
    Braces,
    /// `none`
    Plain,
}

/// What must be the same in both strings, and how a message shows each.
type Placeholders = BTreeMap<String, String>;

/// The rest of a sentence that starts with a key, and the fix.
type Fault = (String, String);

/// How the strings of one field are compared.
pub(super) struct Comparison<'a> {
    pub style: Style,
    pub display: &'a DisplayCheck,
    /// gettext marks the string or its source as `no-c-format`.
    pub is_no_format: bool,
}

impl Comparison<'_> {
    /// A placeholder that no program could fill from the string as it stands.
    pub(super) fn unsupported(&self, text: &str) -> Option<Fault> {
        if self.style == Style::Plain {
            return None;
        } else if let Some(kind) = icu_choice(text) {
            let fix = format!("make a key for each form{WAY_OUT}");
            return Some((format!("has an ICU `{kind}`, which is not read"), fix));
        }
        let found = printable(printf::needs_gettext(text).filter(|_| !self.is_no_format)?);
        let fix = format!("write the conversion that your `printf` takes for that type{WAY_OUT}");
        Some((format!("has `{found}`, which works only after msgfmt has rewritten it"), fix))
    }

    /// How a string differs from its source, or from the `msgid` of a `c-format` entry.
    pub(super) fn difference(
        &self,
        text: &str,
        source: Option<&str>,
        id: Option<&str>,
    ) -> Option<Fault> {
        let fix = |source| format!("use just the placeholders of \"{}\"", printable(source));
        let is_format = |source: &&str| match self.style {
            Style::Inferred => !self.is_no_format && printf::conversions(source).next().is_some(),
            style => !self.is_no_format && style == Style::Printf,
        };
        if let Some(source) = id.filter(is_format).or(source.filter(is_format))
            && let Some(cause) = printf_difference(text, source)
        {
            return Some((cause, fix(source) + WAY_OUT));
        }
        let source = source?;
        // Values are the parameters of the field, so they are compared in every style.
        if self.display.values.is_some() {
            Some((difference(&self.values(text)?, &self.values(source)?)?, fix(source)))
        } else if self.style == Style::Braces || self.style == Style::Inferred && has_braces(source)
        {
            Some((difference(&braces(text), &braces(source))?, fix(source) + WAY_OUT))
        } else {
            None
        }
    }

    /// Whether the program may put something into this string.
    pub(super) fn is_filled_by_the_program(&self, text: &str) -> bool {
        let is_format = printf::conversions(text).any(|conversion| conversion != "%%")
            || self.style == Style::Printf
                && printf::arguments(text).is_ok_and(|all| !all.is_empty());
        is_format && !self.is_no_format || self.display.values.is_none() && has_braces(text)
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

const WAY_OUT: &str =
    "\nhelp: if it is right as it is, give its field `placeholders = none` in `keys`";

/// How a translation differs from its source, if that is a valid format of C.
pub fn printf_difference(text: &str, source: &str) -> Option<String> {
    let expected = printf::arguments(source).ok()?;
    match printf::arguments(text) {
        Ok(own) => difference(&own, &expected),
        Err(reason) => Some(format!("is no valid format, though the source is one: {reason}")),
    }
}

fn difference(own: &Placeholders, expected: &Placeholders) -> Option<String> {
    let only_in = |one: &Placeholders, other: &Placeholders| {
        let lone = one.iter().filter(|(meaning, _)| !other.contains_key(*meaning));
        Vec::from_iter(lone.take(8).map(|(_, shown)| &**shown)).join(" and ")
    };
    match (&*only_in(expected, own), &*only_in(own, expected)) {
        ("", "") => None,
        (lost, "") => Some(format!("lacks {lost}, which the source has")),
        ("", added) => Some(format!("has {added}, which the source lacks")),
        (lost, added) => Some(format!("has {added} where the source has {lost}")),
    }
}
