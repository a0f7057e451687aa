//! The engine, set up with a call's options. A wrong option is reported and left out, so that the
//! rest of the call is still checked.

use ttt_core::__host::boards::options::{BUDGET, FIRST, HEIGHT, K, MARKS, WIDTH};
use ttt_core::__host::boards::{Budget, Checker};
use ttt_core::__host::texts::DisplayCheck;
use ttt_core::__host::texts::options::{ALLOW, COLUMNS, FONT, LINES, NORMALIZE, PIXELS};
use ttt_core::__host::{MacroOption, OptionName};
use ttt_core::Rules;

use super::call::Call;
use crate::parse::options::Value;
use crate::report::Result;

/// What reads boards.
pub fn checker(call: &Call<'_>) -> Checker {
    let setup = RulesSetup { call, rules: Rules::new(), wrong_options: Vec::new() }
        .with(K, Rules::k)
        .with(WIDTH, Rules::width)
        .with(HEIGHT, Rules::height)
        .with(FIRST, Rules::first)
        .with(MARKS, |rules, [x, o, empty]| rules.mark_words(&x, &o, &empty));
    let (checker, errors) = Checker::new(setup.rules, setup.wrong_options);
    call.report(errors);
    checker
}

struct RulesSetup<'a> {
    call: &'a Call<'a>,
    rules: Rules,
    wrong_options: Vec<OptionName>,
}

impl RulesSetup<'_> {
    fn with<T: Value>(mut self, option: MacroOption<T>, set: fn(Rules, T) -> Rules) -> Self {
        let name = option.name;
        match self.call.option(option) {
            Ok(Some(value)) => self.rules = set(self.rules, value),
            Ok(None) => {}
            Err(_) => self.wrong_options.push(name),
        }
        self
    }
}

pub fn budget(call: &Call<'_>) -> Result<Budget> {
    Budget::new(call.option(BUDGET)?).map_err(|error| call.report(error))
}

/// What checks a text against a display.
pub fn display(call: &Call<'_>, normalizes: bool) -> DisplayCheck {
    let (font, allow) = (call.option(FONT), call.option(ALLOW));
    let [columns, lines, pixels] =
        [COLUMNS, LINES, PIXELS].map(|limit| call.option(limit).unwrap_or(None));
    // With only one of the two, the other's symbols would be reported as missing.
    let (is_wrong, font, allow) = match (font, allow) {
        (Ok(font), Ok(allow)) => (false, font, allow),
        _ => (true, None, None),
    };
    let mut display = DisplayCheck { font, allow, columns, lines, pixels, normalizes };
    call.report(display.validate(is_wrong));
    display
}

/// The option `normalize`. It is `true` unless it is given.
pub fn normalizes(call: &Call<'_>) -> bool {
    call.option(NORMALIZE).unwrap_or(None).unwrap_or(true)
}
