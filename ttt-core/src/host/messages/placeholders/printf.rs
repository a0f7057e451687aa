//! The arguments of a C format string, as `msgfmt --check-format` tells them apart.

use alloc::collections::BTreeMap;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::Placeholders;
use crate::host::printable::printable;

/// A value that a conversion takes.
struct Argument<'t> {
    /// The `1` of `%1$s`.
    number: Option<usize>,
    /// Its C type, as a size and a conversion that stands for all of its kind.
    c_type: (&'t str, char),
    conversion: &'t str,
}

/// Each conversion of a text that need not be a format. `% p`, as in `100% power`, is taken for none.
pub(super) fn conversions(mut rest: &str) -> impl Iterator<Item = &str> {
    core::iter::from_fn(move || {
        loop {
            let start = &rest[rest.find('%')?..];
            let after = conversion(start, &mut Vec::new()).filter(|_| !start.starts_with("% "));
            rest = after.unwrap_or(&start[1..]);
            if after.is_some() {
                return Some(&start[..start.len() - rest.len()]);
            }
        }
    })
}

/// The first `%<PRIu32>` or `%Id` of a text. Only msgfmt and glibc know what those mean.
pub(super) fn needs_gettext(text: &str) -> Option<&str> {
    text.split("%%").flat_map(|part| part.match_indices('%').map(|(at, _)| &part[at..])).find_map(
        |start| {
            let rest = start[1..]
                .trim_start_matches(|it: char| it.is_ascii_digit() || "$*.+-#'".contains(it));
            let len = match rest.strip_prefix('I') {
                // The flag is for numbers alone, so `100%Ist` is plain text.
                Some(after) => {
                    let letter = after.trim_start_matches(|it: char| {
                        it.is_ascii_digit() || ".hljzt".contains(it)
                    });
                    letter
                        .starts_with(['d', 'i', 'u', 'f'])
                        .then(|| rest.len() - letter.len() + 1)?
                }
                None => rest.starts_with("<PRI").then(|| rest.find('>'))?? + 1,
            };
            Some(&start[..start.len() - rest.len() + len])
        },
    )
}

/// Each argument with its number and its type, or else why the text is no format.
pub(super) fn arguments(text: &str) -> Result<Placeholders, String> {
    let (mut all, mut rest) = (Vec::new(), text);
    while let Some(start) = rest.find('%').map(|index| &rest[index..]) {
        rest = conversion(start, &mut all).ok_or_else(|| {
            let shown = start.split_whitespace().next().unwrap_or(start);
            format!("`{}` is no conversion, and a per cent sign is `%%`", printable(shown))
        })?;
    }
    let mut by_number = BTreeMap::new();
    for (index, argument) in all.iter().enumerate() {
        let number = argument.number.unwrap_or(index + 1);
        if argument.number.is_some() != all[0].number.is_some() {
            return Err(
                "some of its conversions have a number, as `%1$s` does, and some have none".into(),
            );
        } else if by_number.entry(number).or_insert(argument).c_type != argument.c_type {
            return Err(format!("it gives argument {number} two types"));
        }
    }
    if let Some(number) = (1..=by_number.len()).find(|number| !by_number.contains_key(number)) {
        return Err(format!("it leaves out argument {number}"));
    }
    let described =
        by_number.into_iter().map(|(number, Argument { c_type: (size, kind), conversion, .. })| {
            (
                format!("{number:8}{size}{kind}"),
                format!("`{}` as argument {number}", printable(conversion)),
            )
        });
    Ok(described.collect())
}

/// Adds the arguments of the conversion that starts a text, and gives the rest.
fn conversion<'t>(text: &'t str, all: &mut Vec<Argument<'t>>) -> Option<&'t str> {
    let (mut rest, mut found) = (&text[1..], Vec::new());
    let number = take_number(&mut rest)?;
    rest = rest.trim_start_matches(|flag| " +-#0'".contains(flag));
    // The width, and then the precision.
    for start in ["", "."] {
        let Some(after) = rest.strip_prefix(start) else { break };
        rest = after
            .strip_prefix('*')
            .unwrap_or(after.trim_start_matches(|digit: char| digit.is_ascii_digit()));
        if after.starts_with('*') {
            found.push((take_number(&mut rest)?, ("", 'd')));
        }
    }
    let (size, rest) = rest.split_at(rest.find(|letter| !"hlLqjzZt".contains(letter))?);
    let (letter, rest) = rest.split_at_checked(1)?;
    let size = match size {
        "L" | "q" => "ll",
        "Z" => "z",
        _ => size,
    };
    let is_long = matches!(size, "l" | "ll");
    let c_type = match letter.as_bytes()[0] {
        b'%' | b'm' => None,
        b'd' | b'i' => Some((size, 'd')),
        b'o' | b'u' | b'x' | b'X' => Some((size, 'u')),
        b'a' | b'e' | b'f' | b'g' | b'A' | b'E' | b'F' | b'G' => {
            Some((if size == "ll" { size } else { "" }, 'f'))
        }
        wide @ (b'c' | b's') if is_long => Some(("", wide.to_ascii_uppercase().into())),
        plain @ (b'c' | b's' | b'C' | b'S' | b'p') => Some(("", plain.into())),
        b'n' => Some((size, 'n')),
        _ => return None,
    };
    found.extend(c_type.map(|c_type| (number, c_type)));
    let conversion = &text[..text.len() - rest.len()];
    all.extend(found.into_iter().map(|(number, c_type)| Argument { number, c_type, conversion }));
    Some(rest)
}

/// Takes any `1$`. It fails on `0$`, since arguments count from 1.
fn take_number(rest: &mut &str) -> Option<Option<usize>> {
    let (digits, after) = rest.split_at(rest.bytes().take_while(u8::is_ascii_digit).count());
    let Some(after) = after.strip_prefix('$').filter(|_| !digits.is_empty()) else {
        return Some(None);
    };
    *rest = after;
    digits.parse().ok().filter(|&number| number > 0).map(Some)
}
