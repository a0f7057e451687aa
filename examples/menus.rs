//! A 20×4 display in three languages, from one spreadsheet: `cargo run --example menus --features csv`.
//!
//! Put a `’` in `data/menus.csv`, lengthen a button or drop a `{n}`, and the build fails. The Russian
//! help is not translated yet, so it is shown in English.

use core::fmt;

ttt::messages! {
    struct Texts,
    include_str!("data/menus.csv"),
    languages = ["en", "de", "ru"],
    fallback = true,
    font = ISO_8859_5,
    allow = "äöüß",
    columns = 20,
    lines = 1,
    values = [name: &str = "WWWWWW", n: u8 = "99"],
    keys = ["button_*" => [columns = 8], "help" => [lines = 2, wrap = true]],
}

fn main() -> fmt::Result {
    for (_, Texts { title, button_undo, help, wins }) in Texts::LANGUAGES {
        let mut result = String::new();
        wins(&mut result, "Ada", 7)?;
        println!("┌{title:─^20}┐");
        for line in format!("{result}\n{help}\n[{button_undo}]").lines() {
            println!("│{line:20}│");
        }
        println!("└{:─<20}┘", "");
    }
    Ok(())
}
