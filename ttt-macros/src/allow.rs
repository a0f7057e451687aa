//! The options that `text_stats!` and the macros for displays share: `allow` and `normalize`.

use std::ops::Bound;

use ttt_core::__host::OptionName;
use ttt_core::__host::allow::{ALLOW, AllowItem, NORMALIZE, check_allow_list};

use crate::input::literals::character;
use crate::input::options::OptionValue;
use crate::input::strings::{self, is_string};
use crate::input::tokens::{self, Token, place};
use crate::input::{Call, Context};
use crate::report::{Result, all};

/// The option `normalize`. It is `true` unless it is given.
pub fn normalizes(call: &Call<'_>) -> bool {
    call.option(NORMALIZE).unwrap_or(None).unwrap_or(true)
}

impl OptionValue for Vec<AllowItem> {
    const EXPECTED: &str = "a string, or a list of strings, characters and ranges";
    const FORM: &str = "[' '..='~']";

    fn parse(tokens: &[Token], cx: &Context) -> Option<Result<Self>> {
        (!tokens.is_empty()).then(|| items(ALLOW.name, tokens, cx))
    }
}

/// `option` is the one that has this value.
pub fn items(option: OptionName, value: &[Token], cx: &Context) -> Result<Vec<AllowItem>> {
    let items = tokens::array(value).map_or(vec![value], |list| tokens::items(list, &cx.errors));
    all(items.iter().map(|tokens| item(option, tokens, cx)))
}

fn item(option: OptionName, item: &[Token], cx: &Context) -> Result<AllowItem> {
    if is_string(item) {
        let symbols = strings::cleaned(item, cx)?.value;
        check_allow_list(option.as_str(), &symbols)
            .map_err(|error| cx.errors.add_at(place(item), error))?;
        return Ok(AllowItem::Symbols(symbols));
    }
    let refuse = |cause: &str, fix| Err(cx.errors.add(place(item), cause, fix));
    match ends(item) {
        Some((first, Some(last))) if first <= last => Ok(AllowItem::Range(first, last)),
        Some(_) => refuse("this range is empty", "put the lower character first"),
        None if tokens::path(item).is_some() => refuse(
            &format!("`{option}` cannot take this: a macro cannot see the value of a constant"),
            "write the symbols here, or use `include_str!`; a named font goes in `font = …`",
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
