//! Public catalogues in one call each.

use std::env;
use std::process::Command;

use benches::{Crate, medians};

pub fn run() {
    let Ok(data) = env::var("TTT_DATA") else {
        return println!("NOT MEASURED: set TTT_DATA to the folder that holds `catalogues`");
    };
    let file = format!("include_str!(\"{data}/catalogues/buddy/Prusa-Firmware-Buddy_de.po\")");
    let call = format!(
        r#"ttt::messages! {{ pub struct Texts, languages = ["en" => {file}, "de" => {file}] }}"#
    );
    let ours = Crate::with_formats("buddy", "", &call);
    let typed = Crate::with_formats("buddy-typed", "", &typed_by_hand(&call));
    let [ours, typed] = medians([&ours, &typed], super::ROUNDS, Crate::check);
    println!(
        "Buddy's 1,466 keys in two languages: {ours:.3} s; typed by hand {typed:.3} s; {:.2}×",
        ours / typed
    );
}

/// The same struct and its statics, with no macro and no docs. It is made from what `Debug` prints.
fn typed_by_hand(call: &str) -> String {
    let printer = Crate::with_formats("buddy-printer", "", "");
    let main = call.replace("pub struct", "#[derive(Debug)] pub struct")
        + r#"fn main() { print!("{:#?}\0{:#?}", Texts::EN, Texts::DE) }"#;
    let output = Command::new(env!("CARGO"))
        .args(["run", "--quiet"])
        .current_dir(printer.write("src/main.rs", &main).folder())
        .output();
    let output = String::from_utf8(output.unwrap().stdout).unwrap().replace("\n    ", "\n    r#");
    let (en, de) = output.split_once('\0').unwrap();
    let fields = en
        .lines()
        .filter_map(|line| Some(format!("pub {}: &'static str,", line.split_once(':')?.0)));
    format!(
        "pub struct Texts {{ {} }} pub static EN: Texts = {en}; pub static DE: Texts = {de};",
        fields.collect::<String>()
    )
}
