//! What `rate_moves` adds to `size_position`.
#![no_std]
#![no_main]

use core::hint::black_box;

use firmware::machine::{entry, exit};

#[entry]
fn main() -> ! {
    black_box(&firmware::START).rate_moves(black_box(9)).for_each(|rated| _ = black_box(rated));
    black_box(None::<ttt::Square>);
    exit(0)
}
