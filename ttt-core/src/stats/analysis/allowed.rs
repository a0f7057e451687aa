//! Which symbols of a text are not allowed.

use alloc::vec::Vec;

use super::count::tally;
use super::error::RefusedSymbol;

/// A set of symbols, as the first and the last of each range. They are in order, and do not overlap.
pub(crate) struct SymbolRanges(Vec<(char, char)>);

impl SymbolRanges {
    pub(crate) fn new(mut ranges: Vec<(char, char)>) -> Self {
        ranges.retain(|(first, last)| first <= last);
        ranges.sort_unstable();
        ranges.dedup_by(|(first, last), (_, earlier_last)| {
            let overlaps = first <= earlier_last;
            if overlaps {
                *earlier_last = (*last).max(*earlier_last);
            }
            overlaps
        });
        Self(ranges)
    }

    pub(crate) fn contains(&self, symbol: char) -> bool {
        let next = self.0.partition_point(|&(_, last)| last < symbol);
        self.0.get(next).is_some_and(|&(first, _)| first <= symbol)
    }
}

/// Each distinct symbol of the text as it is typed that is not allowed, in order of first appearance.
pub(crate) fn refused_symbols(text: &str, is_allowed: impl Fn(char) -> bool) -> Vec<RefusedSymbol> {
    let refused = tally(text, false).into_iter().filter(|tally| !is_allowed(tally.symbol));
    refused
        .map(|it| RefusedSymbol { symbol: it.symbol, count: it.count(), offset: it.offset })
        .collect()
}
