//! What `ascii` adds to `size_position`.
#![no_std]
#![no_main]

use core::hint::black_box;

use firmware::machine::{entry, exit};

#[entry]
fn main() -> ! {
    black_box(&firmware::START).ascii().for_each(|byte| _ = black_box(byte));
    black_box(None::<ttt::Square>);
    exit(0)
}
