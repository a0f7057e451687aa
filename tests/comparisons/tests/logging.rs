//! What defmt logs of each type, as its decoder prints it.

use std::cell::RefCell;
use std::{env, fs};

use defmt_decoder::Table;
use ttt::{
    Board, Outlook, Player, Rules, Square, analyze, board, check, position, puzzles, runs, solve,
    text_stats,
};

thread_local! {
    static SENT: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

#[defmt::global_logger]
struct Logger;

// SAFETY: each thread has its own buffer, so no frames can interleave.
unsafe impl defmt::Logger for Logger {
    fn acquire() {}
    unsafe fn flush() {}
    unsafe fn release() {}
    unsafe fn write(bytes: &[u8]) {
        SENT.with_borrow_mut(|sent| sent.extend(bytes));
    }
}

defmt::timestamp!("");

fn logged(value: impl defmt::Format) -> String {
    defmt::println!("{}", value);
    let table = Table::parse(&fs::read(env::current_exe().unwrap()).unwrap()).unwrap().unwrap();
    let sent = SENT.take();
    let (frame, length) = table.decode(&sent).unwrap();
    assert_eq!(length, sent.len());
    frame.display_message().to_string()
}

#[test]
fn boards_and_states() {
    assert_eq!(logged(position!("OX./..O", k = 3, first = O)), r#"b"OX." b"..O" k = 3, first = O"#);
    assert_eq!(
        logged(board!("XXX/OO./...")),
        "State { status: Win(X), runs: Runs { x: 1, o: 0 }, moves: 5, to_move: None }"
    );
    assert_eq!(
        logged(board!("X../.../...")),
        "State { status: Ongoing, runs: Runs { x: 0, o: 0 }, moves: 1, to_move: Some(O) }"
    );
    assert_eq!(logged(runs!("XXXX/OOO.", k = 3)), "Runs { x: 2, o: 1 }");
    assert_eq!(
        logged(solve!("XX./OO./...")),
        "Solution { winner: Some(X), plies: 1, best_moves: [Square { row: 0, col: 2 }] }"
    );
    assert_eq!(
        logged(Rules::new().first(Player::O).width(4)),
        "Rules { k: None, first: O, marks: None, width: Some(4), height: None }"
    );
}

#[test]
fn outlooks_and_puzzles() {
    assert_eq!(logged([Outlook::Win(3), Outlook::Open]), "[Win(3), Open]");
    assert_eq!(
        logged(puzzles!("# Over\nXXX/OO.", k = 3)[0]),
        r#"Puzzle { title: "Over", board: b"XXX" b"OO." k = 3, first = X, solution: Solution { winner: Some(X), plies: 0, best_moves: [] } }"#
    );
}

#[test]
fn errors() {
    assert_eq!(
        logged(check("X../.?./...").unwrap_err()),
        "Error { kind: UnknownSymbol, square: Some(Square { row: 1, col: 1 }) }"
    );
    assert_eq!(
        logged(Board::<3, 3>::new().play(Square::new(3, 0))),
        "Err(OffBoard(Square { row: 3, col: 0 }))"
    );
}

#[test]
fn text() {
    assert_eq!(
        logged(analyze("zõõ!")),
        "Analysis { vowels: [(õ, 2)], consonants: [(z, 1)], others: [(!, 1)] }"
    );
    assert_eq!(
        logged(text_stats!("z")),
        "TextStats { total: 1, distinct: [z], frequencies: [(z, 1)], vowels: [], consonants: [(z, 1)], others: [] }"
    );
}
