//! Counting symbols, quickly even without optimisation.
//!
//! Normalising is slow, but a text has few distinct clusters of a letter and its accents. So the
//! clusters are counted as typed, and each distinct one is normalised once.

use alloc::vec::Vec;

use unicode_normalization::char::canonical_combining_class;
use unicode_normalization::{IsNormalized, UnicodeNormalization, is_nfc_quick};

use crate::memo::Memo;

/// A symbol, how often it occurs, and the byte where it, or the cluster that it comes from, first does.
pub(super) struct Tally {
    pub symbol: char,
    pub offset: usize,
    count: usize,
}

impl Tally {
    pub(super) fn count(&self) -> u32 {
        u32::try_from(self.count).unwrap_or(u32::MAX)
    }
}

/// Each distinct symbol, in order of first appearance.
pub(super) fn tally(text: &str, normalize: bool) -> Vec<Tally> {
    let mut tallies = Vec::new();
    let mut indexes = Memo::<Option<usize>>::new();
    for cluster in clusters(text, normalize) {
        let mut add = |symbol: char| {
            let index = *indexes.entry(symbol.into()).get_or_insert(tallies.len());
            if index == tallies.len() {
                tallies.push(Tally { symbol, offset: cluster.start, count: 0 });
            }
            tallies[index].count += cluster.count;
        };
        let symbols = text[cluster.start..cluster.end].chars();
        if normalize && is_nfc_quick(symbols.clone()) != IsNormalized::Yes {
            symbols.nfc().for_each(&mut add);
        } else {
            symbols.for_each(add);
        }
    }
    tallies
}

/// Where a cluster first occurs, and how often.
struct Cluster {
    start: usize,
    end: usize,
    count: usize,
}

/// The characters that fit in a key, at 21 bits each.
const KEY_LENGTH: usize = 6;

/// Cuts the text wherever normalising cannot join the two sides, or everywhere if it is off.
fn clusters(text: &str, normalize: bool) -> Vec<Cluster> {
    let mut clusters = Vec::<Cluster>::new();
    let mut indexes = Memo::<Option<usize>>::new();
    let mut add = |start: usize, end: usize, key: u128, length: usize| {
        if length <= KEY_LENGTH {
            let known = indexes.entry(key);
            if let Some(index) = *known {
                clusters[index].count += 1;
                return;
            }
            *known = Some(clusters.len());
        }
        clusters.push(Cluster { start, end, count: 1 });
    };
    let mut boundaries = Memo::<Option<bool>>::new();
    let (mut start, mut end, mut key, mut length) = (0, 0, 0, 0);
    for symbol in text.chars() {
        // Nothing before the combining accents joins the character before it.
        let is_boundary = !normalize
            || symbol < '\u{300}'
            || *boundaries.entry(symbol as u128).get_or_insert_with(|| starts_cluster(symbol));
        if is_boundary && length > 0 {
            add(start, end, key, length);
            (start, key, length) = (end, 0, 0);
        }
        key = (key << 21) + symbol as u128 + 1;
        length += 1;
        end += symbol.len_utf8();
    }
    if length > 0 {
        add(start, end, key, length);
    }
    clusters
}

/// Whether normalising never joins a symbol to what stands before it.
pub(crate) fn starts_cluster(symbol: char) -> bool {
    canonical_combining_class(symbol) == 0
        && is_nfc_quick(symbol.encode_utf8(&mut [0; 4]).chars()) == IsNormalized::Yes
}
