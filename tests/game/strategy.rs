//! `strategy!`, against plain minimax.

use crate::reference::{Minimax, Plain};
use ttt::{Board, Player, Strategy, position, strategy};

/// Checks every position that follows from `from`. Those that follow from `root` must be covered.
fn assert_plays_best<const W: usize, const H: usize, const K: usize>(
    strategy: &Strategy<W, H, K>,
    root: Board<W, H, K>,
    from: Board<W, H, K>,
) {
    let solve_all = |board: Board<W, H, K>| {
        let mut minimax = Minimax::default();
        minimax.solve(&Plain::of(&board), board.state().to_move().unwrap_or_default());
        minimax.0
    };
    let covered = if root == from { None } else { Some(solve_all(root)) };
    for (position, verdict) in solve_all(from) {
        let board = Board::from_cells(position.0.array(), from.first()).unwrap();
        match strategy.best_move(&board) {
            Some(square) => assert!(verdict.best_moves.contains(&square), "{board:?}"),
            None => assert!(
                verdict.best_moves.is_empty()
                    || covered.as_ref().is_some_and(|covered| !covered.contains_key(&position)),
                "{board:?}"
            ),
        }
    }
}

macro_rules! assert_covers {
    ($($input:tt)*) => { assert_plays_best(&strategy!($($input)*), position!($($input)*), position!($($input)*)) };
}

#[test]
fn the_empty_board_serves_either_starter() {
    static PERFECT: Strategy<3, 3> = strategy!(".../.../...");
    for start in [Player::X, Player::O].map(Board::starting_with) {
        assert_plays_best(&PERFECT, start, start);
    }
    assert_eq!(PERFECT.size_in_bytes(), size_of_val(&PERFECT) + 396);
}

#[test]
fn the_empty_four_by_three_board() {
    assert_covers!("..../..../....", k = 3);
}

#[test]
fn positions_from_the_middle_of_a_game() {
    assert_covers!("O../.X./..O", first = O);
    assert_covers!("X..O/.OX./.XO./O..X", k = 4);
    assert_covers!("XO.OX/OX.XO/.X.O./XO.OX/OX.XO", k = 5);
    assert_covers!("......./", k = 2);
    assert_covers!(
        "XXOOXXOOXXOOXXOOXX....OOXXOO..../OOXXOOXXOOXXOOXXOOXXOOXXOOXXOOXX/XXOOXXOOXXOOXXOOXXOOXXOOXXOOXXOO/\
         OOXXOOXXOOXXOOXXOOXXOOXXOOXXOOXX/XXOOXXOOXXOOXXOOXXOOXXOOXXOOXXOO/OOXXOOXXOOXXOOXXOOXXOOXXOOXXOOXX/\
         XXOOXXOOXXOOXXOOXXOOXXOOXXOOXXOO/OOXXOOXXOOXXOOXXOOXXOOXXOOXXOOXX/XXOOXXOOXXOOXXOOXXOOXXOOXXOOXXOO",
        k = 4
    );
    assert_covers!(
        "OOXXOOXXOOXXOOXXOO/XXOOXXOOXXOOXXOOXX/OOXXOOXXOOXXOOXXOO/XXOOXXOOXXOOXXOOXX/OOXXOOXXOOXXOOXXOO/\
         XXOOXXOOXXOOXXOOXX/OOXXOOXXOOXXOOXXOO/XXOOXXOOXXOOXXOOXX/OOXXOOXXOOXXOOXXOO/XXOOXXOOXXOOXXOOXX/\
         OOXXOOXXOOXXOOXXOO/XXOOXXOOXXOOXXOOXX/OOXXOOXXOOXXOOXXOO/XXOOXXOOXXOOXXOOXX/..XXOOXXOO....XXOO",
        k = 4
    );
}

#[test]
fn a_board_that_is_not_covered_never_gets_a_worse_move() {
    for start in [Player::X, Player::O].map(Board::starting_with) {
        assert_plays_best(&strategy!("XO./.../..."), position!("XO./.../..."), start);
        assert_plays_best(
            &strategy!(".../.O./...", first = O),
            position!(".../.O./...", first = O),
            start,
        );
        assert_plays_best(&strategy!("XXX/OO./..."), position!("XXX/OO./..."), start);
    }
}

#[test]
fn a_slot_is_no_wider_than_a_cell_needs() {
    // One position takes the smallest table, of six slots.
    let (small, large) = (strategy!("XOX/XOO/OX."), strategy!("XOXOXOXOXOXOXOXO./", k = 3));
    assert_eq!(small.size_in_bytes() - size_of_val(&small), 3);
    assert_eq!(large.size_in_bytes() - size_of_val(&large), 6);
}

/// Enough positions that some share half of their hash.
#[test]
#[ignore = "slow; run with --release"]
fn a_large_table_on_a_large_board() {
    assert_covers!("XO.../OX.../X.O../.XO..", k = 5);
}
