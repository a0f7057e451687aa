//! Step 1: the widest values in the place of their placeholders.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::draft::{Draft, Placeholder};
use super::settings::DisplayCheck;
use super::values::{NamedValue, Number, Spec};
use super::width::Width;
use crate::host::diagnostic::{Diagnostic, Diagnostics, Location};
use crate::host::files::check_length;
use crate::host::printable::printable;

impl DisplayCheck {
    /// The text with its values in place, and `{` for `{{`. Errors point at bytes of the text.
    pub(in crate::host) fn fill(&self, text: &str) -> Result<Draft, Diagnostics> {
        let (mut draft, mut errors, mut start) = (Draft::default(), Diagnostics::default(), 0);
        while let Some(values) = &self.values
            && let Some(brace) = text[start..].find(['{', '}']).map(|index| start + index)
        {
            draft.push(&text[start..brace], start, None);
            let (rest, doubled) = (&text[brace..], doubled_placeholder(&text[brace..], values));
            if doubled.is_none() && (rest.starts_with("{{") || rest.starts_with("}}")) {
                draft.push(&rest[..1], brace, None);
                start = brace + 2;
                continue;
            }
            let (inside, len) =
                doubled.or(inside_braces(rest).map(|it| (it, it.len() + 2))).unwrap_or(("", 1));
            start = brace + len;
            let location = Location::Bytes(0, brace..start);
            match placeholder(inside, &rest[..len], values) {
                Ok(found) => {
                    draft.push(&self.widest(&values[found.index], found), brace, Some(found))
                }
                Err((cause, fix)) => errors.add(|| Diagnostic::new(location.clone(), cause, fix)),
            }
            if let Err(error) = check_length((draft.text.len() + text[start..].len()) as u64) {
                let cause = format!("with its widest values, {}", error.cause);
                errors.add(|| Diagnostic::new(location, cause, "shorten the text or the values"));
                return Err(errors);
            }
        }
        draft.push(&text[start..], start, None);
        if errors.is_empty() { Ok(draft) } else { Err(errors) }
    }

    fn widest(&self, value: &NamedValue, placeholder: Placeholder) -> String {
        let pixels = |text: &String| {
            self.pixels.map(|_| {
                let mut alone = Draft::default();
                alone.push(text, 0, Some(placeholder));
                Width::default().and_all(&alone, 0..text.len(), self).pixels
            })
        };
        let widest = value.longest_texts(placeholder.spec).into_iter().max_by_key(pixels);
        self.normalized(&widest.unwrap_or_default()).into()
    }
}

/// The `n` of a text that starts with `{n}`.
fn inside_braces(text: &str) -> Option<&str> {
    let rest = text.strip_prefix('{')?;
    let end = rest.find(['{', '}', '\n'])?;
    rest[end..].starts_with('}').then(|| &rest[..end])
}

/// The `n` and the length of `{{n}}`, if `n` is a value. i18next also writes `{{ n }}`, `{{- n}}` and `{{n, number}}`.
fn doubled_placeholder<'t>(text: &'t str, values: &[NamedValue]) -> Option<(&'t str, usize)> {
    let written = inside_braces(text.strip_prefix('{')?)
        .filter(|it| text[it.len() + 3..].starts_with('}'))?;
    let inside = written.trim_start_matches([' ', '-']).trim_end();
    let name = inside.split([':', ',']).next()?.trim_end();
    values.iter().any(|value| value.name == name).then_some((inside, written.len() + 4))
}

/// What the `inside` of some `braces` names, or else the cause and the fix of an error.
fn placeholder(
    inside: &str,
    braces: &str,
    values: &[NamedValue],
) -> Result<Placeholder, (String, String)> {
    let (name, spec) = inside.split_at(inside.find([':', ',']).unwrap_or(inside.len()));
    let refuse = |cause: &str, fix: String| Err((format!("`{}` {cause}", printable(braces)), fix));
    let Some(index) = values.iter().position(|value| value.name == name) else {
        if braces.len() == 1 {
            let fix = format!("write `{braces}{braces}` for a brace");
            return Err((format!("this `{braces}` belongs to no placeholder"), fix));
        }
        let known = Vec::from_iter(values.iter().map(|value| format!("`{{{}}}`, ", value.name)));
        let or = if known.is_empty() { "" } else { "or " };
        let fix = format!("write {}{or}`{{{{` and `}}}}` for braces", known.concat());
        return refuse("is not one of the `values`", fix);
    };
    let number = values[index].number;
    let spec = match spec {
        "" => Some(Spec::default()),
        _ => spec.strip_prefix(':').filter(|_| number.is_some()).and_then(Spec::parse),
    };
    let is_float = number == Some(Number::Float);
    match spec {
        Some(spec) if spec.precision.is_some() == is_float => Ok(Placeholder { index, spec }),
        Some(spec) if is_float => {
            let spec = Spec { precision: Some(1), ..spec };
            let fix = format!(
                "if it is a number, give its decimals, as in `{{{name}{spec}}}`; if it is text, which that would cut short, give it the type `&str`"
            );
            refuse("is a float with no precision, so it would print as 21.300001", fix)
        }
        _ if number.is_some() => {
            let widths = format!("`{{{name}:3}}` or `{{{name}:02}}`");
            let fix = format!("give only a width, as in {widths}, and for a float a precision");
            refuse("has a format spec that cannot be measured", fix)
        }
        _ => {
            let other_fix = "give the value a type such as `u8` or `f32` in `values`";
            let fix = format!("write just `{{{name}}}`, or {other_fix}");
            refuse("has a format spec, and the type of its value is no number", fix)
        }
    }
}
