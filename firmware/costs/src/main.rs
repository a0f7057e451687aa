//! The game: a menu, the puzzles, and a match against the table.
#![no_std]
#![no_main]

use firmware::machine::{entry, exit, println};
use firmware::{BEST_PLAY, ESTONIAN, MENU, MENU_STATS, PERFECT, PUZZLES, START};
use ttt::{Board, Player, Square};

#[entry]
fn main() -> ! {
    println!("{MENU}({} glyphs)", MENU_STATS.distinct().len());
    for puzzle in PUZZLES {
        println!("\n{}\n{}", puzzle.title(), puzzle.board());
        play(puzzle.board(), |board| PERFECT.best_move(board));
    }
    // With no buttons to read, X takes the first empty square.
    println!("\n{}; with best play, {BEST_PLAY}", ESTONIAN.new_game);
    play(START, |board| board.legal_moves().next());
    exit(0)
}

/// Plays to the end, with the table as O.
fn play(mut board: Board<3, 3>, choose_for_x: fn(&Board<3, 3>) -> Option<Square>) {
    while let Some(player) = board.state().to_move() {
        let square = match player {
            Player::X => choose_for_x(&board),
            Player::O => PERFECT.best_move(&board),
        };
        let square = square.unwrap();
        board.play(square).unwrap();
        println!("{player}: {square}");
    }
    println!("{}", board.state());
}
