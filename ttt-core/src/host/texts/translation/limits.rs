//! The option `keys`: which font and limits each field has.

use alloc::collections::BTreeSet;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::options::KEYS;
use super::pattern::Patterns;
use crate::host::diagnostic::{Diagnostic, Diagnostics, Location};
use crate::host::printable::printable;
use crate::host::texts::display::DisplayCheck;

/// The call's display, and each pattern's, which is the call's with the pattern's options set.
#[derive(Default)]
pub struct Limits {
    /// The call's own options.
    pub call: DisplayCheck,
    /// The patterns of `keys`.
    pub patterns: Patterns,
    /// A display for each of them.
    pub displays: Vec<DisplayCheck>,
}

impl Limits {
    pub(super) fn of(&self, field: &str) -> &DisplayCheck {
        self.patterns.find(field).map_or(&self.call, |index| &self.displays[index])
    }

    /// Reports each pattern that serves none of these fields, and options that cannot be used.
    pub(super) fn validate<'f>(&mut self, fields: impl Iterator<Item = &'f str>) -> Diagnostics {
        let mut served = BTreeSet::new();
        served.extend(fields.map(|field| self.patterns.find(field)));
        // If every field has a pattern, the call may leave `columns` to them, and still give `wrap`.
        let is_call_used = self.displays.is_empty() || served.contains(&None);
        let mut errors = if is_call_used { self.call.validate() } else { Diagnostics::default() };
        let mut causes: Vec<String> = errors.shown.iter().map(|it| it.cause.clone()).collect();
        for (index, display) in self.displays.iter_mut().enumerate() {
            let (name, location) =
                (printable(&self.patterns.written[index]), Location::Option(KEYS.name));
            if !served.contains(&Some(index)) {
                let cause = format!("the pattern \"{name}\" serves no field");
                let fix =
                    "correct it, remove it, or put it before a wider pattern that takes its fields";
                errors.add(|| Diagnostic::new(location.clone(), cause, fix));
            }
            // Every pattern inherits a fault of the call's, which is still one error.
            for error in display.validate().shown {
                if !causes.contains(&error.cause) {
                    let cause = format!("for the pattern \"{name}\", {}", error.cause);
                    causes.push(error.cause.clone());
                    errors.add(|| Diagnostic { cause, location: location.clone(), ..error });
                }
            }
        }
        errors
    }
}
