//! What `undo` adds to `size_position`.
#![no_std]
#![no_main]

use core::hint::black_box;

use firmware::machine::{entry, exit};

#[entry]
fn main() -> ! {
    // Copying a constant here would add `memcpy`, which is no part of `undo`.
    let mut board = ttt::Board::<3, 3>::new();
    black_box(&black_box(&mut board).undo(black_box(ttt::Square::new(1, 1))));
    black_box(None::<ttt::Square>);
    exit(0)
}
