//! The option `keys`: which font and limits each field has.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::pattern::Pattern;
use crate::host::diagnostic::{Diagnostic, Diagnostics, Location};
use crate::host::printable::printable;
use crate::host::texts::display::DisplayCheck;
use crate::host::texts::options::KEYS;

/// The call's display, and each pattern's, which is the call's with the pattern's options set.
pub(super) struct Limits {
    pub call: DisplayCheck,
    pub keys: Vec<(Pattern, DisplayCheck)>,
}

impl Limits {
    pub(super) fn of(&self, field: &str) -> &DisplayCheck {
        self.pattern_of(field).map_or(&self.call, |index| &self.keys[index].1)
    }

    fn pattern_of(&self, field: &str) -> Option<usize> {
        self.keys.iter().position(|(pattern, _)| pattern.matches(field))
    }

    /// Reports each pattern that serves none of these fields, and options that cannot be used.
    pub(super) fn validate<'f>(&mut self, fields: impl Iterator<Item = &'f str>) -> Diagnostics {
        let served = Vec::from_iter(fields.map(|it| self.pattern_of(it)));
        // If every field has a pattern, the call may leave `columns` to them, and still give `wrap`.
        let is_call_used = self.keys.is_empty() || served.contains(&None);
        let mut errors = if is_call_used { self.call.validate() } else { Diagnostics::default() };
        let mut causes: Vec<String> = errors.shown.iter().map(|it| it.cause.clone()).collect();
        for (index, (pattern, display)) in self.keys.iter_mut().enumerate() {
            let (name, location) = (printable(&pattern.written), Location::Option(KEYS.name));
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
