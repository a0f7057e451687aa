use core::fmt;

use crate::symbols::ShownChar;
use crate::wording::Count;

/// The symbols of a text and how often each occurs. `text_stats!` makes one.
///
/// Every list is in order of first appearance, and upper and lower case are different symbols.
/// `Display` prints a table by group.
///
/// ```
/// # use ttt_macros::text_stats;
/// # use ttt_core::TextStats;
/// const STATS: TextStats = text_stats!("öö!");
/// assert_eq!((STATS.total(), STATS.count('ö')), (3, 2));
/// assert_eq!(STATS.others(), [('!', 1)]);
/// ```
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct TextStats {
    total: u32,
    distinct: &'static [char],
    frequencies: &'static [(char, u32)],
    vowels: &'static [(char, u32)],
    consonants: &'static [(char, u32)],
    others: &'static [(char, u32)],
}

impl TextStats {
    #[doc(hidden)]
    #[must_use]
    pub const fn __from_parts(
        total: u32,
        distinct: &'static [char],
        lists: [&'static [(char, u32)]; 4],
    ) -> Self {
        let [frequencies, vowels, consonants, others] = lists;
        Self { total, distinct, frequencies, vowels, consonants, others }
    }

    /// The number of characters, not bytes.
    #[must_use]
    pub const fn total(&self) -> u32 {
        self.total
    }

    /// How often a symbol occurs.
    #[must_use]
    pub const fn count(&self, symbol: char) -> u32 {
        count(self.frequencies, symbol)
    }

    /// Each symbol once: the glyphs that the text needs.
    #[must_use]
    pub const fn distinct(&self) -> &'static [char] {
        self.distinct
    }

    /// Each symbol and its count.
    #[must_use]
    pub const fn frequencies(&self) -> &'static [(char, u32)] {
        self.frequencies
    }

    /// The vowels and their counts.
    #[must_use]
    pub const fn vowels(&self) -> &'static [(char, u32)] {
        self.vowels
    }

    /// The consonants and their counts.
    #[must_use]
    pub const fn consonants(&self) -> &'static [(char, u32)] {
        self.consonants
    }

    /// All other symbols and their counts.
    #[must_use]
    pub const fn others(&self) -> &'static [(char, u32)] {
        self.others
    }
}

impl fmt::Display for TextStats {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_table(f, self.total, [self.vowels, self.consonants, self.others])
    }
}

pub(super) const fn count(mut frequencies: &[(char, u32)], symbol: char) -> u32 {
    while let [(first, count), rest @ ..] = frequencies {
        if *first == symbol {
            return *count;
        }
        frequencies = rest;
    }
    0
}

pub(super) fn write_table<'a>(
    f: &mut fmt::Formatter<'_>,
    total: u32,
    groups: [&'a [(char, u32)]; 3],
) -> fmt::Result {
    const LONGEST_BAR: u64 = 40;
    let counts = |group: &'a [(char, u32)]| group.iter().map(|&(_, count)| u64::from(count));
    let most = groups.into_iter().flat_map(counts).fold(1, u64::max);
    let distinct: usize = groups.iter().map(|group| group.len()).sum();
    let digits = most.ilog10() as usize + 1;
    write!(f, "{}, {distinct} distinct", Count(total.into(), "symbol"))?;
    for (name, group) in ["vowels", "consonants", "others"].into_iter().zip(groups) {
        write!(f, "\n{name}: {}", counts(group).sum::<u64>())?;
        for &(symbol, count) in group {
            let bar = (u64::from(count) * most.min(LONGEST_BAR)).div_ceil(most) as usize;
            write!(f, "\n  {:6} {count:digits$} {:█<bar$}", ShownChar(symbol), "")?;
        }
    }
    Ok(())
}
