//! `gravity`, against forward play by brute force and against published counts.

use std::collections::HashSet;

use fastrand::Rng;

use crate::host::boards::{Checker, Fixture, Input};
use crate::reference::Plain;
use crate::{Player, Rules, Status};

fn checker(rules: Rules, corners: Option<String>) -> Checker {
    let has_moves = corners.is_some();
    let fixture = Fixture { gravity: true, has_moves, corners, ..Fixture::default() };
    let (checker, errors) = Checker::new(rules, fixture);
    assert!(errors.is_empty(), "{errors:?}");
    checker
}

/// The board after a drop, unless the column is full.
fn dropped(plain: &Plain, col: usize, player: Player) -> Option<Plain> {
    let mut column = (0..plain.height).map(|row| row * plain.width + col);
    Some(plain.with(column.rfind(|&cell| plain.cells[cell].is_none())?, Some(player)))
}

/// Every position that some game reaches.
fn reached(empty: &Plain, first: Player) -> HashSet<Plain> {
    let (mut found, mut open) = (HashSet::new(), vec![(empty.clone(), first)]);
    while let Some((plain, player)) = open.pop() {
        if found.insert(plain.clone()) && plain.status() == Status::Ongoing {
            let next = (0..plain.width).filter_map(|col| dropped(&plain, col, player));
            open.extend(next.map(|next| (next, player.opponent())));
        }
    }
    found
}

/// Visits every way to stack marks in the columns from `col` on.
fn each_stack(plain: &Plain, col: usize, visit: &mut dyn FnMut(&Plain)) {
    if col == plain.width {
        return visit(plain);
    }
    each_stack(plain, col + 1, visit);
    for higher in [Player::X, Player::O].into_iter().filter_map(|it| dropped(plain, col, it)) {
        each_stack(&higher, col, visit);
    }
}

/// Checks that a stack passes just if a game reaches it, and counts those that do.
fn census(width: usize, height: usize, k: usize, first: Player) -> usize {
    let (empty, checker) =
        (Plain::empty(width, height, k), checker(Rules::new().k(k).first(first), None));
    let [own, others] = [first, first.opponent()].map(|first| reached(&empty, first));
    let mut count = 0;
    each_stack(&empty, 0, &mut |plain| {
        let found = checker.position(&Input::Text(&plain.text()));
        assert_eq!(found.is_ok(), own.contains(plain), "{}", plain.text());
        match found {
            Ok(_) => count += 1,
            Err(errors) if errors.shown[0].cause.starts_with("no order") => {
                assert_eq!(errors.shown[0].fixes[0].contains("`first = "), others.contains(plain));
            }
            Err(_) => {}
        }
    });
    count
}

#[test]
fn a_stack_passes_just_if_a_game_reaches_it() {
    for (width, height, k) in
        [(3, 3, 3), (3, 3, 2), (4, 3, 3), (2, 5, 3), (5, 2, 3), (1, 4, 2), (6, 1, 3)]
    {
        assert_eq!(census(width, height, k, Player::X), census(width, height, k, Player::O));
    }
}

#[test]
fn the_published_counts() {
    assert_eq!([census(3, 4, 4, Player::X), census(4, 3, 4, Player::X)], [6000, 12_031]);
}

#[test]
#[ignore = "a million stacks; run with --release"]
fn the_published_count_of_four_by_four() {
    assert_eq!(census(4, 4, 4, Player::X), 161_029);
}

#[test]
fn a_real_game_passes_as_a_list_and_as_a_grid_on_a_board_of_any_size() {
    let mut rng = Rng::with_seed(1);
    for (width, height, k, games) in
        [(7, 6, 4, 200), (9, 7, 5, 50), (20, 3, 4, 20), (32, 32, 12, 2)]
    {
        let rules = Rules::new().width(width).height(height).k(k);
        let (of_grids, of_lists) =
            (checker(rules, None), checker(rules, Some(format!("1 {width}"))));
        for _ in 0..games {
            let (mut plain, mut columns) = (Plain::empty(width, height, k), Vec::new());
            while plain.status() == Status::Ongoing {
                let col = rng.usize(..width);
                if let Some(next) = dropped(&plain, col, [Player::X, Player::O][columns.len() % 2])
                {
                    plain = next;
                    columns.push((col + 1).to_string());
                }
            }
            let listed = of_lists.position(&Input::Moves(&columns.join(" "))).unwrap();
            assert_eq!(listed.cells(), plain.cells);
            assert_eq!(of_grids.position(&Input::Text(&plain.text())).unwrap().state, listed.state);
        }
    }
}

/// It does so only because the search tries no heights twice.
#[test]
fn the_default_budget_settles_the_hardest_known_connect_four_grid() {
    let grid = "OXOOOXO/XOXXXOX/XXXOXXX/XOXXXOX/OXOOOXO/OOOXOOO";
    let errors = checker(Rules::new().k(4), None).position(&Input::Text(grid)).err().unwrap();
    assert!(errors.shown[0].cause.starts_with("no order of moves"), "{errors:?}");
}
