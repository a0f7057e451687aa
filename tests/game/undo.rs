//! `get`, `status` and `undo`, against plain cells.

use fastrand::Rng;
use ttt::{Board, MoveError, Player, Square, position};

use crate::reference::{Plain, all_boards, random_game};

/// `undo` succeeds exactly when the board without that mark is legal and one `play` leads back.
fn assert_undoes<const W: usize, const H: usize, const K: usize>(board: Board<W, H, K>) {
    let plain = Plain::of(&board);
    assert_eq!(board.status(), plain.status());
    for cell in 0..W * H {
        let square = plain.square(cell);
        assert_eq!(board.get(square), plain.cells[cell]);
        let before = plain.cells[cell]
            .and_then(|_| Board::from_cells(plain.with(cell, None).array(), board.first()).ok())
            .filter(|&(mut replay)| replay.play(square).is_ok() && replay == board);
        let mut undone = board;
        let result = undone.undo(square);
        assert_eq!(result, before.map(drop).ok_or(MoveError::NotLastMove(square)), "{board:?}");
        assert_eq!(undone, before.unwrap_or(board));
    }
}

#[test]
fn every_three_by_three_board() {
    for first in [Player::X, Player::O] {
        all_boards::<3, 3, 3>(first).into_iter().for_each(assert_undoes);
    }
}

#[test]
fn games_on_larger_boards() {
    let rng = &mut Rng::with_seed(1);
    for _ in 0..20 {
        random_game::<7, 4, 4>(7, rng).into_iter().for_each(assert_undoes);
        random_game::<8, 5, 4>(5, rng).into_iter().for_each(assert_undoes);
    }
    random_game::<32, 32, 4>(5, rng).into_iter().for_each(assert_undoes);
}

#[test]
fn squares_off_the_board() {
    let mut board = position!("XOX/OXO/...");
    for square in
        [(3, 0), (0, 3), (0, 8), (4, 0), (255, 255)].map(|(row, col)| Square::new(row, col))
    {
        assert_eq!(
            (board.get(square), board.undo(square)),
            (None, Err(MoveError::OffBoard(square)))
        );
    }
}

#[test]
fn in_a_constant() {
    const BEFORE: Board<3, 3> = {
        let mut board = position!("XXX/OO./...");
        assert!(board.undo(Square::new(0, 1)).is_ok() && board.get(Square::new(0, 1)).is_none());
        board
    };
    assert_eq!(BEFORE, position!("X.X/OO./..."));
}
