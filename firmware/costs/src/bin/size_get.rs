//! What `get` and `status` add to `size_position`.
#![no_std]
#![no_main]

use core::hint::black_box;

use firmware::machine::{entry, exit};

#[entry]
fn main() -> ! {
    let board = black_box(&firmware::START);
    black_box((board.get(black_box(ttt::Square::new(1, 1))), board.status()));
    black_box(None::<ttt::Square>);
    exit(0)
}
