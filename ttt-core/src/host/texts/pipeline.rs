//! The steps from a text to what a display shows. `text!`, `messages!` and titles all take them.

use alloc::string::String;
use alloc::vec::Vec;

use super::clean::nfc;
use super::display::DisplayCheck;
use super::draft::Draft;
use super::{encode, values, wrap};
use crate::host::diagnostic::{Diagnostic, Diagnostics, Location};

/// What a macro gives for a text.
#[derive(Debug, PartialEq)]
pub enum Prepared {
    /// A `&str`.
    Text(String),
    /// A `&[u8]`, with `encode`.
    Codes(Vec<u8>),
    /// A closure, for a text with placeholders.
    Template {
        /// As `write!` takes it, with a number in each placeholder.
        format: String,
        /// Which of the `values` its parameters are.
        values: Vec<usize>,
    },
}

impl DisplayCheck {
    /// Takes a text that is already clean through the other steps. Errors point at its bytes.
    pub fn prepare(&self, text: &str) -> Result<Prepared, Diagnostics> {
        let mut errors = Diagnostics::default();
        let mut draft = Draft::default();
        match &self.values {
            Some(values) => draft = values::fill(text, values, self.normalize, &mut errors),
            None => draft.push(text, 0, None),
        }
        // With a wrong placeholder, there is no telling what the text is.
        if !errors.is_empty() {
            return Err(errors);
        }
        if self.wrap {
            draft = wrap::wrap(&draft, self);
        }
        errors = self.check(&draft.text);
        let prepared = errors.is_empty().then(|| self.finish(&draft, &mut errors));
        if draft.text != text {
            errors.quote(&draft.text, |offset| draft.origin_of(offset));
        }
        prepared.filter(|_| errors.is_empty()).ok_or(errors)
    }

    /// All the steps, for a text that is not in the input as it stands, such as a title or a JSON
    /// string. Each error points at the byte of the input where the text comes from.
    pub(in crate::host) fn prepare_quoted(
        &self,
        text: &str,
        origin: usize,
    ) -> Result<Prepared, Diagnostics> {
        let text = if self.normalize { nfc(text) } else { text.into() };
        self.prepare(&text).map_err(|mut errors| {
            errors.quote(&text, |_| origin);
            errors
        })
    }

    /// Gives a text that has passed its check the form that the call asks for.
    fn finish(&self, draft: &Draft, errors: &mut Diagnostics) -> Prepared {
        let (text, values) = (&draft.text, values::used(draft));
        let prepared = if !values.is_empty() {
            Prepared::Template { format: values::format_string(draft, &values), values }
        } else if self.encode {
            Prepared::Codes(encode::encode(text, self, errors))
        } else {
            Prepared::Text(text.clone())
        };
        if self.encode && matches!(prepared, Prepared::Template { .. }) {
            let cause = "a text with a placeholder cannot be encoded ahead";
            let fix = "leave `encode` out, and write the text to an `Lcd` at run time";
            errors.add(|| Diagnostic::new(Location::Bytes(0, 0..text.len()), cause, fix));
        }
        prepared
    }
}
