//! Finding the slots' values.

use alloc::vec;
use alloc::vec::Vec;

use super::{nibbles, slots};

/// The seed and the bytes of a table with these entries, whose keys all differ.
pub(in crate::solver) fn build(entries: &[(u64, u16)], cells: usize) -> (u32, Vec<u8>) {
    // A large table works at 1.23 slots for each key, and not below. A small one may be lucky
    // below that, and tries are cheap.
    let (percent, tries) = if entries.len() < 1000 {
        (116, 32)
    } else {
        (124, 1)
    };
    let mut third = (entries.len() * percent).div_ceil(600) * 2;
    let mut seed = 0_u32;
    loop {
        for _ in 0..tries {
            seed = seed.wrapping_add(0x632b_e5ab);
            if let Some(values) = solve(entries, seed, third) {
                return (seed, pack(&values, nibbles(cells)));
            }
        }
        third += 2 + third / 200 * 2;
    }
}

/// Peels off, again and again, a key that has a slot to itself. In reverse order, each key can
/// then set that slot as it needs.
fn solve(entries: &[(u64, u16)], seed: u32, third: usize) -> Option<Vec<u16>> {
    // For each slot: how many keys use it, and the XOR of their indexes.
    let mut users = vec![(0_usize, 0_usize); 3 * third];
    for (entry, &(key, _)) in entries.iter().enumerate() {
        for slot in slots(key, seed, third) {
            users[slot] = (users[slot].0 + 1, users[slot].1 ^ entry);
        }
    }
    let mut lonely: Vec<usize> = (0..users.len())
        .filter(|&slot| users[slot].0 == 1)
        .collect();
    let mut peeled = Vec::new();
    while let Some(own) = lonely.pop() {
        let (1, entry) = users[own] else { continue };
        peeled.push((own, entry));
        for slot in slots(entries[entry].0, seed, third) {
            users[slot] = (users[slot].0 - 1, users[slot].1 ^ entry);
            if users[slot].0 == 1 {
                lonely.push(slot);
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
    let digits = |value: u16| (0..nibbles).map(move |digit| (value >> (4 * digit)) as u8 & 15);
    let digits: Vec<u8> = values.iter().copied().flat_map(digits).collect();
    digits
        .chunks(2)
        .map(|pair| pair[0] + pair[1] * 16)
        .collect()
}
