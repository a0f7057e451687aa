//! The `allow` option: a string, or a list of strings, characters and ranges.

use ttt_core::__host::texts::check_allow_list;
use ttt_core::TextRules;

use super::arguments::Arguments;
use super::strings::{Strings, is_string};
use super::tokens::{self, Token, place};
use crate::report::{Result, all};

impl Arguments<'_> {
    /// Rules that allow just what the option lists.
    pub(super) fn allow(&self) -> Result<Option<TextRules>> {
        let expected = ["a string, or a list of strings, characters and ranges", "[' '..='~']"];
        let Some(value) = self.value("allow", expected, &|value| !value.is_empty())? else {
            return Ok(None);
        };
        let items = match tokens::array(value) {
            Some(list) => tokens::items(list, self.strings.errors),
            None => vec![value],
        };
        // An empty list allows nothing, and that is not the same as no list.
        let mut rules = TextRules::new().allow("");
        all(&mut items.iter().map(|item| add(item, &mut rules, self.strings)))?;
        Ok(Some(rules))
    }
}

fn add(item: &[Token], rules: &mut TextRules, strings: &Strings<'_>) -> Result<()> {
    if is_string(item) {
        let symbols = strings.cleaned(item)?.value;
        check_allow_list(&symbols)
            .map_err(|error| strings.errors.add_all(error.into(), &|_| place(item).into()))?;
        *rules = std::mem::take(rules).allow(&symbols);
        return Ok(());
    }
    let refuse = |cause, fix| Err(strings.errors.add(place(item), cause, fix));
    match ends(item) {
        Some((first, Some(last))) if first <= last => {
            *rules = std::mem::take(rules).allow_range(first..=last);
            Ok(())
        }
        Some(_) => refuse("this range is empty", "put the lower character first"),
        None if tokens::is_path(item) => refuse(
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
    let are = |tokens: &[Token], text: &str| {
        tokens.len() == text.len()
            && tokens.iter().zip(text.chars()).all(|(token, punct)| token.is(punct))
    };
    match item {
        [one] => Some((one.character()?, one.character())),
        [first, dots @ .., last] if are(dots, "..=") => {
            Some((first.character()?, Some(last.character()?)))
        }
        [first, dots @ .., end] if are(dots, "..") => {
            Some((first.character()?, ('\0'..end.character()?).next_back()))
        }
        _ => None,
    }
}
