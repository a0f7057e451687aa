//! Step 1: the widest values in the place of their placeholders.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::draft::Draft;
use crate::host::clean::nfc;
use crate::host::diagnostic::{Diagnostic, Diagnostics, Location};
use crate::host::files::check_length;
use crate::host::printable::printable;

/// One item of the option `values`.
pub struct NamedValue {
    pub(in crate::host) name: String,
    pub(in crate::host) widest: String,
}

impl NamedValue {
    /// It fails if the value cannot be measured as one piece of a line, or its name is taken.
    pub fn new(name: &str, widest: &str, earlier: &[Self]) -> Result<Self, Diagnostic> {
        let (cause, fix) = if earlier.iter().any(|value| value.name == name) {
            ("is given twice", "remove one")
        } else if widest.is_empty() || widest.contains(['\n', '\u{ad}']) {
            (
                "must be some text with no line feed or soft hyphen",
                "give its widest text, such as \"999\"",
            )
        } else {
            return Ok(Self { name: name.into(), widest: widest.into() });
        };
        Err(Diagnostic::new(Location::Input, format!("the value `{name}` {cause}"), fix))
    }
}

/// The text with its values in place, and `{` for `{{`. Errors point at bytes of the text.
pub(in crate::host) fn fill(
    text: &str,
    values: &[NamedValue],
    normalize: bool,
    errors: &mut Diagnostics,
) -> Draft {
    let (mut draft, mut start) = (Draft::default(), 0);
    while let Some(brace) = text[start..].find(['{', '}']).map(|index| start + index) {
        draft.push(&text[start..brace], start, None);
        let rest = &text[brace..];
        if rest.starts_with("{{") || rest.starts_with("}}") {
            draft.push(&rest[..1], brace, None);
            start = brace + 2;
            continue;
        }
        let inside = rest.strip_prefix('{').and_then(|rest| {
            let end = rest.find(['{', '}', '\n'])?;
            rest[end..].starts_with('}').then(|| &rest[..end])
        });
        start = brace + inside.map_or(1, |name| name.len() + 2);
        match values.iter().position(|value| Some(&*value.name) == inside) {
            Some(index) if normalize => draft.push(&nfc(&values[index].widest), brace, Some(index)),
            Some(index) => draft.push(&values[index].widest, brace, Some(index)),
            None => {
                errors.add(|| refuse(&text[brace..start], values, Location::Bytes(0, brace..start)))
            }
        }
        if let Err(error) = check_length((draft.text.len() + text[start..].len()) as u64) {
            let cause = format!("with its widest values, {}", error.cause);
            errors.add(|| {
                Diagnostic::new(
                    Location::Bytes(0, brace..start),
                    cause,
                    "shorten the text or the values",
                )
            });
            return draft;
        }
    }
    draft.push(&text[start..], start, None);
    draft
}

/// The error for a lone brace, or for braces around anything but the name of a value.
fn refuse(braces: &str, values: &[NamedValue], location: Location) -> Diagnostic {
    let shown = printable(braces);
    let (cause, fix) = if braces.len() == 1 {
        (
            format!("this `{shown}` belongs to no placeholder"),
            format!("write `{shown}{shown}` for a brace"),
        )
    } else if braces.contains(':') {
        let fix = "write just the name, and let the value's type format itself";
        (format!("`{shown}` has a format spec, which could change its width"), fix.into())
    } else {
        let known = Vec::from_iter(values.iter().map(|value| format!("`{{{}}}`, ", value.name)));
        let fix = format!("write {}or `{{{{` and `}}}}` for braces", known.concat());
        (format!("`{shown}` is not one of the `values`"), fix.replace("write or", "write"))
    };
    Diagnostic::new(location, cause, fix)
}

/// Which of the values a draft holds, in their own order.
pub(in crate::host) fn used(draft: &Draft) -> Vec<usize> {
    let mut used = Vec::from_iter(draft.parts().filter_map(|(_, value)| value));
    used.sort_unstable();
    used.dedup();
    used
}

/// The draft as a format string, whose arguments are the `used` values.
pub(in crate::host) fn format_string(draft: &Draft, used: &[usize]) -> String {
    let part = |(text, value): (&str, Option<usize>)| match value {
        Some(value) => format!("{{{}}}", used.partition_point(|&other| other < value)),
        None => text.replace('{', "{{").replace('}', "}}"),
    };
    draft.parts().map(part).collect()
}
