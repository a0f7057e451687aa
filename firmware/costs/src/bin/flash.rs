//! An image that holds the code of one call: the one whose index is in the variable `CALL`.
#![no_std]
#![no_main]

use core::hint::black_box;

use qemu::{entry, exit};

const INDEX: usize = match option_env!("CALL") {
    Some(index) => match usize::from_str_radix(index, 10) {
        Ok(index) => index,
        Err(_) => panic!("`CALL` must be a number"),
    },
    None => 0,
};

#[entry]
fn main() -> ! {
    black_box(const { costs::CALLS[INDEX].function });
    exit(0)
}
