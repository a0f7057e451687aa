//! In place of `titles.rs`, without the feature `display`.

use ttt_core::__host::allow::NORMALIZE;
use ttt_core::__host::solver::TitleCheck;
use ttt_core::__host::{DISPLAY_OPTIONS, Diagnostic, Location, nfc};

use crate::allow::normalizes;
use crate::input::Call;

pub fn check(call: &Call<'_>) -> TitleCheck {
    let mut checks = DISPLAY_OPTIONS.iter().filter(|&&name| name != NORMALIZE.name);
    if let Some(&name) = checks.find(|&&name| call.arguments.has(name)) {
        let error = Diagnostic::missing_feature("display", &format!("`{name}`"));
        call.fail(Diagnostic { location: Location::Option(name), ..error });
    }
    let normalizes = normalizes(call);
    Box::new(move |title, _| Ok(if normalizes { nfc(title).into() } else { title.into() }))
}
