//! The options `keys` and `fonts`: which font, limits and placeholders each field has in each language.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::fields::Fields;
use super::options::{KEYS, PLACEHOLDERS};
use super::pattern::Patterns;
use super::placeholders::Style;
use crate::host::diagnostic::{Diagnostic, Diagnostics, Location};
use crate::host::display::{DisplayCheck, Font};
use crate::host::printable::printable;

/// What a call says about its displays. They are not yet validated.
pub struct Limits {
    /// The call's own options.
    pub call: DisplayCheck,
    /// The option `fonts`, by tag.
    pub fonts: BTreeMap<String, Font>,
    /// The patterns of `keys`.
    pub patterns: Patterns,
    /// A display for each of them: the call's with the pattern's options set, and no font but its own.
    pub displays: Vec<DisplayCheck>,
    /// The call's `placeholders`.
    pub style: Style,
    /// And each pattern's.
    pub styles: Vec<Style>,
}

impl Limits {
    /// The display of a field, without the options that cannot be used.
    pub(super) fn of(&self, field: &str, language: &str) -> DisplayCheck {
        let mut display = self.display(self.patterns.find(field), language);
        display.validate();
        display.values.take_if(|_| self.style_of(field) == Style::Braces);
        display
    }

    pub(super) fn style_of(&self, field: &str) -> Style {
        self.patterns.find(field).map_or(self.style, |index| self.styles[index])
    }

    pub(super) fn font_of(&self, language: &str) -> Option<&Font> {
        self.fonts.get(language).or(self.call.font.as_ref())
    }

    fn display(&self, pattern: Option<usize>, language: &str) -> DisplayCheck {
        let own = pattern.map(|index| &self.displays[index]);
        let font = own.and_then(|own| own.font.as_ref()).or(self.font_of(language)).cloned();
        DisplayCheck { font, subset: self.call.subset, ..own.unwrap_or(&self.call).clone() }
    }

    /// Reports each pattern that serves no field of the source, and options that cannot be used.
    pub(super) fn validate(&self, languages: &[Fields]) -> Diagnostics {
        let (mut errors, keys) = (Diagnostics::default(), Location::Option(KEYS.name));
        let mut served =
            BTreeSet::from_iter(languages[0].all.iter().map(|(name, _)| self.patterns.find(name)));
        // If every field has a pattern, the call may leave `columns` to them, and still give `wrap`.
        served.extend(self.displays.is_empty().then_some(None));
        let name = |index: usize| printable(&self.patterns.written[index]);
        for index in (0..self.displays.len()).filter(|&index| !served.contains(&Some(index))) {
            let cause = format!("the pattern \"{}\" serves no field", name(index));
            let fix =
                "correct it, remove it, or put it before a wider pattern that takes its fields";
            errors.add(|| Diagnostic::new(keys.clone(), cause, fix));
        }
        let in_call = (self.style == Style::Braces).then_some(PLACEHOLDERS.name);
        let braces = in_call.or(self.styles.contains(&Style::Braces).then_some(KEYS.name));
        if let (Some(option), Some(_)) = (braces, &self.call.values) {
            let cause =
                "`placeholders = braces` does not go with `values`, which reads the braces too";
            let fix = "keep `values` for a closure that writes the text, or `placeholders` to format it yourself";
            errors.add(|| Diagnostic::new(Location::Option(option), cause, fix));
        }
        // Every pattern and language inherits a fault of the call's, which is still one error.
        let mut causes = BTreeSet::new();
        for Fields { language, .. } in languages {
            for &pattern in &served {
                let faults = self.display(pattern, language).validate().shown;
                for mut error in faults.into_iter().filter(|it| causes.insert(it.cause.clone())) {
                    if let Some(index) = pattern {
                        error.cause =
                            format!("for the pattern \"{}\", {}", name(index), error.cause);
                        error.location = keys.clone();
                    }
                    if self.fonts.contains_key(language) {
                        error.cause = format!("in {}, {}", printable(language), error.cause);
                    }
                    errors.add(|| error);
                }
            }
        }
        errors
    }
}
