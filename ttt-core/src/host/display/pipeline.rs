//! The steps from a text to what a display shows. `text!`, `messages!` and titles all take them.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::draft::{Draft, Placeholder};
use super::settings::DisplayCheck;
use super::wrap::wrap;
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
        /// What it can show, with repeats. A float may be `NaN` or `inf`, and what is no number any ASCII.
        symbols: String,
    },
}

impl DisplayCheck {
    /// Takes a text that is already clean through the other steps. Errors point at its bytes.
    pub fn prepare(&self, text: &str) -> Result<Prepared, Diagnostics> {
        let mut draft = self.fill(text)?;
        if self.wrap {
            draft = wrap(&draft, self);
        }
        let mut errors = self.check(&draft);
        if errors.is_empty() {
            return Ok(self.finish(draft));
        } else if draft.text != text {
            errors.quote(&draft.text, |offset| draft.origin_of(offset));
        }
        Err(errors)
    }

    /// A draft with no values is a string. Any other becomes a format string.
    fn finish(&self, draft: Draft) -> Prepared {
        let (Some(all), Some(_)) = (&self.values, draft.values().next()) else {
            return Prepared::Text(draft.text);
        };
        let is_used = |&index: &usize| draft.values().any(|(_, it)| it.index == index);
        let values = Vec::from_iter((0..all.len()).filter(is_used));
        let escape = |text: &str| text.replace('{', "{{").replace('}', "}}");
        let (mut format, mut symbols, mut done) = (String::new(), draft.text.clone(), 0);
        for (bytes, Placeholder { index, spec }) in draft.values() {
            let argument = values.partition_point(|&other| other < index);
            format += &format!("{}{{{argument}{spec}}}", escape(&draft.text[done..bytes.start]));
            symbols.extend(all[index].further_symbols(spec));
            if spec.precision.is_some() {
                symbols += &format!("{:width$}inf", f32::NAN, width = spec.width.into());
            }
            done = bytes.end;
        }
        if values.iter().any(|&index| all[index].number.is_none()) {
            symbols.extend(' '..='~');
        }
        Prepared::Template { format: format + &escape(&draft.text[done..]), values, symbols }
    }

    /// All the steps, for a text that is not in the input as it stands, such as a title or a JSON
    /// string. Each error points at the byte of the input where the text comes from.
    pub fn prepare_quoted(&self, text: &str, origin: usize) -> Result<Prepared, Diagnostics> {
        let text = self.normalized(text);
        self.prepare(&text).map_err(|mut errors| {
            errors.quote(&text, |_| origin);
            errors
        })
    }
}
