//! What a call of `messages!` asks of its languages.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::string::String;
use alloc::vec::Vec;

use super::catalogue::{Catalogue, text_of};
use super::fields::Fields;
use super::language_check::{Field, Findings, LanguageCheck};
use super::limits::Limits;
use super::names::{FieldNames, IsName};
use super::pattern::Patterns;
use super::placeholders::{Style, Uses};
use crate::host::diagnostic::{Diagnostic, Diagnostics, Location, MAX_SHOWN};
use crate::host::display::Prepared;

/// The options of a call.
pub struct TranslationCheck {
    /// The call's display, and those of `keys`.
    pub limits: Limits,
    /// The option `skip`.
    pub skip: Patterns,
    /// The option `fallback`.
    pub fallback: bool,
    /// The option `escapes`.
    pub escapes: Option<bool>,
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
        let all = [source]
            .into_iter()
            .chain(others)
            .map(|it| Fields::new(it, &names, &self.skip, self.escapes, self.fallback));
        let all = Vec::from_iter(all);
        let source = &all[0];
        let errors = match source.all.is_empty() && source.file.is_some() {
            true => Diagnostic::new(
                Location::Bytes(0, 0..0),
                "the source has no string, so the struct would have no field",
                "add its keys, or list a language that has them first; check `at` and `skip` too",
            )
            .into(),
            false => self.limits.validate(&all),
        };
        let compared = source.all.iter().filter(|it| self.limits.style_of(&it.0) != Style::Plain);
        let uses = compared.fold(Uses::default(), |uses, (_, entry)| {
            uses.and(text_of(entry).unwrap_or_default(), &entry.flags)
        });
        let refused = &mut BTreeMap::new();
        let mut check = |own, source, sound, errors| {
            let (limits, findings) = (&self.limits, Findings { errors, ..Findings::default() });
            LanguageCheck { own, source, sound, limits, uses, fallback: self.fallback, findings }
                .run(refused)
        };
        let none = BTreeSet::new();
        let mut first = check(source, None, &none, errors);
        let sound = BTreeSet::from_iter(first.fields.iter().map(|field| field.name.clone()));
        // After an error, the struct is still declared with all its fields.
        first.fields.extend(source.names().filter(|&name| !sound.contains(name)).map(|name| {
            Field {
                name: name.clone(),
                written: String::new(),
                prepared: Prepared::Text(String::new()),
                is_open: false,
            }
        }));
        let others =
            all[1..].iter().map(|own| check(own, Some(source), &sound, Diagnostics::default()));
        let mut found = Vec::from_iter([first].into_iter().chain(others));
        share_out(
            found.iter_mut().flat_map(|it| [&mut it.errors, &mut it.errors_in_source]).collect(),
        );
        found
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
