//! The baseline for `size_strategy`: the same board, and no lookup.
#![no_std]
#![no_main]

use core::hint::black_box;

use firmware::machine::{entry, exit};

#[entry]
fn main() -> ! {
    black_box(&firmware::START);
    black_box(None::<ttt::Square>);
    exit(0)
}
