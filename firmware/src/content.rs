//! All that the toy knows, checked while it compiles: no text can overflow its place on the screen
//! or lack a glyph, and every puzzle has just one quickest win.

use embedded_graphics::mono_font::{MonoFont, iso_8859_5, iso_8859_15};
use ttt::{Puzzle, Strategy, messages, puzzles, strategy};

pub static PERFECT: Strategy<3, 3> = strategy!(".../.../...");

/// Titles are in ASCII, which every language's font has.
pub static PUZZLES: &[Puzzle<3, 3>] = &puzzles!(
    include_str!("../data/puzzles.txt"),
    win_in = 1..=3,
    unique = true,
    font = ASCII,
    columns = 21,
);

pub struct Language {
    pub font: &'static MonoFont<'static>,
    pub menu: MenuTexts,
    pub panel: PanelTexts,
}

/// Each is one line as wide as the screen.
pub struct MenuTexts {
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
}

/// Each fills the space beside the board.
pub struct PanelTexts {
    pub x_to_move: &'static str,
    pub o_to_move: &'static str,
    pub x_wins: &'static str,
    pub o_wins: &'static str,
    pub draw: &'static str,
    pub taken: &'static str,
    pub no_undo: &'static str,
    pub hint_win: &'static str,
    pub hint_draw: &'static str,
    pub hint_loss: &'static str,
    pub puzzle_task: &'static str,
    pub puzzle_solved: &'static str,
    pub puzzle_failed: &'static str,
}

/// A language from its file, the name of its character set, and the module that has those glyphs.
macro_rules! language {
    ($file:literal, $charset:ident, $fonts:ident) => {
        Language {
            font: &$fonts::FONT_6X10,
            menu: messages!(
                MenuTexts,
                include_str!($file),
                at = "/menu",
                font = $charset,
                columns = 21,
                lines = 1
            ),
            panel: messages!(
                PanelTexts,
                include_str!($file),
                at = "/panel",
                font = $charset,
                columns = 12,
                lines = 4
            ),
        }
    };
}

pub static LANGUAGES: [Language; 3] = [
    language!("../data/en.json", ISO_8859_15, iso_8859_15),
    language!("../data/et.json", ISO_8859_15, iso_8859_15),
    language!("../data/ru.json", ISO_8859_5, iso_8859_5),
];
