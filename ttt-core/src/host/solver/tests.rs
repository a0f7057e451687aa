//! The search, against plain minimax. A `solve!` for each position would take minutes to compile.

use fastrand::Rng;

use super::solve::{Solved, solve};
use crate::basics::{Player, Square};
use crate::game::{Outlook, Status};
use crate::host::boards::budget::Budget;
use crate::host::boards::{Checker, Input};
use crate::notation::Rules;
use crate::reference::{Minimax, Plain, Verdict, random_game};

/// What `solve!` gives, or `None` past the budget.
fn search(plain: &Plain, first: Player, budget: Option<usize>) -> Option<Verdict> {
    let (checker, _) = Checker::new(Rules::new().k(plain.k).first(first), Default::default());
    let position = checker.position(&Input::Text(&plain.text())).unwrap();
    let Solved { winner, plies, best_moves } =
        solve(&position, budget.map_or(Ok(Budget::default()), Budget::new).unwrap()).ok()?;
    Some(Verdict { winner, plies, best_moves })
}

#[test]
fn every_three_by_three_position() {
    for first in [Player::X, Player::O] {
        let mut minimax = Minimax::default();
        minimax.solve(&Plain::empty(3, 3, 3), first);
        assert_eq!(minimax.0.len(), 5_478);
        for ((plain, _), expected) in &minimax.0 {
            assert_eq!(search(plain, first, None).as_ref(), Some(expected), "{}", plain.text());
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
                search(&plain, Player::X, None),
                Some(minimax.solve(&plain, mover)),
                "{}",
                plain.text()
            );
        }
    }
}

/// Open boards, where most of the pruning happens, are too large for minimax. `rate_moves` shares
/// none of that pruning, and other tests check it against minimax.
#[test]
fn quick_wins_on_open_boards() {
    fn sample<const W: usize, const H: usize, const K: usize>(depth: u16, games: usize) -> usize {
        let (mut rng, mut decided) = (Rng::with_seed(2), 0);
        for _ in 0..games {
            let game = random_game::<W, H, K>(6, &mut rng);
            let board = game[rng.usize(game.len() / 4..game.len() - 1)];
            let Some(found) = search(&Plain::of(&board), board.first(), Some(200_000)) else {
                continue;
            };
            let rated: Vec<(Square, Outlook)> = board.rate_moves(depth.min(found.plies)).collect();
            let best = rated.iter().map(|&(_, outlook)| outlook).max().unwrap();
            let expected = match found.winner {
                _ if found.plies > depth => Outlook::Open,
                None => Outlook::Draw,
                winner if winner == board.state().to_move() => Outlook::Win(found.plies),
                _ => Outlook::Loss(found.plies),
            };
            assert_eq!(best, expected, "{board:?}");
            if best != Outlook::Open {
                let best_moves = rated.iter().filter(|rated| rated.1 == best).map(|rated| rated.0);
                assert_eq!(Vec::from_iter(best_moves), found.best_moves, "{board:?}");
                decided += usize::from(found.plies > 2);
            }
        }
        decided
    }
    // An optimised run, as in CI, looks deeper and at more games.
    let (depth, games) = if cfg!(debug_assertions) { (5, 30) } else { (7, 600) };
    let decided = sample::<5, 5, 4>(depth + 2, games)
        + sample::<7, 4, 4>(depth, games)
        + sample::<7, 6, 5>(depth - 1, games);
    assert!(decided > games / 3, "{decided}");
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
    assert_eq!(search(&with_row(4), Player::X, Some(1)), wins(1, [4, 9]));
    assert_eq!(search(&with_row(3), Player::X, Some(300)), wins(3, [4, 8]));
    assert_eq!(search(&with_row(0), Player::X, Some(10_000)), None);
}

/// The counts are of positions, so they are the same on every machine.
#[test]
fn pruning_keeps_the_search_small() {
    for (side, k, budget) in [(3, 3, 270), (4, 3, 140), (4, 4, 130)] {
        assert!(
            search(&Plain::empty(side, side, k), Player::X, Some(budget)).is_some(),
            "{side}, {k}"
        );
    }
}
