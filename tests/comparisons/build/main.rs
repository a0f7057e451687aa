mod catalogues;
mod fonts;

fn main() {
    catalogues::write(std::env::var("OUT_DIR").unwrap().as_ref());
    fonts::write(std::env::var("OUT_DIR").unwrap().as_ref());
    // defmt numbers its strings by their addresses, which its linker script sets.
    println!("cargo::rustc-link-arg-tests=-T{}/defmt-on-host.x", env!("CARGO_MANIFEST_DIR"));
    println!("cargo::rustc-link-arg-tests=-no-pie");
    println!("cargo::rustc-link-arg-tests=-fuse-ld=bfd"); // lld takes no INSERT after an INCLUDE.
}
