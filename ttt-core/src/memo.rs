//! A hash table for results that are costly to work out twice.
//!
//! `alloc` has no hash table, and macros run unoptimised, where `BTreeMap` and iterator adapters
//! cost many times what these plain loops do.

use alloc::boxed::Box;
use alloc::collections::TryReserveError;
use alloc::vec;
use alloc::vec::Vec;

#[derive(Clone, Copy, Default)]
struct Slot<V> {
    /// The key plus one, so that zero is a free slot.
    tag: u128,
    value: V,
}

pub(crate) struct Memo<V> {
    slots: Box<[Slot<V>]>,
    len: usize,
}

impl<V: Copy + Default> Memo<V> {
    pub(crate) fn new() -> Self {
        Self { slots: vec![Slot::default(); 16].into(), len: 0 }
    }

    /// The value under `key`, which is the default until it is set. The key is not `u128::MAX`.
    ///
    /// It fails if the table is full and there is no memory for a larger one.
    pub(crate) fn try_entry(&mut self, key: u128) -> Result<&mut V, TryReserveError> {
        if self.len * 4 > self.slots.len() * 3 {
            self.grow()?;
        }
        Ok(self.slot(key))
    }

    /// The same for a table whose size is limited in another way.
    pub(crate) fn entry(&mut self, key: u128) -> &mut V {
        self.try_entry(key).expect("a small table fits in memory")
    }

    fn slot(&mut self, key: u128) -> &mut V {
        let tag = key.wrapping_add(1);
        let slot = &mut self.slots[self.find(tag)];
        if slot.tag == 0 {
            slot.tag = tag;
            self.len += 1;
        }
        &mut slot.value
    }

    fn find(&self, tag: u128) -> usize {
        let hash = tag.wrapping_mul(0x9e37_79b9_7f4a_7c15_f39c_c060_5ced_c835) >> 96;
        let mask = self.slots.len() - 1;
        let mut index = ((hash * self.slots.len() as u128) >> 32) as usize;
        while self.slots[index].tag != tag && self.slots[index].tag != 0 {
            index = (index + 1) & mask;
        }
        index
    }

    fn grow(&mut self) -> Result<(), TryReserveError> {
        let mut larger = Vec::new();
        larger.try_reserve_exact(2 * self.slots.len())?;
        larger.resize(2 * self.slots.len(), Slot::default());
        let old = core::mem::replace(&mut self.slots, larger.into());
        for slot in &old {
            if slot.tag != 0 {
                self.slots[self.find(slot.tag)] = *slot;
            }
        }
        Ok(())
    }
}
