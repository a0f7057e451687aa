//! Each string of a translation against its source, and then through the display's steps.

use alloc::collections::BTreeSet;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::catalogue::{Catalogue, Content, Entry, Format};
use super::fields::{Fields, skip_it};
use super::limits::Limits;
use super::pattern::Patterns;
use crate::host::diagnostic::{Diagnostic, Diagnostics, Location};
use crate::host::printable::printable;
use crate::host::texts::options::FALLBACK;
use crate::host::texts::pipeline::Prepared;

/// What a call asks of a translation. The displays are not yet validated.
pub struct TranslationCheck {
    /// The call's display, and those of `keys`.
    pub limits: Limits,
    /// The option `skip`.
    pub skip: Patterns,
    /// The option `fallback`.
    pub fallback: bool,
    /// Whether the compiler takes a name for a field.
    pub is_field_name: fn(&str) -> bool,
}

/// What a check gives.
#[derive(Default)]
pub struct Findings {
    /// Each field that passes, with its name.
    pub fields: Vec<(String, Prepared)>,
    /// The errors that point at the options or into the translation.
    pub errors: Diagnostics,
    /// Those that point into the source.
    pub errors_in_source: Diagnostics,
}

impl TranslationCheck {
    /// Checks every field that either catalogue has.
    pub fn run(&mut self, translation: Catalogue, source: Option<Catalogue>) -> Findings {
        let fields = |catalogue| Fields::new(catalogue, &self.skip, self.is_field_name);
        let (own, source) = (fields(translation), source.map(fields));
        let of_source = source.iter().flat_map(|source| &source.all);
        let limits = &mut self.limits;
        let mut errors = limits.validate(own.all.iter().chain(of_source).map(|(name, _)| &**name));
        if self.fallback && source.is_none() {
            let cause = "`fallback` needs a source to take strings from";
            let fix = "add `source` or `source_language`";
            errors.add(|| Diagnostic::new(Location::Option(FALLBACK.name), cause, fix));
        }
        let findings = Findings { errors, ..Findings::default() };
        Run { own: &own, source: source.as_ref(), limits, fallback: self.fallback, findings }.all()
    }
}

struct Run<'a> {
    own: &'a Fields,
    source: Option<&'a Fields>,
    limits: &'a Limits,
    fallback: bool,
    findings: Findings,
}

impl Run<'_> {
    fn all(mut self) -> Findings {
        let (own, mut refused) = (self.own, BTreeSet::new());
        for (name, entry) in &own.all {
            match (&entry.content, self.source.and_then(|source| source.get(name))) {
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
            if let Content::Refused { cause, fix } = &original.content {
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
                    Ok(prepared) => self.findings.fields.push((name.into(), prepared)),
                    Err(errors) => {
                        self.findings.errors.add_named(self.own.subject(&entry.key) + ": ", errors)
                    }
                }
            }
            (None, Some((original, text))) if self.fallback || may_be_blank => {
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
        const PLURALS: [&str; 6] = ["_zero", "_one", "_two", "_few", "_many", "_other"];
        let in_source = |name: &str| self.source.is_some_and(|source| source.get(name).is_some());
        let stem = PLURALS.iter().find_map(|form| name.strip_suffix(form));
        if stem.is_some_and(|stem| {
            in_source(stem) || PLURALS.iter().any(|form| in_source(&format!("{stem}{form}")))
        }) {
            let cause = "is a plural form that the source lacks, and plural forms are not read";
            let fix = format!("add it to the source as a string of its own, or {}", skip_it(name));
            self.refuse(entry, cause, &fix);
        } else {
            self.refuse(entry, "is not in the source", "remove it, or spell it as the source does");
        }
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
            Ok(prepared) => self.findings.fields.push((name.into(), prepared)),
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
        let display = &self.limits.call;
        // A wrong placeholder in the translation is reported when its text is prepared.
        let (Some(source), Ok(own)) = (self.source, display.placeholders(text, 0)) else { return };
        let expected = match display.placeholders(original_text, original.place.start) {
            Ok(expected) => expected,
            Err(errors) => {
                let subject = source.subject(&original.key) + " of the source: ";
                return self.findings.errors_in_source.add_named(subject, errors);
            }
        };
        let only_in = |one: &[&str], other: &[&str]| {
            let names = one.iter().filter(|name| !other.contains(name));
            Vec::from_iter(names.map(|name| format!("`{{{name}}}`"))).join(" and ")
        };
        let cause = match (&*only_in(&expected, &own), &*only_in(&own, &expected)) {
            ("", "") => return,
            (lost, "") => format!("lacks {lost}, which the source has"),
            ("", added) => format!("has {added}, which the source lacks"),
            (lost, added) => format!("has {added} where the source has {lost}"),
        };
        let fix = format!("use just the placeholders of \"{}\"", printable(original_text));
        let location = Location::quoting(text, entry.place.start);
        self.findings.errors.add(|| Diagnostic { location, ..self.own.error(entry, cause, fix) });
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
