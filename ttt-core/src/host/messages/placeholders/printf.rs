//! The arguments of a C format string, as `msgfmt --check-format` tells them apart.

use alloc::collections::BTreeMap;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::difference::Placeholders;
use crate::host::display::scanner::{Braces, Kind, Percent, Syntax, Token};
use crate::host::printable::printable;

/// A size, and a conversion that stands for all of its kind.
type CType<'t> = (&'t str, char);

/// Each argument with its number and its type, or else why the text is no format.
pub(super) fn arguments(text: &str) -> Result<Placeholders, String> {
    let mut all = Vec::new();
    for token in (Syntax { percent: Percent::Strict, braces: Braces::Text }).scan(text) {
        let taken = taken_by(&token).ok_or_else(|| {
            let shown = text[token.place.start..].split_whitespace().next().unwrap_or("%");
            format!("`{}` is no conversion, and a per cent sign is `%%`", printable(shown))
        })?;
        all.extend(taken.into_iter().map(|(number, c_type)| (number, c_type, token.written)));
    }
    let mut by_number = BTreeMap::new();
    for (index, &(given, c_type, written)) in all.iter().enumerate() {
        let number = given.unwrap_or(index + 1);
        if given.is_some() != all[0].0.is_some() {
            return Err(
                "some of its conversions have a number, as `%1$s` does, and some have none".into(),
            );
        } else if by_number.entry(number).or_insert((c_type, written)).0 != c_type {
            return Err(format!("it gives argument {number} two types"));
        }
    }
    if let Some(number) = (1..=by_number.len()).find(|number| !by_number.contains_key(number)) {
        return Err(format!("it leaves out argument {number}"));
    }
    let described = by_number.into_iter().map(|(number, ((size, kind), written))| {
        (
            format!("{number:8}{size}{kind}"),
            format!("`{}` as argument {number}", printable(written)),
        )
    });
    Ok(described.collect())
}

/// The arguments of one of C's conversions, each with the `1` of any `%1$s`.
fn taken_by<'t>(token: &Token<'t>) -> Option<Vec<(Option<usize>, CType<'t>)>> {
    let Kind::Conversion { size, letter } = token.kind else { return None };
    let size = match size {
        "L" | "q" => "ll",
        "Z" => "z",
        _ => size,
    };
    let c_type = match letter {
        _ if token.written.starts_with("%(") => return None,
        '%' | 'm' => None,
        'd' | 'i' => Some((size, 'd')),
        'o' | 'u' | 'x' | 'X' => Some((size, 'u')),
        'a' | 'e' | 'f' | 'g' | 'A' | 'E' | 'F' | 'G' => {
            Some((if size == "ll" { size } else { "" }, 'f'))
        }
        'c' | 's' if matches!(size, "l" | "ll") => Some(("", letter.to_ascii_uppercase())),
        'c' | 's' | 'C' | 'S' | 'p' => Some(("", letter)),
        'n' => Some((size, 'n')),
        _ => return None,
    };
    // Arguments count from 1. Each `*` takes an `int`, before the conversion takes its own.
    let mut numbers = token.written[1..].split('*').map(|part| match part.split_once('$') {
        Some((digits, _)) => digits.parse().ok().filter(|&number| number > 0).map(Some),
        None => Some(None),
    });
    let own = numbers.next()??;
    let stars = numbers.map(|number| Some((number?, ("", 'd'))));
    stars.chain(c_type.map(|c_type| Some((own, c_type)))).collect()
}
