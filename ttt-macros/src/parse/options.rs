//! The values of options. The engine defines each option with a type, and the type is parsed here.

use std::ops::{Bound, RangeInclusive};

use ttt_core::__host::MacroOption;
use ttt_core::__host::boards::split_marks;
use ttt_core::__host::texts::{self, AllowItem, Font};
use ttt_core::Player;

use super::arguments::Arguments;
use super::context::Context;
use super::strings::{self, is_string};
use super::tokens::{self, Token, place};
use super::{allow, cells, font, literals, values};
use crate::report::{Result, all};

/// An option's value, or `None` if the option is not given.
pub fn value<T: OptionValue>(
    MacroOption { name, .. }: MacroOption<T>,
    arguments: &Arguments<'_>,
    cx: &Context,
) -> Result<Option<T>> {
    let Some(option) = arguments.option(name)? else { return Ok(None) };
    let refuse = || {
        Err(cx.errors.add(
            if option.value.is_empty() { option.place } else { place(option.value) },
            format!("`{name}` takes {}", T::EXPECTED),
            format!("write it as in `{name} = {}`, with a comma before anything more", T::FORM),
        ))
    };
    T::parse(option.value, cx).unwrap_or_else(refuse).map(Some)
}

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

impl OptionValue for Player {
    const EXPECTED: &str = "`X` or `O`";

    fn parse(tokens: &[Token], _: &Context) -> Option<Result<Self>> {
        match tokens::item_of("Player", &tokens::path(tokens)?)? {
            "X" => Some(Ok(Self::X)),
            "O" => Some(Ok(Self::O)),
            _ => None,
        }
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

/// The three marks: `"xob"` or `[1, -1, 0]`.
impl OptionValue for [String; 3] {
    const EXPECTED: &str = "a string or a list";
    const FORM: &str = "[x, o, empty]";

    fn parse(tokens: &[Token], cx: &Context) -> Option<Result<Self>> {
        let marks = match tokens::array(tokens) {
            Some(list) => cells::cells(&tokens::items(list, &cx.errors), cx),
            None => String::parse(tokens, cx)?.map(|marks| split_marks(&marks)),
        };
        let refuse = |marks: Vec<String>| {
            let cause = format!("`marks` needs 3 symbols, and has {}", marks.len());
            let fix = "give the symbols for X, O and an empty cell, in that order, as one string or as `[x, o, empty]`";
            cx.errors.add(place(tokens), cause, fix)
        };
        Some(marks.and_then(|marks| marks.try_into().map_err(refuse)))
    }
}

impl OptionValue for Font {
    const EXPECTED: &str = "the name of a font, or the text of a BDF font";

    fn parse(tokens: &[Token], cx: &Context) -> Option<Result<Self>> {
        match tokens::path(tokens) {
            Some(path) => Some(font::named(&path, place(tokens), &cx.errors)),
            None => is_string(tokens).then(|| font::bitmap(tokens, cx)),
        }
    }
}

impl OptionValue for Vec<AllowItem> {
    const EXPECTED: &str = "a string, or a list of strings, characters and ranges";
    const FORM: &str = "[' '..='~']";

    fn parse(tokens: &[Token], cx: &Context) -> Option<Result<Self>> {
        (!tokens.is_empty()).then(|| allow::items(tokens, cx))
    }
}

impl OptionValue for Vec<texts::NamedValue> {
    const EXPECTED: &str = "a list of names, each with its widest text";
    const FORM: &str = "[n = \"99\"]";

    fn parse(tokens: &[Token], cx: &Context) -> Option<Result<Self>> {
        Some(values::named(&values::items(tokens)?, cx))
    }
}
