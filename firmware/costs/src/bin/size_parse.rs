//! What `parse` adds to `size_position`.
#![no_std]
#![no_main]

use core::hint::black_box;

use firmware::machine::{entry, exit};

#[entry]
fn main() -> ! {
    black_box(&black_box("X../.O./...").parse::<ttt::Board<3, 3>>());
    black_box(None::<ttt::Square>);
    exit(0)
}
