//! Each string of one language against its source, and then through the display's steps.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::catalogue::{Content, Entry, is_blank, text_of};
use super::fields::{Fields, skip_it};
use super::limits::Limits;
use super::placeholders::{Comparison, Fault, Uses};
use crate::host::diagnostic::{Diagnostic, Diagnostics, Location, Quotation};
use crate::host::display::Prepared;
use crate::host::features::Format;
use crate::host::printable::printable;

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

/// One of a call's languages.
pub struct Language {
    /// As the call gives it.
    pub tag: String,
    /// The name of its constant.
    pub constant: String,
    /// Its strings.
    pub fields: Vec<Field>,
}

/// A string that has passed its check.
pub struct Field {
    /// The name of its field.
    pub name: String,
    /// The string as the file has it.
    pub written: String,
    /// What the macro gives for it.
    pub prepared: Prepared,
    /// It has a placeholder that the program fills.
    pub(super) is_open: bool,
}

pub(super) struct LanguageCheck<'a> {
    pub own: &'a Fields,
    /// Unless `own` is the source. That has its own check, so its faults are not reported here again.
    pub source: Option<&'a Fields>,
    /// The fields that passed that check.
    pub sound: &'a BTreeSet<String>,
    pub limits: &'a Limits,
    pub uses: Uses,
    pub fallback: bool,
    pub findings: Findings,
}

impl<'a> LanguageCheck<'a> {
    /// `refused` has the file, the key and the cause of each entry that is refused, and the first language
    /// to say so. A repeated row of a spreadsheet is one mistake, however many languages it holds.
    pub(super) fn run(
        mut self,
        refused: &mut BTreeMap<(usize, &'a str, &'a str), &'a str>,
    ) -> Findings {
        let own = self.own;
        if let Some(error) = self.refuse_lost_strings() {
            return Findings { errors: error.into(), ..self.findings };
        }
        for (name, entry) in &own.all {
            match (&entry.content, self.source.and_then(|source| source.get(name))) {
                (_, Some(original)) if text_of(original).is_none() => {}
                (Content::Refused { cause, .. }, _)
                    if *refused
                        .entry((own.file_number, &entry.key, cause))
                        .or_insert(&own.language)
                        != own.language => {}
                (Content::Refused { cause, fix }, _) => self.refuse(entry, cause, fix),
                (_, original) => self.field(name, entry, original),
            }
        }
        for (name, original) in self.source.into_iter().flat_map(|source| &source.all) {
            if own.get(name).is_none() {
                self.missing(name, original);
            }
        }
        self.findings
    }

    /// The one error for a translation of which `fallback` would leave out the most.
    fn refuse_lost_strings(&self) -> Option<Diagnostic> {
        let source = &self.source.filter(|_| self.fallback && self.own.stale.is_most())?.all;
        let lacking = source.iter().find(|(name, _)| self.own.get(name).is_none());
        self.own.stale.refuse(&self.own.language, &lacking.or(source.first())?.1.key)
    }

    /// A field that the translation has a key for.
    fn field(&mut self, name: &str, entry: &Entry, original: Option<&Entry>) {
        let original = original.and_then(|original| Some((original, text_of(original)?)));
        // A string can be blank on purpose, but not in a spreadsheet, and gettext's `msgstr ""` is none.
        let may_be_blank = original.is_none_or(|(_, text)| is_blank(text))
            && match self.own.format {
                Format::Po => original.is_none() || text_of(entry) != Some(""),
                format => format == Format::Json,
            };
        // The French for the `,` between thousands is a space.
        let may_be_space = original.is_some_and(|(_, text)| !text.contains(char::is_alphanumeric));
        let is_translated =
            |text: &&str| may_be_blank || !is_blank(text) || (may_be_space && !text.is_empty());
        match (text_of(entry).filter(is_translated), original) {
            (Some(text), _) => {
                let comparison = self.comparison(name, [entry, original.map_or(entry, |it| it.0)]);
                if original.is_some_and(|(_, original)| comparison.unsupported(original).is_some())
                {
                    return;
                } else if let Some(fault) = comparison.unsupported(text) {
                    return self.refuse_placeholders(entry, text, fault);
                }
                let id = entry.flags.has("c-format").then_some(&*entry.flags.id);
                if let Some(fault) = comparison.difference(text, original.map(|it| it.1), id) {
                    self.refuse_placeholders(entry, text, fault);
                }
                if let Err(errors) = self.take(name, entry, text, &comparison) {
                    self.findings.errors.add_named(self.own.subject(&entry.key) + ": ", errors);
                }
            }
            (None, Some((original, text))) if self.fallback || is_blank(text) => {
                self.fall_back(name, original, text);
            }
            (None, _) => self.untranslated(name, entry, original.map(|(_, text)| text)),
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

    fn untranslated(&mut self, name: &str, entry: &Entry, original: Option<&str>) {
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
            None => format!("{task}, or {}", skip_it(name)),
        };
        self.refuse(entry, cause, &fix);
    }

    fn fall_back(&mut self, name: &str, original: &Entry, text: &str) {
        // A string that passed for the source may still fail in this language's font.
        let comparison = self.comparison(name, [original; 2]);
        if self.sound.contains(name)
            && let Err(errors) = self.take(name, original, text, &comparison)
        {
            let subject = self.own.subject(&original.key) + " falls back to the source: ";
            self.findings.errors_in_source.add_named(subject, errors);
        }
    }

    fn comparison(&self, name: &str, entries: [&Entry; 2]) -> Comparison {
        let (style, display) =
            (self.limits.style_of(name), self.limits.of(name, &self.own.language));
        Comparison::new(style, self.uses, &entries.map(|entry| &entry.flags), display)
    }

    fn refuse_placeholders(&mut self, entry: &Entry, text: &str, (cause, fixes): Fault) {
        let quotation =
            Quotation { origin: entry.place.start, text: text.into(), range: 0..text.len() };
        let location = Location::Quoted(quotation.into());
        let cause = format!("{} {cause}", self.own.subject(&entry.key));
        self.findings.errors.add(|| Diagnostic::with_fixes(location, cause, fixes));
    }

    /// Takes an entry's text through the display's steps, and keeps it if it passes.
    fn take(
        &mut self,
        name: &str,
        entry: &Entry,
        text: &str,
        Comparison { display, .. }: &Comparison,
    ) -> Result<(), Diagnostics> {
        let prepared = display.prepare_quoted(text, entry.place.start)?;
        let is_open = display.syntax.scan(text).iter().any(|token| token.is_filled());
        let (name, written) = (name.into(), text.into());
        self.findings.fields.push(Field { name, written, prepared, is_open });
        Ok(())
    }

    fn refuse(&mut self, entry: &Entry, cause: &str, fix: &str) {
        self.findings.errors.add(|| self.own.error(entry, cause, fix));
    }
}
