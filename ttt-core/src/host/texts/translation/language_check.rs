//! Each string of one language against its source, and then through the display's steps.

use alloc::collections::BTreeSet;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::catalogue::{Content, Entry};
use super::fields::{Fields, not_in_source};
use super::limits::Limits;
use super::placeholders::{self, Style};
use crate::host::diagnostic::{Diagnostic, Diagnostics, Location, Quotation};
use crate::host::printable::printable;
use crate::host::texts::{Format, Prepared};

/// What the check of one language gives.
#[derive(Default)]
pub struct Findings {
    /// Each field that passes.
    pub fields: Vec<Field>,
    /// The errors that point at the options or into the translation.
    pub errors: Diagnostics,
    /// Those that point into the source.
    pub errors_in_source: Diagnostics,
}

/// A string that has passed its check.
pub struct Field {
    /// The name of its field.
    pub name: String,
    /// The string as the file has it.
    pub written: String,
    /// What the macro gives for it.
    pub prepared: Prepared,
}

pub(super) struct LanguageCheck<'a> {
    pub own: &'a Fields,
    pub source: Option<&'a Fields>,
    /// The source is checked as a language of its own, so its faults are not reported here again.
    pub is_source_checked: bool,
    pub limits: &'a Limits,
    pub fallback: bool,
    pub style: Option<Style>,
    pub findings: Findings,
}

impl LanguageCheck<'_> {
    pub(super) fn run(mut self) -> Findings {
        let (own, mut refused) = (self.own, BTreeSet::new());
        for (name, entry) in &own.all {
            match (&entry.content, self.source.and_then(|source| source.get(name))) {
                (_, Some(original)) if self.is_source_checked && text_of(original).is_none() => {}
                (Content::Refused { cause, fix }, _) => {
                    refused.insert(name);
                    self.refuse(entry, cause, fix);
                }
                // The source's own error follows.
                (_, Some(Entry { content: Content::Refused { .. }, .. })) => {}
                (_, original) => self.field(name, entry, original),
            }
        }
        let Some(source) = self.source else { return self.findings };
        // If both are in one file, a key that is refused in the one is refused in the other too.
        for (name, original) in source.all.iter().filter(|(name, _)| !refused.contains(name)) {
            if let (Content::Refused { cause, fix }, false) =
                (&original.content, self.is_source_checked)
            {
                self.findings.errors_in_source.add(|| source.error(original, cause, fix));
            } else if own.get(name).is_none() {
                self.missing(name, original);
            }
        }
        self.findings
    }

    /// A field that the translation has a key for.
    fn field(&mut self, name: &str, entry: &Entry, original: Option<&Entry>) {
        let original = original.and_then(|original| Some((original, text_of(original)?)));
        // Only in JSON can a string be blank on purpose.
        let may_be_blank =
            self.own.format == Format::Json && original.is_none_or(|(_, text)| is_blank(text));
        match (text_of(entry).filter(|text| may_be_blank || !is_blank(text)), original) {
            (Some(_), None) if self.source.is_some() => self.not_in_source(name, entry),
            (Some(text), _) => {
                if let Some((original, original_text)) = original {
                    self.compare_placeholders((entry, text), (original, original_text));
                }
                match self.limits.of(name).prepare_quoted(text, entry.place.start) {
                    Ok(prepared) => self.pass(name, text, prepared),
                    Err(errors) => {
                        self.findings.errors.add_named(self.own.subject(&entry.key) + ": ", errors)
                    }
                }
            }
            (None, Some((original, text)))
                if self.fallback || may_be_blank || self.is_source_checked && is_blank(text) =>
            {
                self.fall_back(name, original, text);
            }
            // A `null` may stand for a whole object, whose keys are each reported as missing.
            (None, None) if self.source.is_some() && matches!(entry.content, Content::Missing) => {}
            // `fallback` without a source has its error.
            (None, _) if self.fallback && self.source.is_none() => {}
            (None, _) => self.untranslated(entry, original.map(|(_, text)| text)),
        }
    }

    fn not_in_source(&mut self, name: &str, entry: &Entry) {
        let in_source = |name: &str| self.source.is_some_and(|source| source.get(name).is_some());
        let (cause, fix) = not_in_source(name, in_source);
        self.refuse(entry, cause, &fix);
    }

    /// A field that only the source has a key for.
    fn missing(&mut self, name: &str, original: &Entry) {
        let Some(text) = text_of(original) else { return };
        if self.fallback || is_blank(text) {
            return self.fall_back(name, original, text);
        }
        let file = self.own.file.as_deref().unwrap_or("the translation");
        let fix =
            format!("add it to {file}, or give `fallback = true` to show the source's string");
        self.findings
            .errors_in_source
            .add(|| self.own.error(original, "is missing, and the source has it", fix));
    }

    fn untranslated(&mut self, entry: &Entry, original: Option<&str>) {
        let (cause, task) = match entry.content {
            Content::Fuzzy => ("is marked as fuzzy", "check it and remove the mark"),
            Content::Missing => ("is missing", "translate it"),
            _ => ("is blank", "translate it"),
        };
        let fix = match original.filter(|text| !is_blank(text)) {
            Some(text) => format!(
                "{task}, or give `fallback = true` to show the source's \"{}\"",
                printable(text)
            ),
            None => format!("{task}, or leave it out with `skip`"),
        };
        self.refuse(entry, cause, &fix);
    }

    fn fall_back(&mut self, name: &str, original: &Entry, text: &str) {
        match self.limits.of(name).prepare_quoted(text, original.place.start) {
            Ok(prepared) => self.pass(name, text, prepared),
            Err(_) if self.is_source_checked => {}
            Err(errors) => {
                let subject = self.own.subject(&original.key) + " falls back to the source: ";
                self.findings.errors_in_source.add_named(subject, errors);
            }
        }
    }

    fn compare_placeholders(
        &mut self,
        (entry, text): (&Entry, &str),
        (original, original_text): (&Entry, &str),
    ) {
        let (display, Some(source)) = (&self.limits.call, self.source) else { return };
        let difference = match self.style {
            Some(Style::Printf) if original.is_no_format => None,
            Some(style) => style.difference(text, original_text),
            None => {
                // A wrong placeholder in the translation is reported when its text is prepared.
                let Ok(own) = placeholders::values(display, text, 0) else { return };
                match placeholders::values(display, original_text, original.place.start) {
                    Ok(expected) => placeholders::difference(&own, &expected),
                    Err(_) if self.is_source_checked => None,
                    Err(errors) => {
                        let subject = source.subject(&original.key) + " of the source: ";
                        return self.findings.errors_in_source.add_named(subject, errors);
                    }
                }
            }
        };
        let Some(cause) = difference else { return };
        let fix = format!("use just the placeholders of \"{}\"", printable(original_text));
        let quotation =
            Quotation { origin: entry.place.start, text: text.into(), range: 0..text.len() };
        let location = Location::Quoted(quotation.into());
        self.findings.errors.add(|| Diagnostic { location, ..self.own.error(entry, cause, fix) });
    }

    fn pass(&mut self, name: &str, written: &str, prepared: Prepared) {
        self.findings.fields.push(Field { name: name.into(), written: written.into(), prepared });
    }

    fn refuse(&mut self, entry: &Entry, cause: &str, fix: &str) {
        self.findings.errors.add(|| self.own.error(entry, cause, fix));
    }
}

fn text_of(entry: &Entry) -> Option<&str> {
    if let Content::Text(text) = &entry.content { Some(text) } else { None }
}

fn is_blank(text: &str) -> bool {
    text.trim().is_empty()
}
