//! A call's options as a display.

use ttt_core::__host::display::options::{BYTES, COLUMNS, FONT, LINES, PIXELS, VALUES, WRAP};
use ttt_core::__host::display::{DisplayCheck, Font, NamedValue};

use super::{font, values};
use crate::allow::{self, normalizes};
use crate::input::options::OptionValue;
use crate::input::strings::is_string;
use crate::input::tokens::{self, Token, place};
use crate::input::{Call, Context, Setup};
use crate::report::Result;

pub const FOR_A_FONT: &str = "; a font goes in `font = …`";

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
        .with(COLUMNS, |it, most| DisplayCheck { columns: Some(most), ..it })
        .with(LINES, |it, most| DisplayCheck { lines: Some(most), ..it })
        .with(PIXELS, |it, most| DisplayCheck { pixels: Some(most), ..it })
        .with(BYTES, |it, most| DisplayCheck { bytes: Some(most), ..it })
        .with(WRAP, |it, wrap| DisplayCheck { wrap, ..it })
        .with(VALUES, |it, values| DisplayCheck { values: Some(values.into()), ..it });
    let allow = allow::list(call, display.normalize, FOR_A_FONT);
    DisplayCheck { allow: allow.map(Into::into).or(display.allow), ..display }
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

impl OptionValue for Vec<NamedValue> {
    const EXPECTED: &str = "a list of names, each with its type, its widest text or both";
    const FORM: &str = "[n: u8, name: &str = \"…\"]";

    fn parse(tokens: &[Token], cx: &Context) -> Option<Result<Self>> {
        Some(values::named(&values::items(tokens)?, cx))
    }
}
