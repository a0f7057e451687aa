//! The steps from a text to what a display shows. `text!`, `messages!` and titles all take them.

use alloc::string::String;
use alloc::vec::Vec;

use super::draft::Draft;
use super::settings::DisplayCheck;
use super::{values, wrap};
use crate::host::clean::nfc;
use crate::host::diagnostic::Diagnostics;

/// What a macro gives for a text.
#[derive(Debug, PartialEq)]
pub enum Prepared {
    /// A `&str`.
    Text(String),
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
        if draft.text != text {
            errors.quote(&draft.text, |offset| draft.origin_of(offset));
        }
        if !errors.is_empty() {
            return Err(errors);
        }
        Ok(match values::used(&draft) {
            values if values.is_empty() => Prepared::Text(draft.text),
            values => Prepared::Template { format: values::format_string(&draft, &values), values },
        })
    }

    /// All the steps, for a text that is not in the input as it stands, such as a title or a JSON
    /// string. Each error points at the byte of the input where the text comes from.
    pub fn prepare_quoted(&self, text: &str, origin: usize) -> Result<Prepared, Diagnostics> {
        let text = if self.normalize { nfc(text) } else { text.into() };
        self.prepare(&text).map_err(|mut errors| {
            errors.quote(&text, |_| origin);
            errors
        })
    }
}
