//! Gives the linker the toy's memory map, with room for the text reader and Unicode's tables.

use std::{env, fs, path::Path};

fn main() {
    println!("cargo::rerun-if-changed=../memory");
    if let arch @ ("arm" | "riscv32") = &*env::var("CARGO_CFG_TARGET_ARCH").unwrap() {
        let (map, out) = (format!("../memory/{arch}.x"), env::var("OUT_DIR").unwrap());
        let map = fs::read_to_string(map).unwrap().replace("32K", "512K").replace("4K", "16K");
        fs::write(Path::new(&out).join("memory.x"), map).unwrap();
        println!("cargo::rustc-link-search={out}");
        println!("cargo::rustc-link-arg-bins=-Tlink.x");
        println!("cargo::rustc-link-arg-bins=-Tdefmt.x");
    }
}
