//! The engine, set up with a call's options. A wrong option is reported and left out, so that the
//! rest of the call is still checked.

use ttt_core::__host::boards::options::{BUDGET, FIRST, HEIGHT, K, MARKS, WIDTH};
use ttt_core::__host::boards::{Budget, Checker};
use ttt_core::__host::texts::options::{
    ALLOW, BYTES, COLUMNS, ENCODE, FONT, LINES, NORMALIZE, PIXELS, VALUES, WRAP,
};
use ttt_core::__host::texts::translation::Pattern;
use ttt_core::__host::texts::{AllowList, DisplayCheck};
use ttt_core::__host::{MacroOption, OptionName};
use ttt_core::Rules;

use super::call::Call;
use crate::parse;
use crate::parse::options::Value;
use crate::report::Result;

/// What reads boards.
pub fn checker(call: &Call<'_>) -> Checker {
    let setup = Setup::new(call, Rules::new())
        .with(K, Rules::k)
        .with(WIDTH, Rules::width)
        .with(HEIGHT, Rules::height)
        .with(FIRST, Rules::first)
        .with(MARKS, |rules, [x, o, empty]| rules.mark_words(&x, &o, &empty));
    let (checker, errors) = Checker::new(setup.value, setup.wrong_options);
    call.report(errors);
    checker
}

/// A value that a call's options are set on, one by one.
struct Setup<'a, V> {
    call: &'a Call<'a>,
    value: V,
    wrong_options: Vec<OptionName>,
}

impl<'a, V> Setup<'a, V> {
    fn new(call: &'a Call<'a>, value: V) -> Self {
        Self { call, value, wrong_options: Vec::new() }
    }

    fn with<T: Value>(mut self, option: MacroOption<T>, set: fn(V, T) -> V) -> Self {
        let name = option.name;
        match self.call.option(option) {
            Ok(Some(value)) => self.value = set(self.value, value),
            Ok(None) => {}
            Err(_) => self.wrong_options.push(name),
        }
        self
    }
}

pub fn budget(call: &Call<'_>) -> Result<Budget> {
    Budget::new(call.option(BUDGET)?).map_err(|error| call.report(error))
}

/// What takes a text to a display. `normalize` says whether the text is put in NFC.
pub fn display(call: &Call<'_>, normalize: bool) -> DisplayCheck {
    let mut display = with_options(call, DisplayCheck { normalize, ..DisplayCheck::default() });
    call.report(display.validate());
    display
}

/// The call's display, and that of each pattern in `keys`. The engine validates those that it uses.
pub fn displays_by_key(call: &Call<'_>) -> Result<(DisplayCheck, Vec<(Pattern, DisplayCheck)>)> {
    let display = DisplayCheck { normalize: normalizes(call), ..DisplayCheck::default() };
    let display = with_options(call, display);
    let keys = parse::keys(&call.arguments, call.cx)?.into_iter().map(|(pattern, arguments)| {
        let call = Call { krate: call.krate, arguments, cx: call.cx };
        (Pattern::new(&pattern), with_options(&call, display.clone()))
    });
    let keys = keys.collect();
    Ok((display, keys))
}

fn with_options(call: &Call<'_>, display: DisplayCheck) -> DisplayCheck {
    let mut display = Setup::new(call, display)
        .with(FONT, |it, font| DisplayCheck { font: Some(font), ..it })
        .with(ALLOW, |it, items| DisplayCheck {
            allow: Some(AllowList::new(&items, it.normalize).into()),
            ..it
        })
        .with(COLUMNS, |it, most| DisplayCheck { columns: Some(most), ..it })
        .with(LINES, |it, most| DisplayCheck { lines: Some(most), ..it })
        .with(PIXELS, |it, most| DisplayCheck { pixels: Some(most), ..it })
        .with(BYTES, |it, most| DisplayCheck { bytes: Some(most), ..it })
        .with(WRAP, |it, wrap| DisplayCheck { wrap, ..it })
        .with(ENCODE, |it, encode| DisplayCheck { encode, ..it })
        .with(VALUES, |it, values| DisplayCheck { values: Some(values.into()), ..it });
    display.value.wrong_options.extend(display.wrong_options);
    display.value
}

/// The option `normalize`. It is `true` unless it is given.
pub fn normalizes(call: &Call<'_>) -> bool {
    call.option(NORMALIZE).unwrap_or(None).unwrap_or(true)
}
