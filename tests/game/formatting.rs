//! What the value types print.

use ttt::{Board, Player, Rules, State, board, position, runs, solve};

#[test]
fn display() {
    assert_eq!(board!("X../.../...").to_string(), "ongoing after 1 move, O to move");
    assert_eq!(board!("XOX/XXO/OXO").to_string(), "draw after 9 moves");
    assert_eq!(board!("OOO/XX./..X").to_string(), "O wins after 6 moves");
    assert_eq!(runs!("XXXX/OOO.").to_string(), "X 2, O 1");
    assert_eq!(solve!("XO./.../...").to_string(), "X wins in 5 moves");
    assert_eq!(solve!("XOX/XOO/OX.").to_string(), "draw in 1 move");
    assert_eq!(position!("XO./...").to_string(), "X O .\n. . .");
    assert_eq!(position!("XO/../..").to_string(), "XO;\n..;\n..;");
    assert_eq!(format!("{:>3}{:>5}", Player::X, board!("XOX/XXO/OXO").status()), "  X draw");
}

#[test]
fn debug() {
    assert_eq!(
        format!("{:?}", position!("O../...", first = O)),
        r#"position!("O../...", k = 3, first = O)"#
    );
    assert_eq!(format!("{:?}", position!("X../")), r#"position!("X../", k = 3, first = X)"#);
    let expected = "State { status: Win(X), runs: Runs { x: 1, o: 0 }, moves: 5, to_move: None }";
    assert_eq!(format!("{:?}", board!("XXX/OO./...")), expected);
}

#[test]
fn defaults() {
    assert_eq!(
        (State::default(), Board::default()),
        (board!(".../.../..."), position!(".../.../..."))
    );
    assert_eq!(Rules::default(), Rules::new().k(3).first(Player::X));
}
