//! What `from_ascii` adds to `size_position`.
#![no_std]
#![no_main]

use core::hint::black_box;

use firmware::machine::{entry, exit};
use ttt::{Board, Player};

#[entry]
fn main() -> ! {
    black_box(&Board::<3, 3>::from_ascii(black_box(b"X../.O./..."), black_box(Player::X)));
    black_box(None::<ttt::Square>);
    exit(0)
}
