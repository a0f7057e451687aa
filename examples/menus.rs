//! A device's menus in three languages, each checked against its font and a 16×2 screen.
//!
//! Run `cargo run --example menus --features json`. Then put a `’` in a translation, lengthen a line
//! or remove a key, and the build fails.

struct Menu {
    new_game: &'static str,
    undo: &'static str,
    level_easy: &'static str,
    level_perfect: &'static str,
    won: &'static str,
}

/// The screen's size stands once, and each language names the font that it is drawn with.
macro_rules! menu {
    ($path:literal, $font:ident) => {
        ttt::messages!(Menu, include_str!($path), font = $font, columns = 16, lines = 2)
    };
}

static MENUS: [Menu; 3] = [
    menu!("data/en.json", ASCII),
    menu!("data/et.json", ISO_8859_15),
    menu!("data/ru.json", ISO_8859_5),
];

fn main() {
    for Menu { new_game, undo, level_easy, level_perfect, won } in &MENUS {
        show(&format!("{new_game}\n{undo}"));
        show(&format!("{level_easy}\n{level_perfect}"));
        show(won);
    }
}

fn show(screen: &str) {
    println!("┌{:─<16}┐", "");
    for line in screen.lines() {
        println!("│{line:16}│");
    }
    println!("└{:─<16}┘", "");
}
