//! A map from keys to cells that stores no keys.
//!
//! A key hashes to one slot in each third of the table, and its value is the XOR of the three. That
//! takes about 1.25 slots for each key. A key that was not stored gives any value.

/// The nibbles in a slot that holds a cell of a board with this many.
#[inline]
pub(crate) const fn nibbles(cells: usize) -> usize {
    match cells {
        ..=16 => 1,
        17..=256 => 2,
        _ => 3,
    }
}

#[inline]
pub(crate) fn slots(key: u64, seed: u32, third: usize) -> impl Iterator<Item = usize> {
    let mut hash = key as u32 ^ seed;
    (0..3).map(move |lane| {
        hash = (hash ^ (hash >> 15)).wrapping_mul(0x9e37_79b1).wrapping_add((key >> 32) as u32);
        lane * third + ((u64::from(hash) * third as u64) >> 32) as usize
    })
}

#[inline]
pub(super) fn get(table: &[u8], seed: u32, key: u64, cells: usize) -> Option<usize> {
    let nibbles = nibbles(cells);
    let mut value = 0;
    for slot in slots(key, seed, table.len() / nibbles / 3 * 2) {
        for digit in 0..nibbles {
            let index = slot * nibbles + digit;
            value ^= usize::from((table.get(index / 2)? >> (index % 2 * 4)) & 15) << (4 * digit);
        }
    }
    Some(value)
}
