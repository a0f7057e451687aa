//! A 20×4 display in three languages, from one spreadsheet: `cargo run --example menus --features csv`.
//!
//! Put a `’` in `data/menus.csv`, lengthen a button or drop a `{n}`, and the build fails. The Russian
//! help is not translated yet, so it is shown in English.

use core::fmt::{self, Write};

struct Texts {
    title: &'static str,
    button_undo: &'static str,
    help: &'static str,
    wins: fn(&mut dyn Write, &str, u8) -> fmt::Result,
}

/// The limits stand once, and each language names the font that it is drawn with.
macro_rules! texts {
    ($language:literal, $font:ident) => {
        ttt::messages!(
            Texts,
            include_str!("data/menus.csv"),
            language = $language,
            source_language = "en",
            fallback = true,
            font = $font,
            columns = 20,
            lines = 1,
            values = [name = "WWWWWW", n = "99"],
            keys = ["button_*" => [columns = 8], "help" => [lines = 2, wrap = true]],
        )
    };
}

static LANGUAGES: [Texts; 3] =
    [texts!("en", ASCII), texts!("de", ISO_8859_15), texts!("ru", ISO_8859_5)];

fn main() -> fmt::Result {
    for Texts { title, button_undo, help, wins } in &LANGUAGES {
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
