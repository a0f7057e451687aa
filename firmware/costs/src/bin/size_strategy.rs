//! What the 3×3 table and its lookup cost.
#![no_std]
#![no_main]

use core::hint::black_box;

use firmware::machine::{entry, exit};

#[entry]
fn main() -> ! {
    black_box(firmware::PERFECT.best_move(black_box(&firmware::START)));
    exit(0)
}
