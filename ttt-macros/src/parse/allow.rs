//! The `allow` option: a string, or a list of strings, characters and ranges.

use ttt_core::TextRules;

use super::tokens::{self, Token, place};
use super::{Arguments, strings};
use crate::expand::call::Call;

/// Adds the option to the rules, unless it is absent or wrong.
pub fn allow(rules: TextRules, arguments: &mut Arguments<'_>, call: &mut Call) -> TextRules {
    let expected = ["a string, or a list of strings, characters and ranges", "[' '..='~']"];
    let is_given = arguments.value("allow", expected, |value| value.first().map(drop), call);
    let Some(option) = is_given.and(arguments.option("allow")) else {
        return rules;
    };
    let items = match tokens::array(option.value) {
        Some(list) => tokens::items(list, &mut call.errors),
        None => vec![option.value],
    };
    // An empty list allows nothing, and that is not the same as no list.
    let mut allowing = rules.clone().allow("");
    let mut is_sound = true;
    for item in items {
        is_sound &= add(item, &mut allowing, call).is_some();
    }
    if is_sound { allowing } else { rules }
}

fn add(item: &[Token], rules: &mut TextRules, call: &mut Call) -> Option<()> {
    if strings::is_text(item) {
        let symbols = strings::text(item, call)?.cleaned().text;
        *rules = std::mem::take(rules).allow(&symbols);
        return Some(());
    }
    let Some((first, last)) = ends(item) else {
        let fix = "write a string, a character or a range, as in `[\"õä\", '\\n', 'a'..='z']`";
        return call.fail(place(item), "`allow` cannot take this", fix);
    };
    let Some(last) = last.filter(|&last| first <= last) else {
        return call.fail(place(item), "this range is empty", "put the lower character first");
    };
    *rules = std::mem::take(rules).allow_range(first..=last);
    Some(())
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
