//! The baseline for `size_board`.
#![no_std]
#![no_main]

use core::hint::black_box;

use firmware::machine::{entry, exit};

#[entry]
fn main() -> ! {
    black_box(3_i32);
    exit(0)
}
