//! `gravity`, through the macros. The engine's own tests check it against brute force.

use ttt::{Player, Status, board, position, positions};

macro_rules! connect_four {
    ($name:ident, $($input:tt)*) => {
        $name!($($input)*, width = 7, height = 6, k = 4, gravity = true)
    };
}

#[test]
fn moves_are_columns_or_squares() {
    for grid in [
        connect_four!(position, moves = "4453", corners = "1 7", into = [1, 2, 0]),
        connect_four!(position, moves = [3, 3, 4, 2], corners = "0 6", into = [1, 2, 0]),
        connect_four!(position, moves = "1. d D 2. e c", corners = "a g", into = [1, 2, 0]),
        connect_four!(position, moves = "d1 d2 e1 c1", into = [1, 2, 0]),
        connect_four!(position, moves = "D6 D5 E6 C6", corners = "A1 G1 / A6 G6", into = [1, 2, 0]),
        connect_four!(positions, moves = "1\n4453", corners = "1 7", into = [1, 2, 0])[1],
    ] {
        assert_eq!(grid[3..], [[0; 7], [0, 0, 0, 2, 0, 0, 0], [0, 0, 2, 1, 1, 0, 0]]);
    }
    let won = connect_four!(board, moves = [0, 1, 0, 1, 0, 1, 0], corners = "0 6");
    assert_eq!(won.status(), Status::Win(Player::X));
}

#[test]
fn a_grid_that_a_game_reaches_passes() {
    assert_eq!(
        board!(".../X../O..", k = 3, gravity = true, first = O, budget = 2).to_move(),
        Some(Player::O)
    );
    assert_eq!(board!(".../OO./XXX", k = 3, gravity = true), board!(".../OO./XXX"));
    assert_eq!(position!("X../.../...", gravity = false), position!("X../.../..."));
}

#[test]
fn with_legal_false_the_marks_need_only_be_stacked() {
    assert_eq!(
        position!("X../X../X..", gravity = true, legal = false, into = [1, 2, 0]),
        [[1, 0, 0]; 3]
    );
}
