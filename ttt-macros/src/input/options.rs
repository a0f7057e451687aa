//! The values of options. The engine defines each option with a type, and the type is parsed here.

use std::ops::{Bound, RangeInclusive};

use super::context::Context;
use super::literals;
use super::strings::{self, is_string};
use super::tokens::{self, Token};
use crate::report::{Result, all};

/// A type that an option can have.
pub trait OptionValue: Sized {
    /// What the option takes, in words.
    const EXPECTED: &str;
    /// The form of a value. It is never one that could be taken for the right value.
    const FORM: &str = "…";

    /// It gives `None` for tokens of another kind, and `Err` for a mistake inside the right kind.
    fn parse(tokens: &[Token], cx: &Context) -> Option<Result<Self>>;
}

impl OptionValue for usize {
    const EXPECTED: &str = "a whole number, written out";

    fn parse(tokens: &[Token], _: &Context) -> Option<Result<Self>> {
        literals::count(tokens::literal(tokens)?).map(Ok)
    }
}

/// A range without a start starts at 1.
impl OptionValue for RangeInclusive<usize> {
    const EXPECTED: &str = "a whole number or a range, written out";

    fn parse(tokens: &[Token], _: &Context) -> Option<Result<Self>> {
        if let Some(only) = tokens::literal(tokens).and_then(literals::count) {
            return Some(Ok(only..=only));
        }
        let (start, end) = tokens::range(tokens)?;
        let first = start.as_ref().map_or(Some(1), literals::count)?;
        let last = match end {
            Bound::Included(last) => literals::count(&last)?,
            Bound::Excluded(end) => literals::count(&end)?.saturating_sub(1),
            Bound::Unbounded => usize::MAX,
        };
        Some(Ok(first..=last))
    }
}

impl OptionValue for bool {
    const EXPECTED: &str = "`true` or `false`";

    fn parse(tokens: &[Token], _: &Context) -> Option<Result<Self>> {
        let [token] = tokens else { return None };
        token.word()?.parse().ok().map(Ok)
    }
}

impl OptionValue for String {
    const EXPECTED: &str = "a string";
    const FORM: &str = "\"…\"";

    fn parse(tokens: &[Token], cx: &Context) -> Option<Result<Self>> {
        is_string(tokens).then(|| Ok(strings::cleaned(tokens, cx)?.value))
    }
}

/// A list of strings, or one alone.
impl OptionValue for Vec<String> {
    const EXPECTED: &str = "a list of strings";
    const FORM: &str = "[\"*_note\"]";

    fn parse(tokens: &[Token], cx: &Context) -> Option<Result<Self>> {
        let items =
            tokens::array(tokens).map_or(vec![tokens], |list| tokens::items(list, &cx.errors));
        let strings =
            items.iter().map(|item| String::parse(item, cx)).collect::<Option<Vec<_>>>()?;
        Some(all(strings.into_iter()))
    }
}
