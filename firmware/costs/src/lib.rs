//! What each thing that firmware can call costs in flash and in stack. `./report` prints the tables.
#![no_std]

pub mod constants;

/// What builds only for QEMU's machines.
#[cfg(any(target_arch = "arm", target_arch = "riscv32"))]
#[path = "."]
mod on_qemu {
    pub mod calls;
    mod integrations;
    mod probe;
    mod texts;
}
#[cfg(any(target_arch = "arm", target_arch = "riscv32"))]
pub use on_qemu::calls::CALLS;
