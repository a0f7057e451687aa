//! `solve!`, against plain minimax.

use crate::reference::{Minimax, Plain};
use ttt::{Player, Solution};

#[test]
fn the_published_values_of_empty_boards() {
    const SOLUTIONS: [Solution; 4] = [
        ttt::solve!(".../.../..."),
        ttt::solve!("..../..../...."),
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
