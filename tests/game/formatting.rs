//! What the value types print.

use ttt::{Board, Player, Rules, State, board, position, runs, solve};

#[test]
fn display() {
    assert_eq!(board!("X../.../...").to_string(), "ongoing after 1 move, O to move");
    assert_eq!(board!("XOX/XXO/OXO").to_string(), "draw after 9 moves");
    assert_eq!(board!("OOO/XX./..X").to_string(), "O wins after 6 moves");
    assert_eq!(runs!("XXXX/OOO.", k = 3).to_string(), "X 2, O 1");
    assert_eq!(solve!("XO./.../...").to_string(), "X wins in 5 moves");
    assert_eq!(solve!("XOX/XOO/OX.").to_string(), "draw in 1 move");
    assert_eq!(position!("XO./...", k = 3).to_string(), "X O .\n. . .");
    assert_eq!(position!("XO/../..", k = 3).to_string(), "XO;\n..;\n..;");
    assert_eq!(format!("{:>3}{:>5}", Player::X, board!("XOX/XXO/OXO").status()), "  X draw");
}

#[test]
fn debug() {
    assert_eq!(
        format!("{:?}", position!("O../...", k = 3, first = O)),
        r#"position!("O../...", k = 3, first = O)"#
    );
    assert_eq!(format!("{:?}", position!("X../", k = 3)), r#"position!("X../", k = 3, first = X)"#);
    let expected = "State { status: Win(X), runs: Runs { x: 1, o: 0 }, moves: 5, to_move: None }";
    assert_eq!(format!("{:?}", board!("XXX/OO./...")), expected);
}

/// The print is the very source that made the board.
#[test]
#[rustfmt::skip]
fn pretty_debug_has_a_row_to_a_line_and_pastes_back() {
    macro_rules! assert_pastes {
        ($lines:literal, $($source:tt)*) => {{
            let (printed, ink) = (format!("{:#?}", $($source)*), |text: &str| text.replace([' ', '\n'], ""));
            assert_eq!((ink(&printed), printed.lines().count()), (ink(stringify!($($source)*)), $lines));
        }};
    }
    assert_pastes!(5, position!(["X . .", ". O .", ". . .",], width = 3, k = 3, first = X));
    assert_pastes!(4, position!(["X O X", "O X O",], width = 3, k = 3, first = X));
    assert_pastes!(5, position!(["X O", "X O", "O X",], width = 2, k = 3, first = X));
    assert_pastes!(3, position!(["O X O",], width = 3, k = 3, first = O));
    assert_pastes!(1, position!("X/./O", k = 3, first = X));
    assert_eq!(
        format!("{:#?}", position!("X../.O.", k = 3)),
        "position!([\n    \"X . .\",\n    \". O .\",\n], width = 3, k = 3, first = X)"
    );
}

#[test]
fn the_debug_of_an_error_has_its_kind_and_its_place() {
    assert_eq!(
        format!("{:?}", ttt::check("X..\n.X0\n...").unwrap_err()),
        "Error { kind: UnknownSymbol, square: Some(Square { row: 1, col: 2 }), line: Some(2), column: Some(3) }"
    );
}

#[test]
fn defaults() {
    assert_eq!(
        (State::default(), Board::default()),
        (board!(".../.../..."), position!(".../.../..."))
    );
    assert_eq!(Rules::default(), Rules::new().first(Player::X));
}
