//! Checks a device's menus, in two languages, against its display's character set.
//!
//! Run `cargo run --example menus`. Then put a `’` or an `é` in a menu, and the build fails.

use ttt::{TextStats, text_stats};

/// A menu's text and its statistics, if the display can draw all of it.
macro_rules! menu {
    ($path:literal) => {
        (
            include_str!($path),
            text_stats!(include_str!($path), allow = include_str!("data/display.txt")),
        )
    };
}

const MENUS: [(&str, TextStats); 2] = [menu!("data/menu.en.txt"), menu!("data/menu.et.txt")];

fn main() {
    for (text, stats) in MENUS {
        let custom: String = stats.distinct().iter().filter(|symbol| !symbol.is_ascii()).collect();
        println!("{text}-> {} glyphs; beyond ASCII: [{custom}]\n", stats.distinct().len());
    }
}
