//! Analysis as a program calls it, with this crate's own Unicode tables.

use super::count::tally;
use super::error::{NotALetter, TextError};
use super::letters::Vowels;
use super::result::Analysis;
use super::rules::TextRules;
use super::unicode::Unicode;

const UNICODE: &Unicode = &crate::__unicode!();

/// The statistics of a text in Unicode NFC, as `text_stats!` gives them. [`TextRules`] has the options.
///
/// ```
/// let analysis = ttt_core::analyze("so\u{303}ida");
/// assert_eq!(analysis.vowels(), [('õ', 1), ('i', 1), ('a', 1)]);
/// ```
#[must_use]
pub fn analyze(text: &str) -> Analysis {
    Analysis::new(&tally(text, Some(UNICODE)), &Vowels::USUAL, UNICODE)
}

impl TextRules {
    /// The statistics of a text.
    ///
    /// # Errors
    ///
    /// When the vowels are not all letters, or the text as typed has a symbol that is not allowed.
    pub fn analyze(&self, text: &str) -> Result<Analysis, TextError> {
        let analysis = self
            .count(text, UNICODE)
            .map_err(|NotALetter(symbol)| TextError::NotALetter(symbol))?;
        let refused = self.refused_symbols(text);
        if refused.is_empty() { Ok(analysis) } else { Err(TextError::NotAllowed(refused)) }
    }
}
