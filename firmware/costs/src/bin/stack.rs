//! Prints each call's name and the bytes of stack that it takes.
#![no_std]
#![no_main]

use qemu::{entry, exit, println};

#[entry]
fn main() -> ! {
    for call in costs::CALLS {
        println!("{}\t{}", call.name, (call.stack)());
    }
    exit(0)
}
