//! Which styles of placeholder a string has, by the call's option, its catalogue and its gettext flags.

use crate::host::clean::nfc;
use crate::host::display::scanner::{Braces, Kind, Percent, Syntax, Token};
use crate::host::messages::catalogue::Flags;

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

/// The kinds of placeholder that some string of the source has.
#[derive(Clone, Copy, Default)]
pub(in crate::host::messages) struct Uses {
    pub(super) conversions: bool,
    pub(super) numbers: bool,
    braces: bool,
}

impl Uses {
    /// Adds those of a string of the source.
    pub(in crate::host::messages) fn and(mut self, text: &str, flags: &Flags) -> Self {
        let flags = FormatFlags::of(&[flags]);
        let braces = if flags.braces == Some(false) { Braces::Text } else { Braces::Named };
        for Token { kind, .. } in (Syntax { percent: flags.percent(), braces }).scan(&nfc(text)) {
            self.conversions |= matches!(kind, Kind::Conversion { .. });
            self.numbers |= kind == Kind::Number && flags.qt != Some(false);
            self.braces |= matches!(kind, Kind::Braces { .. });
        }
        self
    }
}

/// What gettext's flags say of each style: that it is on, as `c-format` does, that it is off, as
/// `no-c-format` does, or nothing.
#[derive(Clone, Copy)]
pub(super) struct FormatFlags {
    c: Option<bool>,
    pub python: Option<bool>,
    pub qt: Option<bool>,
    braces: Option<bool>,
}

impl FormatFlags {
    /// From the flags of a string and of its source. If they disagree, the style is off.
    pub(super) fn of(flags: &[&Flags]) -> Self {
        let has = |flag: &str| flags.iter().any(|it| it.has(flag));
        let state = |off: &str| {
            if has(off) { Some(false) } else { has(&off["no-".len()..]).then_some(true) }
        };
        let [c, python, qt, braces] =
            ["no-c-format", "no-python-format", "no-qt-format", "no-python-brace-format"]
                .map(state);
        Self { c, python, qt, braces }
    }

    /// How to scan a string with these flags.
    pub(super) fn syntax(self, style: Style, uses: Uses, has_values: bool) -> Syntax {
        let braces = match style {
            _ if self.braces == Some(false) || has_values => Braces::Text,
            Style::Inferred if !uses.braces && self.braces.is_none() => Braces::Text,
            Style::Inferred | Style::Braces => Braces::Any,
            Style::Printf | Style::Plain => Braces::Named,
        };
        let percent = match self.percent() {
            Percent::Usual | Percent::Marked if style == Style::Printf => Percent::Strict,
            percent => percent,
        };
        Syntax { percent, braces }
    }

    fn percent(self) -> Percent {
        match (self.qt, self.c, self.python) {
            (Some(true), _, _) => Percent::Qt,
            (_, Some(true), _) | (_, _, Some(true)) => Percent::Marked,
            (_, Some(false), _) | (_, _, Some(false)) => Percent::Text,
            (_, None, None) => Percent::Usual,
        }
    }
}
