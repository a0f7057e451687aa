//! What users stored with a release opens whole. `game/` tests the serde and byte fixtures.

use ttt::{Board, Player, Square, messages, position, positions, puzzles};

#[test]
fn a_board() {
    let board = position!("X../.O./...");
    assert_eq!(position!(include_str!("../stored/board_d860b5f.txt")), board);
    assert_eq!(include_str!("../stored/board_d860b5f.txt").parse(), Ok(board));
}

#[test]
fn a_pack() {
    let boards = ["XX./OO./...", "X.O/.O./..X", "XOX/XOO/OXX", "X../.../..."];
    let boards = boards.map(|text| Board::from_ascii(text.as_bytes(), Player::X).unwrap());
    assert_eq!(positions!(include_str!("../stored/pack_cc48487.txt")), boards);
    assert_eq!(
        puzzles!(include_str!("../stored/pack_cc48487.txt")).map(|puzzle| puzzle.title()),
        ["Win at once", "Block and fork", "Drawn, with bars", ""]
    );
}

#[test]
fn a_move_list() {
    let mut board = Board::<15, 15, 5>::new();
    for (row, col) in [(7, 7), (8, 7), (7, 6), (7, 8), (0, 0)] {
        board.play(Square::new(row, col)).unwrap();
    }
    let read = position!(moves = include_str!("../stored/moves_cc48487.txt"), width = 15, k = 5);
    assert_eq!(read, board);
    let text = include_str!("../stored/moves_cc48487.txt");
    assert_eq!(Board::from_moves(text, Player::X), Ok(board));
}

#[test]
fn a_pack_of_games() {
    assert_eq!(
        positions!(moves = include_str!("../stored/games_cc48487.txt")),
        [position!("..X/.X./O.."), position!("XXX/OO./..."), position!("O../.X./...")]
    );
}

#[test]
fn translations() {
    macro_rules! is_whole {
        ($file:literal, $english_help:literal) => {{
            messages! {
                struct Texts,
                include_str!($file),
                languages = ["en", "de"],
                fallback = true,
                values = [name: &str = "WWWW", n: u8 = "99"],
                skip = "*_note",
            }
            let all = [Texts::EN, Texts::DE].map(|Texts { button_undo, help, quit, wins }| {
                let mut text = format!("{button_undo}|{help}|{quit}|");
                wins(&mut text, "Ada", 7).unwrap();
                text
            });
            assert_eq!(all[0], concat!("Undo|", $english_help, "|Quit|Ada wins in 7"));
            assert_eq!(all[1], "Zurück|Drücken, dann \"drehen\"|Quit|In 7\ngewinnt Ada");
        }};
    }
    is_whole!("../stored/texts_cc48487.json", "Press; then turn");
    is_whole!("../stored/texts_815b1eb.csv", "Press; then turn");
    is_whole!("../stored/de_815b1eb.po", "Help?");
}
