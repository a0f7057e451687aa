//! `rate_moves` against plain minimax, and `best_move` against `rate_moves`.

use std::collections::HashMap;

use fastrand::Rng;
use ttt::Outlook::{self, Draw, Loss, Open, Win};
use ttt::{Board, Player, Square, Status, position, solve};

use crate::reference::{Minimax, Plain, Verdict, all_boards, random_game};

/// What a move's exact verdict looks like from a search of this depth.
fn within(plies: u16, after: &Verdict, mover: Player, empty_cells: usize) -> Outlook {
    match after.winner {
        Some(winner) if after.plies < plies && winner == mover => Win(after.plies + 1),
        Some(_) if after.plies < plies => Loss(after.plies + 1),
        _ if usize::from(plies) >= empty_cells => Draw,
        _ => Open,
    }
}

fn assert_every_depth<const W: usize, const H: usize, const K: usize>(
    board: Board<W, H, K>,
    minimax: &mut Minimax,
) {
    let (plain, mover) = (Plain::of(&board), board.state().to_move());
    let is_open = |&cell: &usize| mover.is_some() && plain.cells[cell].is_none();
    let (cells, mover) = (Vec::from_iter((0..W * H).filter(is_open)), mover.unwrap_or_default());
    let verdict = |&cell: &usize| minimax.solve(&plain.with(cell, Some(mover)), mover.opponent());
    let verdicts: Vec<Verdict> = cells.iter().map(verdict).collect();
    for plies in (0..=cells.len() as u16).chain([u16::MAX]) {
        let expected = cells.iter().zip(&verdicts);
        let expected = expected
            .map(|(&cell, after)| (plain.square(cell), within(plies, after, mover, cells.len())));
        assert_eq!(
            Vec::from_iter(board.rate_moves(plies)),
            Vec::from_iter(expected),
            "{board:?}, {plies}"
        );
        assert_best_move(board, plies);
    }
}

fn assert_best_move<const W: usize, const H: usize, const K: usize>(
    board: Board<W, H, K>,
    plies: u16,
) {
    let centre = [H, W].map(|side| (side - 1) as f64 / 2.0);
    let distance = |Square { row, col }| {
        (f64::from(row) - centre[0]).powi(2) + (f64::from(col) - centre[1]).powi(2)
    };
    let best = board.rate_moves(plies).min_by(|one, other| {
        other.1.cmp(&one.1).then(distance(one.0).total_cmp(&distance(other.0)))
    });
    assert_eq!(board.best_move(plies), best, "{board:?}, {plies}");
}

#[test]
fn best_moves_on_larger_boards() {
    let rng = &mut Rng::with_seed(2);
    for board in (0..10).flat_map(|_| random_game::<4, 4, 3>(4, rng)) {
        (0..=6).for_each(|plies| assert_best_move(board, plies));
    }
    for board in (0..2).flat_map(|_| random_game::<15, 15, 5>(6, rng)) {
        assert_best_move(board, 1 + board.state().moves() % 3);
    }
    let open_three = position!(moves = "g8 a1 h8 a15 i8 o1", width = 15, k = 5);
    assert_eq!(open_three.best_move(u16::MAX), Some((Square::new(7, 5), Win(3))));
    let open_four = position!(moves = "g8 a1 h8 a15 i8 o1 j8", width = 15, k = 5);
    assert_eq!(open_four.best_move(u16::MAX), Some((Square::new(6, 7), Loss(2))));
}

#[test]
fn all_of_three_by_three() {
    for first in [Player::X, Player::O] {
        let mut minimax = Minimax::default();
        for board in all_boards::<3, 3, 3>(first) {
            assert_every_depth(board, &mut minimax);
        }
    }
}

#[test]
fn samples_that_minimax_solves() {
    fn sample<const W: usize, const H: usize, const K: usize>(games: usize, rng: &mut Rng) {
        let mut minimax = Minimax::default();
        for board in (0..games).flat_map(|_| random_game::<W, H, K>(8, rng)) {
            if W * H - usize::from(board.state().moves()) <= 7 {
                assert_every_depth(board, &mut minimax);
            }
        }
    }
    let rng = &mut Rng::with_seed(1);
    sample::<4, 3, 3>(30, rng);
    sample::<4, 4, 4>(10, rng);
    sample::<8, 1, 4>(10, rng);
    sample::<2, 5, 3>(10, rng);
}

/// Minimax to a depth, with no pruning. It moves by `play`, which other tests check.
fn decided(
    board: Board<15, 15, 5>,
    plies: u16,
    known: &mut HashMap<(Board<15, 15, 5>, u16), Vec<Outlook>>,
) -> Vec<Outlook> {
    if let Some(outlooks) = known.get(&(board, plies)) {
        return outlooks.clone();
    }
    let rate = |square| {
        let mut next = board;
        match next.play(square).unwrap() {
            Status::Win(_) => Win(1),
            _ if plies == 1 => Open,
            _ => match decided(next, plies - 1, known).into_iter().max().unwrap() {
                Win(plies) => Loss(plies + 1),
                Loss(plies) => Win(plies + 1),
                other => other,
            },
        }
    };
    let outlooks: Vec<Outlook> = board.legal_moves().map(rate).collect();
    known.insert((board, plies), outlooks.clone());
    outlooks
}

fn assert_gomoku(plies: u16, samples: usize) {
    let (rng, mut kinds) = (&mut Rng::with_seed(plies.into()), Vec::new());
    for _ in 0..samples {
        let game = random_game::<15, 15, 5>(6, rng);
        let board = game[game.len() - rng.usize(2..6)];
        let found: Vec<Outlook> = board.rate_moves(plies).map(|(_, outlook)| outlook).collect();
        assert_eq!(found, decided(board, plies, &mut HashMap::new()), "{board:?}");
        assert_best_move(board, plies);
        kinds.extend(found);
    }
    let deepest = if plies % 2 == 1 { Win(plies) } else { Loss(plies) };
    assert!([Win(1), Open, deepest].iter().all(|kind| kinds.contains(kind)));
}

#[test]
fn samples_of_fifteen_by_fifteen() {
    assert_gomoku(2, 8);
}

#[test]
#[ignore = "seven million positions a sample; run with --release"]
fn deeper_samples_of_fifteen_by_fifteen() {
    assert_gomoku(3, 16);
}

#[test]
fn the_best_moves_at_full_depth_are_those_of_solve() {
    macro_rules! assert_agrees {
        ($($input:tt)*) => {{
            let rated: Vec<(Square, Outlook)> = position!($($input)*).rate_moves(u16::MAX).collect();
            let best = rated.iter().map(|&(_, outlook)| outlook).max();
            let best_moves = rated.iter().filter(|&&(_, outlook)| Some(outlook) == best);
            assert!(best_moves.map(|(square, _)| square).eq(solve!($($input)*).best_moves()));
        }};
    }
    assert_agrees!(".../.../...");
    assert_agrees!("XO./.../...");
    assert_agrees!("XO./.X./...");
    assert_agrees!("O../.X./..O", first = O);
    assert_agrees!("..../..../....", k = 3);
    assert_agrees!("X..O/.OX./..../O..X", k = 4);
}

#[test]
fn outlooks_are_ordered_from_worst_to_best() {
    let order =
        [Loss(0), Loss(2), Loss(u16::MAX), Open, Draw, Win(u16::MAX), Win(3), Win(1), Win(0)];
    assert!(order.is_sorted_by(|worse, better| worse < better));
}
