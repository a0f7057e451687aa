use alloc::string::String;
use alloc::vec::Vec;
use core::ops::RangeInclusive;

use super::allowed::{SymbolRanges, refused_symbols};
use super::count::tally;
use super::error::{NotALetter, RefusedSymbol, TextError};
use super::letters::Vowels;
use super::result::Analysis;

/// The statistics of a text in Unicode NFC, as `text_stats!` gives them. [`TextRules`] has the options.
///
/// ```
/// let analysis = ttt_core::analyze("so\u{303}ida");
/// assert_eq!(analysis.vowels(), [('õ', 1), ('i', 1), ('a', 1)]);
/// ```
#[must_use]
#[cfg(feature = "alloc")]
pub fn analyze(text: &str) -> Analysis {
    Analysis::new(&tally(text, true), &Vowels::USUAL)
}

/// The options of `text_stats!`, to analyse text at run time.
///
/// ```
/// use ttt_core::TextRules;
///
/// let rules = TextRules::new().vowels("aeiouwy").allow_range(' '..='~').allow("ŵŷ");
/// assert_eq!(rules.analyze("cwm tŷ")?.vowels(), [('w', 1), ('ŷ', 1)]);
/// assert!(rules.analyze("tŷ’n").is_err());
/// # Ok::<(), ttt_core::TextError>(())
/// ```
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
#[cfg(feature = "alloc")]
pub struct TextRules {
    vowels: Option<String>,
    allowed: Option<Vec<(char, char)>>,
    as_typed: bool,
}

impl TextRules {
    /// The defaults: the usual vowels, every symbol allowed, and NFC.
    #[must_use]
    pub fn new() -> Self {
        Self::default()
    }

    /// Makes these letters, in either case and with any accent, the vowels. Every other known
    /// letter is then a consonant.
    #[must_use]
    pub fn vowels(self, letters: &str) -> Self {
        Self { vowels: Some(letters.into()), ..self }
    }

    /// Adds symbols to those allowed. Once any call has named some, all others are errors.
    #[must_use]
    pub fn allow(mut self, symbols: &str) -> Self {
        self.allowed.get_or_insert_default().extend(symbols.chars().map(|symbol| (symbol, symbol)));
        self
    }

    /// Adds a range of symbols to those allowed.
    #[must_use]
    pub fn allow_range(mut self, symbols: RangeInclusive<char>) -> Self {
        self.allowed.get_or_insert_default().push(symbols.into_inner());
        self
    }

    /// Sets whether to put the text in NFC first, or to count code points as they are typed.
    #[must_use]
    pub fn normalize(self, normalize: bool) -> Self {
        Self { as_typed: !normalize, ..self }
    }

    /// The statistics of a text.
    ///
    /// # Errors
    ///
    /// When the vowels are not all letters, or the text as typed has a symbol that is not allowed.
    pub fn analyze(&self, text: &str) -> Result<Analysis, TextError> {
        let analysis =
            self.count(text).map_err(|NotALetter(symbol)| TextError::NotALetter(symbol))?;
        let refused = self.refused_symbols(text);
        if refused.is_empty() { Ok(analysis) } else { Err(TextError::NotAllowed(refused)) }
    }

    /// The statistics, whatever is allowed.
    pub(crate) fn count(&self, text: &str) -> Result<Analysis, NotALetter> {
        let vowels = self.vowels.as_deref().map_or(Ok(Vowels::USUAL), Vowels::chosen)?;
        Ok(Analysis::new(&tally(text, !self.as_typed), &vowels))
    }

    /// The symbols that are not allowed.
    fn refused_symbols(&self, text: &str) -> Vec<RefusedSymbol> {
        let Some(ranges) = &self.allowed else { return Vec::new() };
        let allowed = SymbolRanges::new(ranges.clone());
        refused_symbols(text, |symbol| allowed.contains(symbol))
    }
}
