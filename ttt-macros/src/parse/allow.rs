//! The value of `allow`: a string, or a list of strings, characters and ranges.

use std::ops::Bound;

use ttt_core::__host::texts::check_allow_list;
use ttt_core::TextRules;

use super::context::Context;
use super::literals::character;
use super::strings::{self, is_string};
use super::tokens::{self, Token, place};
use crate::report::{Result, all};

/// Rules that allow just what the value lists.
pub fn rules(value: &[Token], cx: &Context) -> Result<TextRules> {
    let items = tokens::array(value).map_or(vec![value], |list| tokens::items(list, &cx.errors));
    // An empty list allows nothing, and that is not the same as no list.
    let mut rules = TextRules::new().allow("");
    all(items.iter().map(|item| add(item, &mut rules, cx)))?;
    Ok(rules)
}

fn add(item: &[Token], rules: &mut TextRules, cx: &Context) -> Result<()> {
    if is_string(item) {
        let symbols = strings::cleaned(item, cx)?.value;
        check_allow_list(&symbols).map_err(|error| cx.errors.add_at(place(item), error))?;
        *rules = std::mem::take(rules).allow(&symbols);
        return Ok(());
    }
    let refuse = |cause, fix| Err(cx.errors.add(place(item), cause, fix));
    match ends(item) {
        Some((first, Some(last))) if first <= last => {
            *rules = std::mem::take(rules).allow_range(first..=last);
            Ok(())
        }
        Some(_) => refuse("this range is empty", "put the lower character first"),
        None if tokens::path(item).is_some() => refuse(
            "`allow` cannot take this: a macro cannot see the value of a constant",
            "write the symbols here, or use `include_str!`; a named font goes in `font = …`",
        ),
        None => refuse(
            "`allow` cannot take this",
            "write a string, a character or a range, as in `[\"õä\", '\\n', 'a'..='z']`",
        ),
    }
}

/// The first and the last character of `'a'`, `'a'..='z'` or `'a'..'z'`. An empty range may have no last.
fn ends(item: &[Token]) -> Option<(char, Option<char>)> {
    if let Some(only) = tokens::literal(item).and_then(character) {
        return Some((only, Some(only)));
    }
    let (start, end) = tokens::range(item)?;
    let last = match end {
        Bound::Included(last) => Some(character(&last)?),
        Bound::Excluded(end) => ('\0'..character(&end)?).next_back(),
        Bound::Unbounded => return None,
    };
    Some((character(&start?)?, last))
}
