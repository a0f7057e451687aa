//! A call of every macro. It builds for any target, a 16-bit one too.

use ttt::{Board, Puzzle, Runs, Solution, State, Strategy, TextStats};

ttt::messages! {
    pub struct Messages,
    languages = ["et" => include_str!("../data/et.json")],
    font = ISO_8859_15,
    columns = 16,
}

pub const MENU: &str =
    ttt::text!(include_str!("../data/menu.txt"), font = ISO_8859_15, columns = 20);
pub const MENU_STATS: TextStats =
    ttt::text_stats!(include_str!("../data/menu.txt"), allow = [' '..='~', '\n', "õäöü"]);

pub static PUZZLES: &[Puzzle<3, 3>] =
    &ttt::puzzles!(include_str!("../../data/puzzles.txt"), win_in = 1..=3);
pub const BOARDS: [Board<3, 3>; 4] = ttt::positions!(include_str!("../../data/puzzles.txt"));
pub static PERFECT: Strategy<3, 3> = ttt::strategy!(".../.../...");

pub const START: Board<3, 3> = ttt::position!(".../.../...");
pub const BEST_PLAY: Solution = ttt::solve!(".../.../...");
pub const LOGO: State = ttt::board!("XO./OX./..X");
pub const FRAME: Runs = ttt::runs!("XXX/O.O/XXX");

// These hold whatever the width of `usize`.
const _: () =
    assert!(LOGO.code() == 3 && LOGO.moves() == 5 && FRAME.x == 2 && BEST_PLAY.plies() == 9);
const _: () = assert!(
    BOARDS[1].state().moves() == 4
        && PUZZLES[1].solution().plies() == 3
        && MENU_STATS.count('õ') == 1
);
