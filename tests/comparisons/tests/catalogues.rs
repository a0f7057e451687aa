//! One catalogue gives equal structs as serde_json, the csv crate and gettext write it.

use std::fmt::{self, Write};

struct Texts {
    title: &'static str,
    button_undo: &'static str,
    quit: &'static str,
    help: &'static str,
    wins: fn(&mut dyn Write, &str, u8) -> fmt::Result,
}

macro_rules! shown {
    ($file:literal, $($options:tt)*) => {{
        let texts = ttt::messages!(
            Texts,
            include_str!(concat!(env!("OUT_DIR"), "/", $file)),
            fallback = true,
            values = [name = "WWWW", n = "99"],
            keys = ["help" => [columns = 40, wrap = true]],
            $($options)*
        );
        let mut wins = String::new();
        (texts.wins)(&mut wins, "Ada", 7).unwrap();
        [texts.title, texts.button_undo, texts.quit, texts.help, &wins].map(String::from)
    }};
}

#[test]
fn every_format_gives_the_same_struct() {
    let expected = [
        "„Taschen\"spiel“, 2; a\\b\t",
        "Zurück",
        "Quit",
        "Drücke den Knopf, um ein neues Spiel zu\nbeginnen, oder halte ihn gedrückt, um\ndas letzte fortzusetzen",
        "In 7\ngewinnt Ada {!}",
    ];
    for found in [
        shown!("de.json", source = include_str!(concat!(env!("OUT_DIR"), "/en.json"))),
        shown!("commas.csv", language = "de", source_language = "en"),
        shown!("semicolons.csv", language = "de", source_language = "en"),
        shown!("tabs.tsv", language = "de", source_language = "en"),
        shown!("de.po", language = "de"),
        shown!("indented.po",),
    ] {
        assert_eq!(found, expected);
    }
}
