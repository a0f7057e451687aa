//! Measuring how much stack a call takes.

use core::arch::asm;
use core::hint::black_box;

const PAINT: u32 = 0x5a5a_a5a5;
/// Most of the 16 KiB of RAM. Nothing else is there, since the program has no statics.
const PAINTED_WORDS: usize = 3 * 1024;

/// Paints the free stack, makes the call, and looks for the lowest word that has changed. It gives bytes.
#[inline(never)]
pub fn stack_of<T>(call: fn(T) -> bool, input: T) -> usize {
    let top = stack_pointer();
    // SAFETY: the words below the stack pointer are free RAM, and no interrupt is enabled.
    for word in 1..=PAINTED_WORDS {
        unsafe { top.sub(word).write_volatile(PAINT) };
    }
    black_box(call)(black_box(input));
    let mut used = PAINTED_WORDS;
    // SAFETY: as above.
    while unsafe { top.sub(used).read_volatile() } == PAINT {
        used -= 1;
    }
    4 * used
}

#[inline(always)]
fn stack_pointer() -> *mut u32 {
    let pointer;
    // SAFETY: it only copies a register.
    unsafe {
        #[cfg(target_arch = "arm")]
        asm!("mov {}, sp", out(reg) pointer);
        #[cfg(target_arch = "riscv32")]
        asm!("mv {}, sp", out(reg) pointer);
    }
    pointer
}
