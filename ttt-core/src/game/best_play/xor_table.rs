//! A map that stores no keys. It is known as a Bloomier filter, a static function or a retrieval
//! structure, and is an XOR filter with values in place of fingerprints.
//!
//! A key hashes to one slot in each third of the table, and its value is the XOR of the three. That
//! takes about 1.25 slots for each key. A key that was not stored gives any value.

/// The nibbles in a slot, which holds the rank of one of a board's cells.
#[inline]
pub(crate) const fn nibbles(cell_count: usize) -> usize {
    match cell_count {
        ..=16 => 1,
        17..=256 => 2,
        _ => 3,
    }
}

/// A key's three slots, in a table whose thirds have this many each.
#[inline]
pub(crate) fn slots(key: u64, seed: u32, third: usize) -> impl Iterator<Item = usize> {
    let mut hash = key as u32 ^ seed;
    (0..3).map(move |lane| {
        hash = (hash ^ (hash >> 15)).wrapping_mul(0x9e37_79b1).wrapping_add((key >> 32) as u32);
        lane * third + ((u64::from(hash) * third as u64) >> 32) as usize
    })
}

#[inline]
pub(super) fn get(table: &[u8], seed: u32, key: u64, cell_count: usize) -> Option<usize> {
    let nibbles = nibbles(cell_count);
    let mut value = 0;
    for slot in slots(key, seed, table.len() / nibbles / 3 * 2) {
        for digit in 0..nibbles {
            let index = slot * nibbles + digit;
            value ^= usize::from((table.get(index / 2)? >> (index % 2 * 4)) & 15) << (4 * digit);
        }
    }
    Some(value)
}
