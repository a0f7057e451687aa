//! Gives the linker the memory map of the machine that QEMU emulates.

use std::{env, fs, path::Path};

fn main() {
    let arch = env::var("CARGO_CFG_TARGET_ARCH").unwrap();
    let out = env::var("OUT_DIR").unwrap();
    fs::copy(format!("memory/{arch}.x"), Path::new(&out).join("memory.x"))
        .expect("the target is Cortex-M or 32-bit RISC-V");
    println!("cargo::rerun-if-changed=memory");
    println!("cargo::rustc-link-search={out}");
    println!("cargo::rustc-link-arg-bins=-Tlink.x");
}
