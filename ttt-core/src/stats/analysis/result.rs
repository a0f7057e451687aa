use alloc::vec::Vec;
use core::fmt;

use super::count::Tally;
use super::letters::{Group, Vowels};
use crate::stats::text_stats::{self, TextStats};

/// What [`analyze`](crate::analyze) finds: a [`TextStats`] that owns its lists.
///
/// Counts stop at `u32::MAX`.
///
/// ```
/// let analysis = ttt_core::analyze("соль");
/// assert_eq!(analysis.consonants(), [('с', 1), ('л', 1)]);
/// assert_eq!(analysis.others(), [('ь', 1)]);
/// ```
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
#[cfg(feature = "alloc")]
pub struct Analysis {
    total: u32,
    distinct: Vec<char>,
    frequencies: Vec<(char, u32)>,
    vowels: Vec<(char, u32)>,
    consonants: Vec<(char, u32)>,
    others: Vec<(char, u32)>,
}

impl Analysis {
    pub(super) fn new(tallies: &[Tally], vowels: &Vowels) -> Self {
        let mut analysis = Self::default();
        for tally in tallies {
            let entry = (tally.symbol, tally.count());
            analysis.total = analysis.total.saturating_add(entry.1);
            analysis.distinct.push(entry.0);
            analysis.frequencies.push(entry);
            match vowels.group(entry.0) {
                Group::Vowel => analysis.vowels.push(entry),
                Group::Consonant => analysis.consonants.push(entry),
                Group::Other => analysis.others.push(entry),
            }
        }
        analysis
    }

    /// The number of characters, not bytes.
    #[must_use]
    pub const fn total(&self) -> u32 {
        self.total
    }

    /// How often a symbol occurs.
    #[must_use]
    pub fn count(&self, symbol: char) -> u32 {
        text_stats::count(&self.frequencies, symbol)
    }

    /// Each symbol once: the glyphs that the text needs.
    #[must_use]
    pub fn distinct(&self) -> &[char] {
        &self.distinct
    }

    /// Each symbol and its count.
    #[must_use]
    pub fn frequencies(&self) -> &[(char, u32)] {
        &self.frequencies
    }

    /// The vowels and their counts.
    #[must_use]
    pub fn vowels(&self) -> &[(char, u32)] {
        &self.vowels
    }

    /// The consonants and their counts.
    #[must_use]
    pub fn consonants(&self) -> &[(char, u32)] {
        &self.consonants
    }

    /// All other symbols and their counts.
    #[must_use]
    pub fn others(&self) -> &[(char, u32)] {
        &self.others
    }
}

impl PartialEq<TextStats> for Analysis {
    fn eq(&self, stats: &TextStats) -> bool {
        // The other lists follow from these.
        (self.frequencies(), self.vowels(), self.consonants())
            == (stats.frequencies(), stats.vowels(), stats.consonants())
    }
}

impl fmt::Display for Analysis {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        text_stats::write_table(f, self.total, [&self.vowels, &self.consonants, &self.others])
    }
}

#[cfg(feature = "defmt")]
impl defmt::Format for Analysis {
    fn format(&self, f: defmt::Formatter<'_>) {
        let (vowels, consonants, others) = (self.vowels(), self.consonants(), self.others());
        defmt::write!(
            f,
            "Analysis {{ vowels: {}, consonants: {}, others: {} }}",
            vowels,
            consonants,
            others
        );
    }
}
