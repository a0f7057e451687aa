//! The values of options. Each reader gives `None` for an option that is not given.

use std::ops::RangeInclusive;

use ttt_core::__host::boards::split_marks;
use ttt_core::Player;

use super::arguments::Arguments;
use super::strings::is_string;
use super::tokens::{self, Token, place};
use super::{cells, literals};
use crate::report::{Result, all};

impl<'a> Arguments<'a> {
    /// `k = 4`
    pub fn number(&self, name: &str) -> Result<Option<usize>> {
        self.read(name, ["a whole number, written out", "4"], &literals::count)
    }

    /// `win_in = 2`, or a range such as `2..=3`.
    pub fn range(&self, name: &str) -> Result<Option<RangeInclusive<usize>>> {
        self.read(name, ["a whole number or a range, written out", "2..=3"], &range)
    }

    /// `normalize = false`
    pub fn flag(&self, name: &str) -> Result<Option<bool>> {
        let flag = |value: &[Token]| match value {
            [token] => token.word()?.parse().ok(),
            _ => None,
        };
        self.read(name, ["`true` or `false`", "false"], &flag)
    }

    /// `first = O`, or a path that ends in `Player::O`.
    pub fn player(&self, name: &str) -> Result<Option<Player>> {
        self.read(name, ["`X` or `O`", "O"], &player)
    }

    /// `vowels = "aeiou"`
    pub fn string(&self, name: &str) -> Result<Option<String>> {
        match self.value(name, ["a string", "\"…\""], &is_string)? {
            Some(value) => Ok(Some(self.strings.cleaned(value)?.value)),
            None => Ok(None),
        }
    }

    /// `marks = "xob"` or `marks = [1, -1, 0]`
    pub fn marks(&self) -> Result<Option<[String; 3]>> {
        let fits = |value: &[Token]| is_string(value) || tokens::array(value).is_some();
        let Some(value) = self.value("marks", ["a string or a list", "\"xob\""], &fits)? else {
            return Ok(None);
        };
        let marks = match tokens::array(value) {
            Some(list) => {
                let items = tokens::items(list, self.strings.errors);
                all(&mut items.iter().map(|item| cells::cell(item, self.strings)))?
            }
            None => split_marks(&self.strings.cleaned(value)?.value),
        };
        marks.try_into().map(Some).map_err(|marks: Vec<String>| {
            let cause = format!("`marks` needs 3 symbols, and has {}", marks.len());
            let fix = "give the symbols for X, O and an empty cell, as in `marks = \"xob\"` or `marks = [1, -1, 0]`";
            self.strings.errors.add(place(value), cause, fix)
        })
    }

    fn read<T>(
        &self,
        name: &str,
        expected: [&str; 2],
        read: &dyn Fn(&[Token]) -> Option<T>,
    ) -> Result<Option<T>> {
        Ok(self.value(name, expected, &|value| read(value).is_some())?.and_then(read))
    }

    /// The tokens of an option's value, which must fit. The error says what does, with an example.
    pub(super) fn value(
        &self,
        name: &str,
        [expected, example]: [&str; 2],
        fits: &dyn Fn(&[Token]) -> bool,
    ) -> Result<Option<&'a [Token]>> {
        match self.option(name)? {
            Some(option) if !fits(option.value) => Err(self.strings.errors.add(
                if option.value.is_empty() { option.place } else { place(option.value) },
                format!("`{name}` takes {expected}"),
                format!("write it as in `{name} = {example}`, with a comma before anything more"),
            )),
            option => Ok(option.map(|option| option.value)),
        }
    }
}

fn player(value: &[Token]) -> Option<Player> {
    let name = match value {
        [name] => name,
        [.., player, colon, _, name] if player.word() == Some("Player") && colon.is(':') => name,
        _ => return None,
    };
    match name.word()? {
        "X" => Some(Player::X),
        "O" => Some(Player::O),
        _ => None,
    }
}

/// A range without a start starts at 1.
fn range(value: &[Token]) -> Option<RangeInclusive<usize>> {
    let Some(dots) = value.windows(2).position(|pair| pair[0].is('.') && pair[1].is('.')) else {
        return literals::count(value).map(|count| count..=count);
    };
    let first = if dots == 0 { 1 } else { literals::count(&value[..dots])? };
    let last = match &value[dots + 2..] {
        [] => usize::MAX,
        [equals, last @ ..] if equals.is('=') => literals::count(last)?,
        end => literals::count(end)?.saturating_sub(1),
    };
    Some(first..=last)
}
