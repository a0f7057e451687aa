//! Measuring the stack: paint its free part, run some code, and find the lowest word that changed.

use core::arch::asm;

const PAINT: u32 = 0x5a5a_a5a5;

// The linker defines these.
unsafe extern "C" {
    /// The top of RAM, where the stack starts.
    static mut _stack_start: u32;
    /// The end of the statics, which is as far as the stack can grow.
    static mut __sheap: u32;
}

/// Paints the stack below the caller's frame, and gives the bytes that are in use above.
#[inline(always)]
pub fn paint() -> usize {
    let (mut word, top) = (&raw mut __sheap, stack_pointer());
    while word < top {
        // SAFETY: the words below the stack pointer are free RAM, and no interrupt is enabled.
        unsafe { word.write_volatile(PAINT) };
        word = word.wrapping_add(1);
    }
    depth_of(top)
}

/// The most bytes that the stack has held since `paint`. It panics if the stack has overflowed.
#[inline(always)]
pub fn deepest() -> usize {
    let mut word = &raw mut __sheap;
    // SAFETY: these words are RAM, and the painted ones end at the stack pointer or before it.
    while unsafe { word.read_volatile() } == PAINT {
        word = word.wrapping_add(1);
    }
    assert!(word != &raw mut __sheap);
    depth_of(word)
}

#[inline(always)]
fn depth_of(word: *mut u32) -> usize {
    (&raw mut _stack_start).addr() - word.addr()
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
