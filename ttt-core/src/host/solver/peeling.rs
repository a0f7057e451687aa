//! Building a `xor_table`, by peeling a hypergraph whose vertices are slots and whose edges are keys.

use alloc::collections::TryReserveError;
use alloc::vec::Vec;

use crate::game::best_play::xor_table::{nibbles, slots};

/// The seed and the bytes of a table with these entries, whose keys all differ.
pub(super) fn build(
    entries: &[(u64, u16)],
    cell_count: usize,
) -> Result<(u32, Vec<u8>), TryReserveError> {
    // A large table works at 1.23 slots for each key, and not below. A small one may be lucky
    // below that, and tries are cheap.
    let (percent, tries) = if entries.len() < 1000 { (116, 32) } else { (124, 1) };
    let mut third = (entries.len() * percent).div_ceil(600) * 2;
    let mut seed = 0_u32;
    loop {
        for _ in 0..tries {
            seed = seed.wrapping_add(0x632b_e5ab);
            if let Some(values) = peel(entries, seed, third)? {
                return Ok((seed, pack(&values, nibbles(cell_count))?));
            }
        }
        third += 2 + third / 200 * 2;
    }
}

/// Peels off, again and again, a key that has a slot to itself. In reverse order, each key can
/// then set that slot as it needs.
fn peel(
    entries: &[(u64, u16)],
    seed: u32,
    third: usize,
) -> Result<Option<Vec<u16>>, TryReserveError> {
    // For each slot: how many keys use it, and the XOR of their indexes.
    let mut users = filled((0_usize, 0_usize), 3 * third)?;
    for (entry, &(key, _)) in entries.iter().enumerate() {
        for slot in slots(key, seed, third) {
            users[slot] = (users[slot].0 + 1, users[slot].1 ^ entry);
        }
    }
    // Each slot is checked once, and once more when it comes down to one key.
    let (mut to_check, mut peeled) = (Vec::new(), Vec::new());
    to_check.try_reserve_exact(2 * users.len())?;
    peeled.try_reserve_exact(entries.len())?;
    to_check.extend(0..users.len());
    while let Some(own) = to_check.pop() {
        let (1, entry) = users[own] else { continue };
        peeled.push((own, entry));
        for slot in slots(entries[entry].0, seed, third) {
            users[slot] = (users[slot].0 - 1, users[slot].1 ^ entry);
            if users[slot].0 == 1 {
                to_check.push(slot);
            }
        }
    }
    if peeled.len() < entries.len() {
        return Ok(None);
    }
    let mut values = filled(0, 3 * third)?;
    for &(own, entry) in peeled.iter().rev() {
        let (key, value) = entries[entry];
        values[own] = slots(key, seed, third).fold(value, |value, slot| value ^ values[slot]);
    }
    Ok(Some(values))
}

fn pack(values: &[u16], nibbles: usize) -> Result<Vec<u8>, TryReserveError> {
    let mut bytes = filled(0, values.len() * nibbles / 2)?;
    for index in 0..2 * bytes.len() {
        let digit = (values[index / nibbles] >> (index % nibbles * 4)) & 15;
        bytes[index / 2] += (digit as u8) << (index % 2 * 4);
    }
    Ok(bytes)
}

/// `vec![value; len]`, but running out of memory is an error.
fn filled<T: Clone>(value: T, len: usize) -> Result<Vec<T>, TryReserveError> {
    let mut values = Vec::new();
    values.try_reserve_exact(len)?;
    values.resize(len, value);
    Ok(values)
}
