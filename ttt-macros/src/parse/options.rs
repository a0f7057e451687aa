//! The values of options. A wrong one is reported, and spoils its option.

use syn::Lit;
use ttt_core::{Player, Rules};

use super::tokens::{self, Token, place};
use super::{Arguments, cells, strings};
use crate::expand::call::Call;

impl Arguments<'_> {
    /// The board options. Each that is wrong keeps its default.
    pub fn rules(&mut self, call: &mut Call) -> Rules {
        let mut rules = Rules::new();
        if let Some(k) = self.number("k", call) {
            self.apply("k", rules.k(k), &mut rules, call);
        }
        if let Some(width) = self.number("width", call) {
            self.apply("width", rules.width(width), &mut rules, call);
        }
        if let Some(height) = self.number("height", call) {
            self.apply("height", rules.height(height), &mut rules, call);
        }
        if let Some(first) = self.value("first", ["`X` or `O`", "O"], player, call) {
            rules = rules.first(first);
        }
        if let Some([x, o, empty]) = self.marks(call) {
            self.apply("marks", rules.mark_words(&x, &o, &empty), &mut rules, call);
        }
        rules
    }

    fn apply(&mut self, name: &'static str, changed: Rules, rules: &mut Rules, call: &mut Call) {
        match (changed.__validate(), self.option(name)) {
            (Err(error), Some(option)) => {
                self.spoil(name);
                call.errors.add(place(option.value), error.__cause(), error.__fix());
            }
            _ => *rules = changed,
        }
    }

    /// `marks = "xob"` or `marks = [1, -1, 0]`
    fn marks(&mut self, call: &mut Call) -> Option<[String; 3]> {
        let expected = ["a string or a list", "\"xob\""];
        let is_given = |value: &[Token]| {
            (strings::is_text(value) || tokens::array(value).is_some()).then_some(())
        };
        self.value("marks", expected, is_given, call)?;
        let value = self.option("marks")?.value;
        let marks: Option<Vec<String>> = match tokens::array(value) {
            Some(list) => tokens::items(list, &mut call.errors)
                .iter()
                .map(|item| cells::text(item, call))
                .collect(),
            None => self.string("marks", call).map(|text| {
                // An emoji may come with a variation selector, which is no symbol of its own.
                let symbols =
                    text.chars().filter(|symbol| !matches!(symbol, '\u{fe0e}' | '\u{fe0f}'));
                symbols.map(String::from).collect()
            }),
        };
        let marks = marks.and_then(|marks| {
            let cause = format!("`marks` needs 3 symbols, and has {}", marks.len());
            let fix = "give the symbols for X, O and an empty cell, as in `marks = \"xob\"` or `marks = [1, -1, 0]`";
            marks.try_into().ok().or_else(|| call.fail(place(value), cause, fix))
        });
        if marks.is_none() {
            self.spoil("marks");
        }
        marks
    }

    pub fn number(&mut self, name: &'static str, call: &mut Call) -> Option<usize> {
        let number = |value: &[Token]| match value {
            [token] => match token.literal()? {
                Lit::Int(number) if strings::has_number_suffix(number.suffix()) => {
                    number.base10_digits().parse().ok()
                }
                _ => None,
            },
            _ => None,
        };
        self.value(name, ["a whole number, written out", "4"], number, call)
    }

    pub fn flag(&mut self, name: &'static str, call: &mut Call) -> Option<bool> {
        let flag = |value: &[Token]| {
            if let [token] = value { token.word()?.parse().ok() } else { None }
        };
        self.value(name, ["`true` or `false`", "false"], flag, call)
    }

    pub fn string(&mut self, name: &'static str, call: &mut Call) -> Option<String> {
        self.value(
            name,
            ["a string", "\"…\""],
            |value| strings::is_text(value).then_some(()),
            call,
        )?;
        let source = strings::text(self.option(name)?.value, call);
        if source.is_none() {
            self.spoil(name);
        }
        Some(source?.cleaned().text)
    }

    pub fn value<T>(
        &mut self,
        name: &'static str,
        [expected, example]: [&str; 2],
        read: fn(&[Token]) -> Option<T>,
        call: &mut Call,
    ) -> Option<T> {
        let option = self.option(name)?;
        read(option.value).or_else(|| {
            self.spoil(name);
            let at = if option.value.is_empty() { option.place } else { place(option.value) };
            call.fail(
                at,
                format_args!("`{name}` takes {expected}"),
                format_args!(
                    "write it as in `{name} = {example}`, with a comma before anything more"
                ),
            )
        })
    }
}

/// `X`, or a path that ends in `Player::X`.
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
