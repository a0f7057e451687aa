//! What `text!` adds to `size_literal`.
#![no_std]
#![no_main]

use core::hint::black_box;

use firmware::machine::{entry, exit};

#[entry]
fn main() -> ! {
    black_box(firmware::MENU);
    exit(0)
}
