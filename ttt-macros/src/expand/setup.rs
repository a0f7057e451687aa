//! The engine, set up with a call's options. A wrong option is reported and left out, so that the
//! rest of the call is still checked.

use ttt_core::__host::MacroOption;
use ttt_core::__host::boards::options::{
    BUDGET, CORNERS, FIRST, GRAVITY, HEIGHT, INTO, K, LEGAL, MARKS, MOVES, TO_MOVE, WIDTH,
};
use ttt_core::__host::boards::{Budget, Checker, Fixture, Gives};
use ttt_core::__host::texts::options::{
    ALLOW, BYTES, COLUMNS, FONT, LINES, NORMALIZE, PIXELS, VALUES, WRAP,
};
use ttt_core::__host::texts::{AllowList, DisplayCheck};
use ttt_core::Rules;

use super::call::Call;
use crate::parse::options::OptionValue;
use crate::report::Result;

/// What reads boards.
pub fn checker(call: &Call<'_>, gives: Gives) -> Checker {
    let Setup(rules, _) = Setup(Rules::new(), call)
        .with(K, Rules::k)
        .with(WIDTH, Rules::width)
        .with(HEIGHT, Rules::height)
        .with(FIRST, Rules::first)
        .with(MARKS, |rules, [x, o, empty]| rules.mark_words(&x, &o, &empty));
    let fixture = Fixture {
        has_moves: call.arguments.has(MOVES.name),
        corners: call.option(CORNERS).unwrap_or(None),
        to_move: call.option(TO_MOVE).unwrap_or(None),
        takes_any_grid: matches!(call.option(LEGAL), Ok(Some(false))),
        gravity: matches!(call.option(GRAVITY), Ok(Some(true))),
        // The solver's macros read `budget` themselves.
        budget: (gives != Gives::Solution && call.arguments.has(BUDGET.name))
            .then(|| budget(call).ok())
            .flatten(),
        gives: if call.arguments.has(INTO.name) { Gives::Cells } else { gives },
    };
    let (checker, errors) = Checker::new(rules, fixture);
    call.report(errors);
    checker
}

/// A value that a call's options are set on, one by one.
struct Setup<'a, V>(V, &'a Call<'a>);

impl<V> Setup<'_, V> {
    fn with<T: OptionValue>(self, option: MacroOption<T>, set: fn(V, T) -> V) -> Self {
        match self.1.option(option) {
            Ok(Some(value)) => Self(set(self.0, value), self.1),
            _ => self,
        }
    }
}

pub fn budget(call: &Call<'_>) -> Result<Budget> {
    call.option(BUDGET)?
        .map_or(Ok(Budget::default()), Budget::new)
        .map_err(|error| call.fail(error))
}

/// What takes a text to a display.
pub fn display(call: &Call<'_>) -> DisplayCheck {
    let normalize = normalizes(call);
    let mut display = with_options(call, DisplayCheck { normalize, ..DisplayCheck::default() });
    call.report(display.validate());
    display
}

/// A display with the options of a call, or of a pattern in it.
pub fn with_options(call: &Call<'_>, display: DisplayCheck) -> DisplayCheck {
    let Setup(display, _) = Setup(display, call)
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
        .with(VALUES, |it, values| DisplayCheck { values: Some(values.into()), ..it });
    display
}

/// The option `normalize`. It is `true` unless it is given.
pub fn normalizes(call: &Call<'_>) -> bool {
    call.option(NORMALIZE).unwrap_or(None).unwrap_or(true)
}
