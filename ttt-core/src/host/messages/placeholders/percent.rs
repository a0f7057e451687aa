//! What starts with a `%`. The source is first given its kind, and a translation is then compared by
//! that. Each kind is a row of the table in `docs/translations.md`, in the same order.

use alloc::collections::BTreeSet;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::difference::{Placeholder, Placeholders, as_written, difference, refuse_strays};
use super::styles::{FormatFlags, Uses};
use super::{date, printf};
use crate::host::display::scanner::{Braces, Kind, Percent, Syntax, Token};

enum SourceKind {
    /// `Battery low`, where nothing says that the program formats it.
    PlainText,
    /// `Battery low`, beside strings that have conversions.
    NoConversion,
    /// `%s won in %d`, with its arguments.
    CFormat(Placeholders),
    /// `%B %e`
    Date,
    /// `%1 of %2`
    QtNumbers,
    /// `Invalid %q` or `%(name)s wins`
    OtherFormat,
    /// `Battery %d%`
    LooseFormat,
}

/// A string of the source, and how it and its translations are scanned.
pub(super) struct Source<'t> {
    text: &'t str,
    tokens: Vec<Token<'t>>,
    /// It has a `%` that starts no placeholder.
    has_lone_sign: bool,
    percent: Percent,
    flags: FormatFlags,
    uses: Uses,
}

impl<'t> Source<'t> {
    pub(super) fn new(text: &'t str, percent: Percent, flags: FormatFlags, uses: Uses) -> Self {
        let mut source =
            Self { text, tokens: Vec::new(), has_lone_sign: false, percent, flags, uses };
        source.tokens = source.scan(text);
        // Beside `%2`, the `%1d` of "%1d %2h" is a number too.
        if source.has(is_number) {
            source.percent = Percent::Qt;
            source.tokens = source.scan(text);
        }
        source.has_lone_sign = source.has(|token| token.kind == Kind::Stray);
        source
    }

    /// How a translation differs, as the rest of a sentence that starts with its key.
    pub(super) fn difference(&self, text: &str) -> Option<String> {
        match self.kind() {
            SourceKind::PlainText => None,
            SourceKind::NoConversion => self.no_conversion(text),
            SourceKind::CFormat(arguments) => c_format(text, &arguments),
            SourceKind::Date => date::difference(text),
            SourceKind::QtNumbers => self.qt_numbers(text),
            SourceKind::OtherFormat => self.other_format(text),
            SourceKind::LooseFormat => self.loose_format(text),
        }
    }

    fn kind(&self) -> SourceKind {
        if self.is_format()
            && !self.is_python()
            && let Ok(arguments) = printf::arguments(self.text)
        {
            SourceKind::CFormat(arguments)
        } else if self.percent != Percent::Strict && date::is_date(&self.tokens, self.is_python()) {
            SourceKind::Date
        } else if self.is_format() {
            SourceKind::OtherFormat
        } else if self.has(is_conversion) {
            SourceKind::LooseFormat
        } else if self.percent == Percent::Qt {
            SourceKind::QtNumbers
        } else if self.may_be_formatted() {
            SourceKind::NoConversion
        } else {
            SourceKind::PlainText
        }
    }

    /// Whether each `%` starts a conversion. To `placeholders = printf`, a string with none is a format too.
    fn is_format(&self) -> bool {
        let has_conversions = !self.tokens.is_empty() || self.percent == Percent::Strict;
        has_conversions && self.percent != Percent::Qt && !self.has_lone_sign
    }

    fn may_be_formatted(&self) -> bool {
        match self.percent {
            Percent::Text => false,
            Percent::Usual => self.uses.conversions || self.uses.numbers,
            Percent::Qt | Percent::Marked | Percent::Strict => true,
        }
    }

    fn no_conversion(&self, text: &str) -> Option<String> {
        self.apart_from_per_cent_signs(text, |it| {
            self.is_per_cent_sign(it)
                || is_per_cent_sign_in_a_word(it, text)
                || (is_number(it) && !self.uses.numbers)
        })
    }

