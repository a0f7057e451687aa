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
    subset(&data, &["EN", "DE", "JA_JP", "RU", "ZH_CN"], 12_345);
    subset(&data, &["JA_JP"], 5802);
}

/// The same struct and its statics, with no macro and no docs. It is made from what `Debug` prints.
fn typed_by_hand(call: &str) -> String {
    let printer = Crate::with_formats("printer", "", "");
    let main = call.replace("pub struct", "#[derive(Debug)] pub struct")
        + r#"fn main() { print!("{:#?}\0{:#?}", Texts::EN, Texts::DE) }"#;
    let output = output(&printer, &main).replace("\n    ", "\n    r#");
    let (en, de) = output.split_once('\0').unwrap();
    let fields = en
        .lines()
        .filter_map(|line| Some(format!("pub {}: &'static str,", line.split_once(':')?.0)));
    format!(
        "pub struct Texts {{ {} }} pub static EN: Texts = {en}; pub static DE: Texts = {de};",
        fields.collect::<String>()
    )
}

/// IronOS's strings in WenQuanYi 9 pt. `peer` is the size that u8g2's own bdfconv was found to give.
fn subset(data: &str, tags: &[&str], peer: usize) {
    let font = Command::new("pcf2bdf").arg("/usr/share/fonts/X11/misc/wenquanyi_9pt.pcf").output();
    let font = String::from_utf8(font.expect("pcf2bdf is installed").stdout).unwrap();
    let languages = tags.iter().map(|tag| {
        format!("{tag:?} => include_str!(\"{data}/catalogues/ironos/translation_{tag}.json\"),")
    });
    let call = format!(
        r#"ttt::messages! {{ pub struct Texts, languages = [{}], skip = "temp_unit_fahrenheit",
            font = include_str!("font.bdf"), subset = "0123456789.-" }}"#,
        languages.collect::<String>()
    );
    let this = Crate::with_formats("subset", "", &call);
    let [seconds] = medians([this.write("src/font.bdf", &font)], 5, Crate::check);
    let printer = Crate::with_formats("printer", "", "");
    let size = output(
        printer.write("src/font.bdf", &font),
        &(call + r#"fn main() { print!("{}", Texts::FONT.len()) }"#),
    );
    println!(
        "a subset for {tags:?} of a font of {} bytes: {seconds:.2} s, {size} bytes; bdfconv {peer}",
        font.len()
    );
}

/// What a program prints.
fn output(printer: &Crate, main: &str) -> String {
    let mut cargo = Command::new(env!("CARGO"));
    let output = cargo
        .args(["run", "--quiet"])
        .current_dir(printer.write("src/main.rs", main).folder())
        .output();
    String::from_utf8(output.unwrap().stdout).unwrap()
}
