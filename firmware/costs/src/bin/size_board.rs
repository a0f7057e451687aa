//! What a `board!` costs.
#![no_std]
#![no_main]

use core::hint::black_box;

use firmware::machine::{entry, exit};

#[entry]
fn main() -> ! {
    black_box(ttt::board!("XXX/.OO/...").code());
    exit(0)
}
