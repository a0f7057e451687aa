//! `solve!`, against plain minimax.

use crate::reference::{Minimax, Plain};
use ttt::{Player, Solution, Square};

#[test]
fn the_published_values_of_empty_boards() {
    const SOLUTIONS: [Solution; 4] = [
        ttt::solve!(".../.../..."),
        ttt::solve!("..../..../....", k = 3),
        ttt::solve!("..../..../..../...."),
        ttt::solve!("..../..../..../....", k = 4),
    ];
    assert_eq!(
        SOLUTIONS.map(|solution| solution.winner()),
        [None, Some(Player::X), Some(Player::X), None]
    );
    assert_eq!((SOLUTIONS[0].plies(), SOLUTIONS[0].best_moves().len()), (9, 9));
    assert_eq!((SOLUTIONS[3].plies(), SOLUTIONS[3].best_moves().len()), (16, 16));
}

#[test]
fn the_macro_gives_what_minimax_does() {
    let solution = ttt::solve!("OX./.../...", first = O);
    let expected =
        Minimax::default().solve(&Plain::of(&ttt::position!("OX./.../...", first = O)), Player::O);
    assert_eq!(
        (solution.winner(), solution.plies(), solution.best_moves()),
        (expected.winner, expected.plies, &expected.best_moves[..])
    );
    let over = ttt::solve!("XXX/OO./...");
    assert_eq!((over.winner(), over.plies(), over.best_moves()), (Some(Player::X), 0, &[][..]));
}

#[test]
fn larger_empty_boards() {
    const SOLUTIONS: [Solution; 4] = [
        ttt::solve!("...../...../...../...../.....", k = 4),
        ttt::solve!("....../....../....../......", k = 4),
        ttt::solve!("....../....../....../....../....../......", k = 5),
        ttt::solve!("......./......./......./......./......./......./.......", k = 4),
    ];
    assert_eq!(
        SOLUTIONS.map(|solution| (solution.winner(), solution.plies())),
        [(None, 25), (None, 24), (None, 36), (Some(Player::X), 11)]
    );
    assert_eq!(SOLUTIONS[0].best_moves().len(), 25);
}

/// The positions are model-labelled.
#[test]
fn gomoku_wins() {
    let nine = ttt::solve!(
        ".............../.............../.............../.............../....X.OXOXOO.../\
         .......X..X..../....O.O......../....O....O...../...XOXX..XO..../...X......O..../\
         .......X......./........O..X.../.............../.............../...............",
        k = 5
    );
    let seven = ttt::solve!(
        ".............../.............../.............../....O....O.O.../.............../\
         .....O....XX.../.............../.....OX.X....../..........X..../......XX......./\
         ....O.X...OO.../......O..X...../.............../.............../...............",
        k = 5
    );
    let eleven = ttt::solve!(
        ".............../.............../.............../.......O......./.........OXO.../\
         ...O.XOO.X...../...........O.../..........XO.../...X..X...O..../.............../\
         .......X......./.......X...X.../.............../.............../...............",
        k = 5
    );
    let outcomes = [nine, seven, eleven].map(|solution| (solution.winner(), solution.plies()));
    assert_eq!(outcomes, [9, 7, 11].map(|plies| (Some(Player::X), plies)));
    assert_eq!(nine.best_moves(), [Square::new(8, 7)]);
    let best = [(7, 7), (8, 7), (8, 8), (8, 9), (9, 8), (10, 8), (11, 7)];
    assert_eq!(seven.best_moves(), best.map(|(row, col)| Square::new(row, col)));
}
