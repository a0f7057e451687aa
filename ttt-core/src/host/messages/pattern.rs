//! The patterns of `keys` and `skip`.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::string::String;
use alloc::vec::Vec;

use crate::host::clean::nfc;

/// A list of patterns. Each is a field's name, in which `*` matches any run of characters. It may be
/// spelt as a key is, so that `button.*` and `button_*` are the same.
#[derive(Default)]
pub struct Patterns {
    pub(super) written: Vec<String>,
    as_fields: Vec<String>,
    /// Each pattern by what stands before its first `*` or after its last, whichever is longer. A call
    /// may have one for each of thousands of fields, and then a field is tried against only a few.
    by_start: BTreeMap<String, Vec<usize>>,
    by_end: BTreeMap<String, Vec<usize>>,
    /// The lengths of those starts and ends.
    lengths: BTreeSet<usize>,
    /// The fields whose names end in a CRC. A pattern may leave that out.
    pub(super) with_crc: BTreeSet<String>,
}

impl Patterns {
    /// The patterns that a user wrote.
    pub fn new(written: Vec<String>) -> Self {
        let mut all = Self::default();
        for (index, pattern) in written.iter().enumerate() {
            let pattern = nfc(pattern).replace(['-', '.', ' '], "_");
            let [start, end] = [pattern.split('*').next(), pattern.rsplit('*').next()]
                .map(Option::unwrap_or_default);
            let (map, part) = if end.len() > start.len() {
                (&mut all.by_end, end)
            } else {
                (&mut all.by_start, start)
            };
            map.entry(part.into()).or_default().push(index);
            all.lengths.insert(part.len());
            all.as_fields.push(pattern);
        }
        Self { written, ..all }
    }

    /// The index of the first pattern that matches a field.
    pub(super) fn find(&self, field: &str) -> Option<usize> {
        let without_crc = field.rsplit_once('_').filter(|_| self.with_crc.contains(field));
        without_crc
            .and_then(|(name, _)| self.find_as_it_is(name))
            .into_iter()
            .chain(self.find_as_it_is(field))
            .min()
    }

    fn find_as_it_is(&self, field: &str) -> Option<usize> {
        let candidates = self.lengths.range(..=field.len()).flat_map(|&len| {
            let by_start = field.get(..len).and_then(|start| self.by_start.get(start));
            by_start
                .into_iter()
                .chain(field.get(field.len() - len..).and_then(|end| self.by_end.get(end)))
        });
        candidates
            .filter_map(|indexes| {
                indexes.iter().copied().find(|&index| matches(&self.as_fields[index], field))
            })
            .min()
    }
}

fn matches(pattern: &str, field: &str) -> bool {
    let Some((start, parts)) = pattern.split_once('*') else { return pattern == field };
    let (middle, end) = parts.rsplit_once('*').unwrap_or(("", parts));
    let between = field.strip_prefix(start).and_then(|rest| rest.strip_suffix(end));
    between
        .and_then(|all| {
            middle.split('*').try_fold(all, |rest, part| Some(rest.split_once(part)?.1))
        })
        .is_some()
}
