//! The options that `text_stats!` and the macros for displays share: `allow` and `normalize`.

use std::ops::Bound;

use ttt_core::__host::allow::{ALLOW, AllowItem, AllowList, NORMALIZE};
use ttt_core::__host::{OptionName, is_bdf};

use crate::input::literals::character;
use crate::input::strings::{self, is_string};
use crate::input::tokens::{self, Token, place};
use crate::input::{Call, Context};
use crate::report::{Result, all};

/// The option `normalize`. It is `true` unless it is given.
pub fn normalizes(call: &Call<'_>) -> bool {
    call.option(NORMALIZE).unwrap_or(None).unwrap_or(true)
}

/// The option `allow`. `for_a_font` ends the help for a font that stands in it.
pub fn list(call: &Call<'_>, normalizes: bool, for_a_font: &str) -> Option<AllowList> {
    let (expected, form) = ("a string, or a list of strings, characters and ranges", "[' '..='~']");
    let items =
        call.option_by(ALLOW, expected, form, |value, cx| parse(ALLOW.name, value, for_a_font, cx));
    items.unwrap_or(None).map(|items| AllowList::new(&items, normalizes))
}

/// `option` is the one that has this value.
pub fn parse(
    option: OptionName,
    value: &[Token],
    for_a_font: &str,
    cx: &Context,
) -> Option<Result<Vec<AllowItem>>> {
    let items = tokens::array(value).map_or(vec![value], |list| tokens::items(list, &cx.errors));
    (!value.is_empty())
        .then(|| all(items.iter().map(|tokens| item(option, tokens, for_a_font, cx))))
}

fn item(option: OptionName, item: &[Token], for_a_font: &str, cx: &Context) -> Result<AllowItem> {
    let refuse = |cause: &str, fix: &str| Err(cx.errors.add(place(item), cause, fix));
    if is_string(item) {
        let symbols = strings::cleaned(item, cx)?.value;
        if !is_bdf(&symbols) {
            return Ok(AllowItem::Symbols(symbols));
        }
        let cause = format!(
            "this is a BDF font, and `{option}` would take only the letters of its keywords"
        );
        return refuse(&cause, &format!("give just the symbols{for_a_font}"));
    }
    match ends(item) {
        Some((first, Some(last))) if first <= last => Ok(AllowItem::Range(first, last)),
        Some(_) => refuse("this range is empty", "put the lower character first"),
        None if tokens::path(item).is_some() => refuse(
            &format!("`{option}` cannot take this: a macro cannot see the value of a constant"),
            &format!("write the symbols here, or use `include_str!`{for_a_font}"),
        ),
        None => refuse(
            &format!("`{option}` cannot take this"),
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
