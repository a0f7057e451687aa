//! All that the toy knows, checked while it compiles: no text can overflow its place on the screen,
//! lack a glyph or lose a placeholder, and every puzzle has just one quickest win.

use ttt::{Player, Puzzle, Strategy, messages, puzzles, strategy};

pub static PERFECT: Strategy<3, 3> = strategy!(".../.../...");

pub static PUZZLES: [Puzzle<3, 3>; 4] =
    puzzles!(include_str!("../data/puzzles.txt"), win_in = 1..=3, unique = true);

/// It holds any of the texts, as `bytes` checks below.
pub type Buffer = heapless::String<100>;

// A text is one line as wide as the screen, or is wrapped into the panel beside the board.
messages! {
    pub struct Texts,
    languages = [
        "en" => include_str!("../data/en.json"),
        "et" => include_str!("../data/et.json"),
        "ru" => include_str!("../data/ru.json"),
    ],
    // `screen::draw` picks the same fonts.
    font = ISO_8859_15,
    fonts = ["ru" => ISO_8859_5],
    columns = 21,
    lines = 1,
    bytes = 100,
    values = [player: Player = "X", n: usize = "9", total: usize = "9"],
    keys = ["panel_*" => [columns = 12, lines = 4, wrap = true]],
}
