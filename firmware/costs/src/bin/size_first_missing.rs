//! What `Charset::first_missing` and one font add to `size_position`.
#![no_std]
#![no_main]

use core::hint::black_box;

use firmware::machine::{entry, exit};

#[entry]
fn main() -> ! {
    black_box(ttt::Charset::ISO_8859_5.first_missing(black_box("")));
    exit(0)
}
