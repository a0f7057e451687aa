use alloc::string::String;
use alloc::vec::Vec;
use core::ops::RangeInclusive;

use super::count::tally;
use super::error::{NotALetter, RefusedSymbol};
use super::letters::Vowels;
use super::result::Analysis;
use super::unicode::Unicode;
use crate::memo::Memo;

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

    /// The statistics, whatever is allowed.
    pub(crate) fn count(&self, text: &str, unicode: &Unicode) -> Result<Analysis, NotALetter> {
        let vowels = match &self.vowels {
            Some(letters) => Vowels::chosen(letters, unicode)?,
            None => Vowels::USUAL,
        };
        Ok(Analysis::new(&tally(text, (!self.as_typed).then_some(unicode)), &vowels, unicode))
    }

    /// The symbols that are not allowed.
    pub(crate) fn refused_symbols(&self, text: &str) -> Vec<RefusedSymbol> {
        let mut refused = Vec::new();
        let Some(ranges) = &self.allowed else {
            return refused;
        };
        // A font's list of single symbols may be long; a list of ranges is short.
        let (mut singles, mut spans) = (Memo::<Option<bool>>::new(), Vec::new());
        for &(first, last) in ranges {
            if first == last {
                *singles.entry(first.into()) = Some(true);
            } else {
                spans.push((first, last));
            }
        }
        for tally in &tally(text, None) {
            let symbol = tally.symbol;
            if singles.entry(symbol.into()).is_none()
                && !spans.iter().any(|&(first, last)| first <= symbol && symbol <= last)
            {
                refused.push(RefusedSymbol { symbol, count: tally.count(), offset: tally.offset });
            }
        }
        refused
    }
}
