//! Whether a translation has the placeholders of its source. `docs/translations.md` has the rules.

mod difference;
mod printf;
#[cfg(test)]
mod tests;

use alloc::collections::BTreeSet;
use alloc::format;
use alloc::string::String;

use difference::{Placeholders, as_written, difference};

use super::catalogue::Flags;
use crate::host::clean::nfc;
use crate::host::display::DisplayCheck;
use crate::host::display::scanner::{Braces, Kind, Percent, Syntax, Token};
use crate::host::printable::printable;

/// The option `placeholders`, for strings that the program formats itself.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Style {
    /// With no option: each of the next two that the source's catalogue uses.
    #[default]
    Inferred,
    /// `%d` or `%1$s`, as in C.
    Printf,
    /// `{}`, `{0}`, `{name}` or `{{name}}`.
    Braces,
    /// `none`
    Plain,
}

/// The kinds of placeholder that a source has.
#[derive(Clone, Copy, Default)]
pub(super) struct Uses {
    conversions: bool,
    numbers: bool,
    braces: bool,
}

impl Uses {
    /// Adds those of a string of the source.
    pub(super) fn and(mut self, text: &str, flags: &Flags) -> Self {
        let braces = if flags.has("no-python-brace-format") { Braces::Text } else { Braces::Named };
        for Token { kind, .. } in (Syntax { percent: percent(&[flags]), braces }).scan(&nfc(text)) {
            self.conversions |= matches!(kind, Kind::Conversion { .. });
            self.numbers |= kind == Kind::Number;
            self.braces |= matches!(kind, Kind::Braces { .. });
        }
        self
    }
}

/// What gettext's flags say of a `%`.
fn percent(flags: &[&Flags]) -> Percent {
    let has = |flag| flags.iter().any(|it| it.has(flag));
    match has("no-c-format") {
        _ if has("qt-format") => Percent::Qt,
        _ if has("python-format") => Percent::Marked,
        true => Percent::Text,
        false if has("c-format") => Percent::Marked,
        false => Percent::Usual,
    }
}

/// The rest of a sentence that starts with a key, and the fix.
type Fault = (String, String);

const WAY_OUT: &str =
    "\nhelp: if it is right as it is, give its field `placeholders = none` in `keys`";

/// How one string is compared with its source.
pub(super) struct Comparison {
    /// Its `syntax` is that of this string.
    pub display: DisplayCheck,
    style: Style,
    uses: Uses,
    is_python: bool,
}

impl Comparison {
    /// `flags` are those of the string and of its source.
    pub(super) fn new(style: Style, uses: Uses, flags: &[&Flags], display: DisplayCheck) -> Self {
        let has = |flag| flags.iter().any(|it| it.has(flag));
        let braces = match style {
            _ if has("no-python-brace-format") || display.values.is_some() => Braces::Text,
            Style::Inferred if !uses.braces && !has("python-brace-format") => Braces::Text,
            Style::Inferred | Style::Braces => Braces::Any,
            Style::Printf | Style::Plain => Braces::Named,
        };
        let percent = match percent(flags) {
            Percent::Usual | Percent::Marked if style == Style::Printf => Percent::Strict,
            percent => percent,
        };
        let display = DisplayCheck { syntax: Syntax { percent, braces }, ..display };
        Self { display, style, uses, is_python: has("python-format") }
    }

    /// A placeholder that no program could fill from the string as it stands.
    pub(super) fn unsupported(&self, text: &str) -> Option<Fault> {
        if self.style == Style::Plain {
            return None;
        } else if let Some(kind) = icu_choice(text) {
            let fix = format!("make a key for each form{WAY_OUT}");
            return Some((format!("has an ICU `{kind}`, which is not read"), fix));
        }
        let needs_gettext = |it: &Token<'_>| matches!(it.kind, Kind::Conversion { size, .. } if size.starts_with(['<', 'I']));
        let found =
            printable(self.display.syntax.scan(text).into_iter().find(needs_gettext)?.written);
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
        let syntax = Syntax { braces: Braces::Text, ..self.display.syntax };
        let format = id.filter(|id| syntax.scan(id).iter().any(Token::is_filled)).or(source).or(id);
        if let Some(format) =
            format.filter(|_| matches!(self.style, Style::Inferred | Style::Printf))
            && let Some(cause) = self.conversions(syntax, text, format)
        {
            return Some((cause, fix(format) + WAY_OUT));
        }
        let (source, syntax) = (source?, Syntax { percent: Percent::Text, ..self.display.syntax });
        // Values are the parameters of the field, so they are compared in every style.
        if self.display.values.is_some() {
            return Some((difference(&self.values(text)?, &self.values(source)?)?, fix(source)));
        }
        if syntax.braces != Braces::Any {
            return None;
        }
        let cause = as_written(&syntax.scan(&nfc(text)), &syntax.scan(&nfc(source)), &["{", "}"]);
        Some((cause?, fix(source) + WAY_OUT))
    }

    /// How what starts with a `%` differs.
    fn conversions(&self, mut syntax: Syntax, text: &str, source: &str) -> Option<String> {
        let Uses { conversions, numbers, .. } = self.uses;
        let mut expected = syntax.scan(source);
        if expected.iter().any(|it| it.kind == Kind::Number) {
            syntax.percent = Percent::Qt;
            expected = syntax.scan(source);
        }
        let is_clean =
            syntax.percent != Percent::Qt && expected.iter().all(|it| it.kind != Kind::Stray);
        let is_format = is_clean && (!expected.is_empty() || syntax.percent == Percent::Strict);
        if is_format
            && !self.is_python
            && let Ok(expected) = printf::arguments(source)
        {
            return match printf::arguments(text) {
                Ok(own) => difference(&own, &expected),
                Err(reason) => {
                    Some(format!("is no valid format, though the source is one: {reason}"))
                }
            };
        }
        let is_date = !self.is_python && expected.iter().any(is_of_a_date);
        if is_date || (syntax.percent == Percent::Usual && !conversions && !numbers) {
            return None;
        }
        // The `%` of `100%ig` or `%50` is a per cent sign, unless the source has that placeholder.
        let known = BTreeSet::from_iter(expected.iter().map(|it| it.written));
        let has_numbers = numbers || syntax.percent == Percent::Qt;
        let is_per_cent = |it: &Token<'_>| match it.kind {
            Kind::Number => !has_numbers || it.written.trim_start_matches(['%', 'L']).len() > 1,
            _ => it.is_after_digit || it.written.starts_with("% ") && !is_clean,
        };
        let mut own = syntax.scan(text);
        own.retain(|it| is_format || !is_per_cent(it) || known.contains(it.written));
        as_written(&own, &expected, if is_format { &["%"] } else { &[] })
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

/// Whether only `strftime` has this conversion. A date's format differs by language.
fn is_of_a_date(token: &Token<'_>) -> bool {
    matches!(token.kind, Kind::Conversion { letter, .. } if "bBDHIjklMPrRTUVwWyYZ".contains(letter))
        && !token.written.contains(['(', '$'])
}

/// The `plural` of ICU's `{n, plural, …}`, or the same for a `select`.
fn icu_choice(text: &str) -> Option<&str> {
    text.split('{').skip(1).find_map(|after| {
        let (name, rest) = after.split_once(',')?;
        let kind = rest.split_once(',')?.0.trim();
        (!name.contains('}') && matches!(kind, "plural" | "select" | "selectordinal"))
            .then_some(kind)
    })
}
