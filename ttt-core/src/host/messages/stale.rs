//! The strings of a translation whose keys the source lacks. A few are stale, but if most are, the
//! two files do not belong together, and `fallback` would leave the language in the source's words.

use alloc::format;
use alloc::string::String;
use core::ops::Range;

use super::catalogue::{Entry, is_blank, text_of};
use crate::host::diagnostic::{Diagnostic, Location};
use crate::host::printable::printable;

/// What to check, if most of a file's keys are not in the source.
const LIKELY_CAUSES: [&str; 3] = [
    "check that this is the file for these texts, and not another one",
    "if one key wraps all the strings, remove it, or pick it with `at` if every file has it",
    "if the source is stale, bring it up to date; if the translation is, remove its old keys",
];

/// A count of a file's translated strings, apart from those in `skip`.
#[derive(Default)]
pub(super) struct Stale {
    translated: usize,
    unknown: usize,
    /// The key and the place of the first that the source lacks.
    first: Option<(String, Range<usize>)>,
}

impl Stale {
    pub(super) fn count(&mut self, entry: &Entry, is_unknown: bool) {
        if text_of(entry).is_none_or(is_blank) {
            return;
        }
        self.translated += 1;
        if is_unknown {
            self.unknown += 1;
            self.first.get_or_insert_with(|| (entry.key.clone(), entry.place.clone()));
        }
    }

    pub(super) fn is_most(&self) -> bool {
        2 * self.unknown > self.translated
    }

    /// The error under `fallback`, for a count that [`is_most`](Self::is_most). `source_key` is an example.
    pub(super) fn refuse(&self, language: &str, source_key: &str) -> Option<Diagnostic> {
        let (key, place) = self.first.clone()?;
        let Self { translated, unknown, .. } = self;
        let [language, key, source_key] = [language, &key, source_key].map(printable);
        let cause = format!(
            "in {language}, `fallback` would leave out {unknown} of {translated} translated strings, whose keys are not in the source: the file has keys such as `{key}`, and the source such as `{source_key}`"
        );
        Some(Diagnostic::with_fixes(
            Location::Bytes(0, place),
            cause,
            LIKELY_CAUSES.map(String::from).into(),
        ))
    }
}
