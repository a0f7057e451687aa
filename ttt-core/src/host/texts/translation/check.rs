//! What a call of `messages!` asks of its languages, in either form.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::catalogue::{Catalogue, Content, Entry};
use super::fields::{Fields, Naming};
use super::language_check::{Field, Findings, LanguageCheck};
use super::limits::Limits;
use super::names::{DeclaredNames, IsName};
use super::options::{FALLBACK, PLACEHOLDERS};
use super::pattern::Patterns;
use super::placeholders::Style;
use crate::host::diagnostic::{Diagnostic, Diagnostics, Location, MAX_SHOWN};
use crate::host::texts::{Prepared, values};

/// The options of a call. The displays are not yet validated.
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
    /// Checks one language for the user's own struct, in every field that either catalogue has.
    pub fn one(&mut self, translation: Catalogue, source: Option<Catalogue>) -> Findings {
        let naming = &Naming { declared: None, skip: &self.skip, is_name: self.is_name };
        let (own, source) =
            (Fields::new(translation, naming), source.map(|it| Fields::new(it, naming)));
        let mut errors = self.validate(&[Some(&own), source.as_ref()]);
        for (name, is_given, what) in [
            (FALLBACK.name, self.fallback, "take strings from"),
            (PLACEHOLDERS.name, self.style.is_some(), "compare with"),
        ] {
            if is_given && source.is_none() {
                let cause = format!("`{name}` needs a source to {what}");
                errors.add(|| {
                    Diagnostic::new(
                        Location::Option(name),
                        cause,
                        "add `source` or `source_language`",
                    )
                });
            }
        }
        self.language(&own, source.as_ref(), errors).run()
    }

    /// Checks the source of a declared struct, and then each other language. The errors in the options
    /// are among the source's.
    pub fn all(&mut self, source: Catalogue, others: Vec<Catalogue>) -> Vec<Findings> {
        let names = DeclaredNames::new(&source, self.is_name);
        self.skip.with_crc = names.with_crc.clone();
        self.limits.patterns.with_crc = names.with_crc.clone();
        let naming = &Naming { declared: Some(&names), skip: &self.skip, is_name: self.is_name };
        let others = Vec::from_iter(others.into_iter().map(|it| Fields::new(it, naming)));
        let source = Fields::new(source, naming);
        let errors = self.validate(&[Some(&source)]);
        let mut first =
            LanguageCheck { fallback: false, ..self.language(&source, None, errors) }.run();
        if !first.errors.is_empty() {
            first.fields =
                source.distinct().map(|(name, entry)| self.stand_in(name, entry)).collect();
        }
        let mut all = Vec::from([first]);
        for own in &others {
            let check = self.language(own, Some(&source), Diagnostics::default());
            all.push(LanguageCheck { is_source_checked: true, ..check }.run());
        }
        share_out(
            all.iter_mut().flat_map(|it| [&mut it.errors, &mut it.errors_in_source]).collect(),
        );
        all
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

    fn validate(&mut self, catalogues: &[Option<&Fields>]) -> Diagnostics {
        let fields = catalogues.iter().flatten().flat_map(|fields| &fields.all);
        let mut errors = self.limits.validate(fields.map(|(name, _)| &**name));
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

    fn language<'a>(
        &'a self,
        own: &'a Fields,
        source: Option<&'a Fields>,
        errors: Diagnostics,
    ) -> LanguageCheck<'a> {
        let (Self { limits, fallback, style, .. }, findings) =
            (self, Findings { errors, ..Findings::default() });
        LanguageCheck {
            own,
            source,
            is_source_checked: false,
            limits,
            fallback: *fallback,
            style: *style,
            findings,
        }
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
