//! One catalogue gives equal structs as serde_json, the csv crate and gettext write it.

macro_rules! shown {
    ($source:literal, $file:literal) => {{
        ttt::messages! {
            struct Texts,
            languages = [
                "en" => include_str!(concat!(env!("OUT_DIR"), "/", $source)),
                "de" => include_str!(concat!(env!("OUT_DIR"), "/", $file)),
            ],
            fallback = true,
            values = [name: &str = "WWWW", n: u8 = "99"],
            keys = ["help" => [columns = 40, wrap = true]],
        }
        let texts = Texts::DE;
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
        shown!("en.json", "de.json"),
        shown!("commas.csv", "commas.csv"),
        shown!("semicolons.csv", "semicolons.csv"),
        shown!("tabs.tsv", "tabs.tsv"),
        shown!("de.po", "de.po"),
        shown!("indented.po", "indented.po"),
    ] {
        assert_eq!(found, expected);
    }
}
