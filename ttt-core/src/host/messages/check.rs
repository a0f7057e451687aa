//! What a call of `messages!` asks of its languages.

use alloc::collections::BTreeSet;
use alloc::string::String;
use alloc::vec::Vec;

use super::catalogue::{Catalogue, Content, Entry};
use super::fields::Fields;
use super::language_check::{Field, Findings, LanguageCheck};
use super::limits::Limits;
use super::names::{FieldNames, IsName};
use super::options::PLACEHOLDERS;
use super::pattern::Patterns;
use super::placeholders::Style;
use crate::host::diagnostic::{Diagnostic, Diagnostics, Location, MAX_SHOWN};
use crate::host::display::{Prepared, values};

/// The options of a call.
pub struct TranslationCheck {
    /// The call's display, and those of `keys`.
    pub limits: Limits,
    /// The option `skip`.
    pub skip: Patterns,
    /// The option `fallback`.
    pub fallback: bool,
    /// The option `placeholders`.
    pub style: Option<Style>,
    /// Whether the compiler takes a name for a field.
    pub is_name: IsName,
}

impl TranslationCheck {
    /// Checks the source, and then each other language against it. The errors in the options are among
    /// the source's.
    pub fn check_languages(&mut self, source: Catalogue, others: Vec<Catalogue>) -> Vec<Findings> {
        let names = FieldNames::new(&source, self.is_name);
        self.skip.with_crc = names.with_crc.clone();
        self.limits.patterns.with_crc = names.with_crc.clone();
        let all = [source].into_iter().chain(others).map(|it| Fields::new(it, &names, &self.skip));
        let all = Vec::from_iter(all);
        let (source, errors) = (&all[0], self.validate(&all));
        let Self { limits, fallback, style, .. } = &*self;
        let (fallback, style) = (*fallback, *style);
        let check = |own, source, sound, errors| {
            let findings = Findings { errors, ..Findings::default() };
            LanguageCheck { own, source, sound, limits, fallback, style, findings }.run()
        };
        let none = BTreeSet::new();
        let mut first = check(source, None, &none, errors);
        let sound = BTreeSet::from_iter(first.fields.iter().map(|field| field.name.clone()));
        if !first.errors.is_empty() {
            first.fields =
                source.distinct().map(|(name, entry)| self.stand_in(name, entry)).collect();
        }
        let others =
            all[1..].iter().map(|own| check(own, Some(source), &sound, Diagnostics::default()));
        let mut found = Vec::from_iter([first].into_iter().chain(others));
        share_out(
            found.iter_mut().flat_map(|it| [&mut it.errors, &mut it.errors_in_source]).collect(),
        );
        found
    }

    /// A field of the right type, so that a struct whose source has a fault is still declared.
    fn stand_in(&self, name: &str, entry: &Entry) -> Field {
        let written =
            if let Content::Text(text) = &entry.content { text.clone() } else { String::new() };
        let filled = self
            .limits
            .call
            .values
            .as_ref()
            .map(|all| values::fill(&written, all, false, &mut Diagnostics::default()));
        let prepared =
            match filled.map(|draft| values::used(&draft)).filter(|used| !used.is_empty()) {
                Some(values) => Prepared::Template { format: String::new(), values },
                None => Prepared::Text(String::new()),
            };
        Field { name: name.into(), written, prepared }
    }

    fn validate(&mut self, languages: &[Fields]) -> Diagnostics {
        let mut errors = self.limits.validate(languages);
        if self.limits.call.values.is_some() && self.style == Some(Style::Braces) {
            let cause =
                "`placeholders = braces` does not go with `values`, which reads the braces too";
            let fix = "keep `values` for a closure that writes the text, or `placeholders` to format it yourself";
            errors.add(|| Diagnostic::new(Location::Option(PLACEHOLDERS.name), cause, fix));
            self.limits
                .displays
                .iter_mut()
                .chain([&mut self.limits.call])
                .for_each(|display| display.values = None);
        }
        errors
    }
}

/// Shortens the longest lists until all fit what one call shows, so that no language hides the others.
fn share_out(mut lists: Vec<&mut Diagnostics>) {
    while lists.iter().map(|list| list.shown.len()).sum::<usize>() > MAX_SHOWN
        && let Some(longest) =
            lists.iter_mut().max_by_key(|list| list.shown.len()).filter(|it| it.shown.len() > 1)
    {
        longest.shown.pop();
        longest.hidden += 1;
    }
}