    fn qt_numbers(&self, text: &str) -> Option<String> {
        self.apart_from_per_cent_signs(text, |it| {
            self.is_per_cent_sign(it) || is_per_cent_sign_in_a_word(it, text)
        })
    }

    fn other_format(&self, text: &str) -> Option<String> {
        let own = self.scan(text);
        as_written(self.placeholders(&own), self.placeholders(&self.tokens))
            .or_else(|| refuse_strays(&own, &self.tokens, &["%"]))
    }

    fn loose_format(&self, text: &str) -> Option<String> {
        let has_numbers = self.uses.numbers || self.percent == Percent::Qt;
        self.apart_from_per_cent_signs(text, |it| {
            self.is_per_cent_sign(it) || (is_number(it) && !has_numbers)
        })
    }

    /// Compares as written, but for the per cent signs. What the source has too is never one.
    fn apart_from_per_cent_signs(
        &self,
        text: &str,
        is_per_cent_sign: impl Fn(&Token<'_>) -> bool,
    ) -> Option<String> {
        let known = BTreeSet::from_iter(self.tokens.iter().map(|it| it.written));
        let mut own = self.scan(text);
        own.retain(|it| known.contains(it.written) || !is_per_cent_sign(it));
        as_written(self.placeholders(&own), self.placeholders(&self.tokens))
    }

    /// `100%ig` or the Turkish `%50`, or `% de` if the source has a lone `%` too.
    fn is_per_cent_sign(&self, token: &Token<'_>) -> bool {
        match token.kind {
            Kind::Number => token.written.trim_start_matches(['%', 'L']).len() > 1,
            _ => token.is_after_digit || (token.written.starts_with("% ") && self.has_lone_sign),
        }
    }

    /// The second conversion with no name or number is `%2$…`. Python has no such numbers.
    fn placeholders(&self, tokens: &[Token<'_>]) -> Vec<Placeholder> {
        let (mut all, mut unnamed) = (Vec::new(), 0);
        for token @ &Token { written, .. } in tokens.iter().filter(|it| it.is_filled()) {
            all.push(if is_number(token) || written.contains(['(', '$']) {
                Placeholder::named(written.into(), written, written.contains('$'))
            } else {
                unnamed += 1;
                let meaning = match self.is_python() {
                    true => format!("{written} {unnamed}"),
                    false => format!("%{unnamed}${}", &written[1..]),
                };
                Placeholder::unnamed(meaning, written, unnamed)
            });
        }
        all
    }

    fn scan<'a>(&self, text: &'a str) -> Vec<Token<'a>> {
        let mut tokens = Syntax { percent: self.percent, braces: Braces::Text }.scan(text);
        tokens.retain(|it| !is_number(it) || self.flags.qt != Some(false));
        tokens
    }

    pub(super) fn has_placeholders(&self) -> bool {
        self.has(|token| token.is_filled())
    }

    fn has(&self, is_wanted: fn(&Token<'_>) -> bool) -> bool {
        self.tokens.iter().any(is_wanted)
    }

    fn is_python(&self) -> bool {
        self.flags.python == Some(true)
    }
}

fn c_format(text: &str, arguments: &Placeholders) -> Option<String> {
    match printf::arguments(text) {
        Ok(own) => difference(&own, arguments),
        Err(reason) => Some(format!("is no valid format, though the source is one: {reason}")),
    }
}

/// The `%` of `{n}%ig`, `%1%ig` or `%-Wert`. It passes only where the source has no conversion.
fn is_per_cent_sign_in_a_word(token: &Token<'_>, text: &str) -> bool {
    let (before, rest) = text.split_at(token.place.start);
    let follows_a_placeholder = before.ends_with(|it: char| it == '}' || it.is_ascii_digit());
    let starts_a_compound =
        rest.strip_prefix("%-").is_some_and(|it| it.starts_with(char::is_alphabetic));
    is_conversion(token) && (follows_a_placeholder || starts_a_compound)
}

fn is_conversion(token: &Token<'_>) -> bool {
    token.is_filled() && !is_number(token)
}

fn is_number(token: &Token<'_>) -> bool {
    token.kind == Kind::Number
}
