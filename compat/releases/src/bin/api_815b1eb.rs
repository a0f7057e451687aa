//! A user's program that uses all that commit 815b1eb added to the public API, with any set of features.
//!
//! It must build and pass in every later release, so it is never edited: `.ci/frozen` holds its hash.

use std::fmt::{self, Write};

use ttt::{
    Board, Charset, ErrorKind, Outlook, Player, Square, Status, board, position, puzzles, solve,
    strategy, text,
};

fn main() {
    move_lists();
    best_moves();
    wrapping();
    encoding();
    values();
    #[cfg(feature = "json")]
    json();
    #[cfg(feature = "csv")]
    spreadsheet();
    #[cfg(feature = "po")]
    gettext();
    println!("the API of 815b1eb works");
}

fn move_lists() {
    const BOARD: Board<3, 3> = position!("..X/.X./O..");
    macro_rules! are_all_the_board {
        ($($list:literal),*) => {$(
            assert_eq!(position!(moves = $list), BOARD);
            assert_eq!(Board::from_moves($list, Player::X), Ok(BOARD));
        )*};
    }
    are_all_the_board!(
        "b2 a1 c3",
        "B2, A1; C3\r\n",
        "b2a1_c3",
        "1. b2 a1\n2. c3",
        "1. b2 2. a1 3. c3",
        "[\"b2\", \"a1\", \"c3\"]",
        "[[1,1],[2,0],[0,2]]",
        "(1, 1) (2, 0) (0, 2)"
    );
    assert_eq!(position!(moves = [(1, 1), (2, 0), (0, 2)]), BOARD);
    assert_eq!(position!(moves = ["b2", "a1", "c3"]), BOARD);
    assert_eq!(ttt_macros::position!(moves = [b2, a1, c3]), BOARD);
    assert_eq!(position!(moves = "", height = 4), position!("..../..../..../...."));
    assert_eq!(
        position!(moves = "d3 a1", width = 4, height = 3, first = O),
        position!("...O/..../X...", first = O)
    );
    let gomoku = board!(moves = "f8 a1 g8 a3 h8 a5 i8 a7 j8", width = 15, k = 5);
    assert_eq!(gomoku.status(), Status::Win(Player::X));
    assert_eq!(solve!(moves = "a3 b3", budget = 10_000), solve!("XO./.../..."));
    assert_eq!(strategy!(moves = "b2 a1 c3").best_move(&BOARD).map(|it| it.row % 2), Some(0));
    let kinds = ["b2 b2", "d1", "4 0", "?", "a1 b1 a2 b2 a3 b3"]
        .map(|list| Board::<3, 3>::from_moves(list, Player::X).unwrap_err().kind());
    use ErrorKind::{Ambiguous, CrowdedCell, PlayAfterWin, UnknownSymbol, WrongSize};
    assert_eq!(kinds, [CrowdedCell, WrongSize, Ambiguous, UnknownSymbol, PlayAfterWin]);
}

fn best_moves() {
    const TURN: Option<Player> = position!("XX./OO./...").to_move();
    assert_eq!(TURN, Some(Player::X));
    assert_eq!(position!("XX./OO./...").best_move(9), Some((Square::new(0, 2), Outlook::Win(1))));
    assert_eq!(position!(".../.../...").best_move(1), Some((Square::new(1, 1), Outlook::Open)));
    assert_eq!(position!("XXX/OO./...").best_move(9), None);
}

fn wrapping() {
    const LINES: [&str; 4] = text!(
        ["New game", "drag-out", "Spiel\u{ad}feld", "日本語日本語日本"],
        columns = 6,
        lines = 2,
        bytes = 25,
        wrap = true,
    );
    assert_eq!(LINES, ["New\ngame", "drag-\nout", "Spiel-\nfeld", "日本語日本語\n日本"]);
    let titled = puzzles!("# Win now\nXX./OO./...", columns = 4, wrap = true, bytes = 7);
    assert_eq!(titled[0].title(), "Win\nnow");
}

fn encoding() {
    const CODES: &[u8] = text!("🔔 5°\nü", font = HD44780_A00, allow = "5🔔", encode = true);
    assert_eq!(CODES, [0, b' ', b'5', 0xdf, 10, 0xf5]);
    assert_eq!(text!("НЖą", font = HD44780_A02, allow = "ЖНą", encode = true), [0, 0x82, 1]);
    const CODE: Option<u8> = Charset::ISO_8859_5.encode('Д');
    assert_eq!((CODE, Charset::HD44780_A02.encode('Ж')), (Some(0xb4), Some(0x82)));
}

type Wins = fn(&mut dyn Write, &str, u8) -> fmt::Result;

fn written(wins: Wins) -> String {
    let mut line = String::new();
    wins(&mut line, "Ada", 7).unwrap();
    line
}

fn values() {
    const WINS: Wins =
        text!("{{{n}}}: {name}", values = [name = "WWWW", n = "99"], columns = 5, wrap = true);
    assert_eq!(written(WINS), "{7}:\nAda");
}

/// Checks the German of the stored files, whose source is English.
#[cfg(any(feature = "json", feature = "csv", feature = "po"))]
macro_rules! is_german {
    ($($input:tt)*) => {
        struct Texts {
            button_undo: &'static str,
            help: &'static str,
            quit: &'static str,
            wins: Wins,
        }
        static DE: Texts = ttt::messages!(
            Texts,
            $($input)*,
            fallback = true,
            font = ISO_8859_1,
            values = [name = "WWWW", n = "99"],
            keys = ["button_*" => [columns = 6, bytes = 7], "help" => [columns = 13, wrap = true]],
            skip = ["*_note"],
        );
        assert_eq!([DE.button_undo, DE.help, DE.quit], ["Zurück", "Drücken, dann\n\"drehen\"", "Quit"]);
        assert_eq!(written(DE.wins), "In 7\ngewinnt Ada");
    };
}

#[cfg(feature = "json")]
fn json() {
    is_german!(
        r#"{"button": {"undo": {"en": "Undo", "de": "Zurück"}}, "quit": {"en": "Quit"}, "a_note": 1,
            "help": {"de": "Drücken, dann \"drehen\""}, "wins": {"de": "In {n}\ngewinnt {name}"}}"#,
        language = "de",
        source = r#"{"en": {"button-undo": "Undo", "quit": "Quit", "help": "Press", "wins": "{name} {n}"}}"#,
        source_language = "en"
    );
}

#[cfg(feature = "csv")]
fn spreadsheet() {
    is_german!(include_str!("texts_815b1eb.csv"), language = "de", source_language = "en");
}

#[cfg(feature = "po")]
fn gettext() {
    is_german!(include_str!("de_815b1eb.po"), language = "de");
}
