//! Building a `xor_table`, by peeling a hypergraph whose vertices are slots and whose edges are keys.

use alloc::vec;
use alloc::vec::Vec;

use crate::solver::xor_table::{nibbles, slots};

/// The seed and the bytes of a table with these entries, whose keys all differ.
pub(super) fn build(entries: &[(u64, u16)], cell_count: usize) -> (u32, Vec<u8>) {
    // A large table works at 1.23 slots for each key, and not below. A small one may be lucky
    // below that, and tries are cheap.
    let (percent, tries) = if entries.len() < 1000 { (116, 32) } else { (124, 1) };
    let mut third = (entries.len() * percent).div_ceil(600) * 2;
    let mut seed = 0_u32;
    loop {
        for _ in 0..tries {
            seed = seed.wrapping_add(0x632b_e5ab);
            if let Some(values) = peel(entries, seed, third) {
                return (seed, pack(&values, nibbles(cell_count)));
            }
        }
        third += 2 + third / 200 * 2;
    }
}

/// Peels off, again and again, a key that has a slot to itself. In reverse order, each key can
/// then set that slot as it needs.
fn peel(entries: &[(u64, u16)], seed: u32, third: usize) -> Option<Vec<u16>> {
    // For each slot: how many keys use it, and the XOR of their indexes.
    let mut users = vec![(0_usize, 0_usize); 3 * third];
    for (entry, &(key, _)) in entries.iter().enumerate() {
        for slot in slots(key, seed, third) {
            users[slot] = (users[slot].0 + 1, users[slot].1 ^ entry);
        }
    }
    let mut to_check: Vec<usize> = (0..users.len()).collect();
    let mut peeled = Vec::new();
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
        return None;
    }
    let mut values = vec![0; 3 * third];
    for &(own, entry) in peeled.iter().rev() {
        let (key, value) = entries[entry];
        values[own] = slots(key, seed, third).fold(value, |value, slot| value ^ values[slot]);
    }
    Some(values)
}

fn pack(values: &[u16], nibbles: usize) -> Vec<u8> {
    let mut bytes = vec![0; values.len() * nibbles / 2];
    for index in 0..2 * bytes.len() {
        let digit = (values[index / nibbles] >> (index % nibbles * 4)) & 15;
        bytes[index / 2] += (digit as u8) << (index % 2 * 4);
    }
    bytes
}
