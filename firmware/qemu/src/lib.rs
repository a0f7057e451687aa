//! Start-up, the terminal and exit on QEMU's two machines.
#![no_std]

pub mod stack;

#[cfg(target_arch = "arm")]
pub use cortex_m_rt::entry;
#[cfg(target_arch = "riscv32")]
pub use riscv_rt::entry;
pub use semihosting::io;
pub use semihosting::process::exit;
pub use semihosting::{print, println};

/// It prints nothing, so that formatting stays out of the images whose size is measured.
#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    exit(101)
}
