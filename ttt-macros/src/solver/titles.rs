//! A puzzle's title, checked as `text!` checks a string.

use ttt_core::__host::display::Prepared;
use ttt_core::__host::solver::TitleCheck;

use crate::display::options::display;
use crate::input::Call;

pub fn check(call: &Call<'_>) -> TitleCheck {
    let display = display(call);
    Box::new(move |title, origin| match display.prepare_quoted(title, origin)? {
        Prepared::Text(title) => Ok(title),
        Prepared::Template { .. } => unreachable!("`puzzles!` takes no `values`"),
    })
}
