//! What `to_bytes` and `from_bytes` add to `size_position`.
#![no_std]
#![no_main]

use core::hint::black_box;

use firmware::machine::{entry, exit};
use ttt::Board;

#[entry]
fn main() -> ! {
    let saved: [u8; Board::<3, 3>::BYTES] = black_box(&firmware::START).to_bytes();
    black_box(&Board::<3, 3>::from_bytes(black_box(&saved)));
    black_box(None::<ttt::Square>);
    exit(0)
}
