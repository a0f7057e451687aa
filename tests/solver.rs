//! `solve!` and its search, against plain minimax.

mod support;

use fastrand::Rng;
use support::reference::{Minimax, Plain, Verdict};
use ttt::__host::{Case, DEFAULT_BUDGET, Reader, Solved, solve};
use ttt::{Player, Rules, Solution, Square, Status};

/// What `solve!` would give. A macro call for each of these positions would take minutes to compile.
fn search(plain: &Plain, first: Player, budget: usize) -> Option<Verdict> {
    let grid = Reader::new(&Rules::new(), Case::Upper, &mut |_| {}).text(&plain.text()).unwrap();
    let Solved { winner, plies, best_moves } =
        solve(&grid, plain.k, grid.judge(plain.k, first).unwrap(), budget).ok()?;
    Some(Verdict { winner, plies, best_moves })
}

#[test]
fn every_three_by_three_position() {
    for first in [Player::X, Player::O] {
        let mut minimax = Minimax::default();
        minimax.solve(&Plain::empty(3, 3, 3), first);
        assert_eq!(minimax.0.len(), 5_478);
        for ((plain, _), expected) in &minimax.0 {
            assert_eq!(
                search(plain, first, DEFAULT_BUDGET).as_ref(),
                Some(expected),
                "{}",
                plain.text()
            );
        }
    }
}

#[test]
fn samples_of_larger_boards() {
    let mut rng = Rng::with_seed(1);
    // A width, a height, k, the most empty cells, and the number of samples.
    for (width, height, k, empty, samples) in [
        (4, 3, 3, 12, 1000),
        (3, 4, 4, 8, 50),
        (4, 4, 4, 8, 40),
        (5, 5, 4, 7, 40),
        (7, 1, 2, 7, 30),
        (6, 6, 5, 6, 20),
    ] {
        let mut minimax = Minimax::default();
        for _ in 0..samples {
            let (mut plain, mut mover) = (Plain::empty(width, height, k), Player::X);
            let mut order: Vec<usize> = (0..width * height).collect();
            rng.shuffle(&mut order);
            let stop = rng.usize(empty / 2..=empty);
            for _ in stop..width * height {
                let is_quiet = |&cell: &usize| {
                    plain.cells[cell].is_none()
                        && plain.with(cell, Some(mover)).status() == Status::Ongoing
                };
                let Some(cell) = order.iter().copied().find(is_quiet) else {
                    break;
                };
                plain.cells[cell] = Some(mover);
                mover = mover.opponent();
            }
            assert_eq!(
                search(&plain, Player::X, DEFAULT_BUDGET),
                Some(minimax.solve(&plain, mover)),
                "{}",
                plain.text()
            );
        }
    }
}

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

#[test]
fn quick_wins_on_a_large_board_need_few_positions() {
    let with_row = |length: usize| {
        let mut plain = Plain::empty(15, 15, 5);
        for step in 0..length {
            (plain.cells[7 * 15 + 5 + step], plain.cells[2 * step]) =
                (Some(Player::X), Some(Player::O));
        }
        plain
    };
    let wins = |plies, cols: [u8; 2]| {
        Some(Verdict {
            winner: Some(Player::X),
            plies,
            best_moves: cols.map(|col| Square::new(7, col)).into(),
        })
    };
    assert_eq!(search(&with_row(4), Player::X, 1), wins(1, [4, 9]));
    assert_eq!(search(&with_row(3), Player::X, 300), wins(3, [4, 8]));
    assert_eq!(search(&with_row(0), Player::X, 10_000), None);
}

/// The counts are of positions, so they are the same on every machine.
#[test]
fn pruning_keeps_the_search_small() {
    for (side, k, budget) in [(3, 3, 270), (4, 3, 140), (4, 4, 130)] {
        assert!(search(&Plain::empty(side, side, k), Player::X, budget).is_some(), "{side}, {k}");
    }
}
