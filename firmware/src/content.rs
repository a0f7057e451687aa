//! All that the toy knows, checked while it compiles: no text can overflow its place on the screen,
//! lack a glyph or lose a placeholder, and every puzzle has just one quickest win.

use core::fmt;

use embedded_graphics::mono_font::{MonoFont, iso_8859_5, iso_8859_15};
use ttt::{Player, Puzzle, Strategy, messages, puzzles, strategy};

pub static PERFECT: Strategy<3, 3> = strategy!(".../.../...");

pub static PUZZLES: [Puzzle<3, 3>; 4] =
    puzzles!(include_str!("../data/puzzles.txt"), win_in = 1..=3, unique = true);

/// It holds any of the texts, as `bytes` checks below.
pub type Buffer = heapless::String<100>;

pub struct Texts {
    pub title: &'static str,
    pub new_game: &'static str,
    pub resume: &'static str,
    pub level_easy: &'static str,
    pub level_perfect: &'static str,
    pub puzzles: &'static str,
    pub language: &'static str,
    pub no_save: &'static str,
    pub damaged_save: &'static str,
    pub bad_board: &'static str,
    pub puzzle_number: fn(&mut Buffer, usize, usize) -> fmt::Result,
    pub puzzle_1: &'static str,
    pub puzzle_2: &'static str,
    pub puzzle_3: &'static str,
    pub puzzle_4: &'static str,
    pub panel_to_move: fn(&mut Buffer, Player) -> fmt::Result,
    pub panel_wins: fn(&mut Buffer, Player) -> fmt::Result,
    pub panel_draw: &'static str,
    pub panel_taken: &'static str,
    pub panel_no_undo: &'static str,
    pub panel_hint_win: &'static str,
    pub panel_hint_draw: &'static str,
    pub panel_hint_loss: &'static str,
    pub panel_task: &'static str,
    pub panel_solved: &'static str,
    pub panel_failed: &'static str,
}

/// A text is one line as wide as the screen, or is wrapped into the panel beside the board.
macro_rules! texts {
    ($file:literal, $charset:ident) => {
        messages!(
            Texts,
            include_str!($file),
            source = include_str!("../data/en.json"),
            font = $charset,
            columns = 21,
            lines = 1,
            bytes = 100,
            values = [player = "X", n = "9", total = "9"],
            keys = ["panel_*" => [columns = 12, lines = 4, wrap = true]],
        )
    };
}

pub static LANGUAGES: [(Texts, &MonoFont); 3] = [
    (texts!("../data/en.json", ISO_8859_15), &iso_8859_15::FONT_6X10),
    (texts!("../data/et.json", ISO_8859_15), &iso_8859_15::FONT_6X10),
    (texts!("../data/ru.json", ISO_8859_5), &iso_8859_5::FONT_6X10),
];
