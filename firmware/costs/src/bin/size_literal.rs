//! The baseline for `size_text`: the same text, unchecked.
#![no_std]
#![no_main]

use core::hint::black_box;

use firmware::machine::{entry, exit};

#[entry]
fn main() -> ! {
    black_box(include_str!("../../data/menu.txt"));
    exit(0)
}
