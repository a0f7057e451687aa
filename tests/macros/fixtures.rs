//! `into`, `legal`, `to_move`, `corners` and packs of games.

use std::collections::HashMap;

use ttt::{Board, Player, Status, board, position, positions, puzzles, solve, strategy};

#[test]
fn into_gives_the_users_own_values() {
    #[derive(Debug, PartialEq)]
    enum NotCopy {
        A(u8, u8),
        B,
        No,
    }
    const ROW: [[NotCopy; 3]; 1] =
        position!("XO./", k = 3, into = [NotCopy::A(1, 2), NotCopy::B, NotCopy::No]);
    assert_eq!(ROW, [[NotCopy::A(1, 2), NotCopy::B, NotCopy::No]]);
    assert_eq!(position!("X../.O./...", into = [1, -1, 0,]), [[1, 0, 0], [0, -1, 0], [0, 0, 0]]);
    assert_eq!(
        position!(moves = "a1", k = 3, width = 3, height = 2, into = ['x', 'o', ' ']),
        [[' '; 3], ['x', ' ', ' ']]
    );
    // Nothing but an array can be a pattern.
    assert!(matches!(
        [[Some(1), Some(2), None]],
        position!("XO./", k = 3, into = [Some(1), Some(_), None])
    ));
}

#[test]
fn any_grid_needs_no_k() {
    assert_eq!(position!("XX.../.....", into = [1, 2, 0], legal = false)[0], [1, 1, 0, 0, 0]);
}

#[test]
fn into_takes_any_expression() {
    let maps = position!(
        "XO./",
        k = 3,
        into = [
            HashMap::<u8, Vec<fn(u8, u8) -> u8>>::new(),
            <HashMap<_, _>>::from([(1, Vec::new())]),
            if 1 < 2 { HashMap::new() } else { unreachable!() },
        ]
    );
    assert_eq!(maps[0].each_ref().map(HashMap::len), [0, 1, 0]);
    type Function = fn(u8, u8) -> u8;
    let functions: [[Function; 3]; 1] =
        position!("XO./", k = 3, into = [|a, b| a | b, move |a, _| a, |_, b| b]);
    assert_eq!(functions[0].map(|function| function(1, 2)), [3, 1, 2]);
    let functions: [[Function; 3]; 1] =
        position!("XO./", k = 3, into = [|a, _| a, u8::max, u8::min]);
    assert_eq!(functions[0].map(|function| function(1, 2)), [1, 2, 1]);
    assert_eq!(position!("XO./", k = 3, into = [1 < 2, 2 > 3, 1 | 2 == 3]), [[true, false, true]]);
    assert_eq!(position!("XO./", k = 3, into = [1 | 2, 4, 0]), [[3, 4, 0]]);
    macro_rules! doubled {
        ($x:expr, $list:ty) => {
            position!("XO./", k = 3, into = [$x * 2, $x, size_of::<$list>() * <$list>::new().len()])
        };
    }
    assert_eq!(doubled!(1 + 1, Vec<u8>), [[4, 2, 0]]);
    macro_rules! ranges {
        ($name:path) => {
            position!("XO./", k = 3, into = [$name { start: 0, end: 1 }, 1..2, 2..3])
        };
    }
    assert_eq!(ranges!(std::ops::Range), [[0..1, 1..2, 2..3]]);
    let results = position!("XO./", k = 3, into = [Ok::<Option<u8>, u8>(None), Err(1), Err(2)]);
    assert_eq!(results, [[Ok(None), Err(1), Err(2)]]);
}

#[test]
fn legal_false_takes_any_grid() {
    assert_eq!(
        position!("XX./.../...", into = [1, 2, 0], legal = false),
        [[1, 1, 0], [0; 3], [0; 3]]
    );
    assert_eq!(position!("oo/oo", into = [1, 2, 0], legal = false, k = 99, first = X), [[2; 2]; 2]);
    static PACK: &[[[u8; 3]; 3]] =
        &positions!("XXX/.../...\nO../O../O..", into = [1, 2, 0], legal = false);
    assert_eq!(PACK, [[[1; 3], [0; 3], [0; 3]], [[2, 0, 0]; 3]]);
    assert_eq!(position!("X../.../...", legal = true), position!("X../.../..."));
}

#[test]
fn to_move_changes_no_result() {
    assert_eq!(board!("X../.../...", to_move = O), board!("X../.../..."));
    assert_eq!(position!("X../.O./...", first = O, to_move = O).to_move(), Some(Player::O));
    assert_eq!(positions!("X../.../...\nXO./X../...", to_move = O).len(), 2);
    assert_eq!(solve!("XO./.../...", to_move = X), solve!("XO./.../..."));
    let puzzle = puzzles!("XX./OO./...", to_move = X)[0];
    let table = strategy!("XX./OO./...", to_move = X);
    assert_eq!(table.best_move(&puzzle.board()), Some(puzzle.solution().best_moves()[0]));
}

#[test]
fn corners_name_the_squares() {
    assert_eq!(position!(moves = "A1 b2 C1", corners = "A1 C1 / A3 C3"), position!("X.X/.O./..."));
    assert_eq!(position!(moves = "1. A3B1", corners = "A1 A3 / C1 C3"), position!("..X/O../..."));
    assert_eq!(
        position!(moves = [(2, 0), (0, 1)], corners = "(0,0) (2,0) / (0,2) (2,2)"),
        position!("..X/O../...")
    );
    for board in [
        position!(moves = [4, 0, 8], corners = "0 2 / 6 8"),
        position!(moves = "5 7 3", corners = "7 9 / 1 3"),
        position!(moves = "519", corners = "1 3 / 7 9"),
        position!(moves = "1. 5 1 2. 9", corners = "1 3/7 9"),
        position!(moves = "eai", corners = "a c / g i"),
    ] {
        assert_eq!(board, position!("O../.X./..X"));
    }
    let go = board!(
        moves = "F8 A1 G8 A3 H8 A5 J8 A7 K8",
        width = 15,
        k = 5,
        corners = "A15 P15 / A1 P1"
    );
    assert_eq!(go.status(), Status::Win(Player::X));
}

#[test]
fn a_pack_of_games_has_one_on_each_line() {
    const GAMES: [Board<3, 3>; 3] =
        [position!("..X/.X./O.."), position!("X../.../..."), position!(".../.../...")];
    assert_eq!(
        positions!(moves = "\u{feff}# Two openings\r\nb2 a1 c3\r\n\r\n,,\r\n  a3,,\r\n[]"),
        GAMES
    );
    assert_eq!(positions!(moves = "573\r1", corners = "1 3 / 7 9")[1], GAMES[1]);
    assert_eq!(
        positions!(moves = "a1\nc1", k = 3, width = 3, height = 1, into = [1, 2, 0]),
        [[[1, 0, 0]], [[0, 0, 1]]]
    );
    let puzzles = puzzles!(moves = "# Win now\na3 a2 b3 b2\n\na1 b1 a2 b2", win_in = 1);
    assert_eq!(puzzles.map(|puzzle| puzzle.title()), ["Win now", ""]);
    assert_eq!(puzzles[0].board(), position!("XX./OO./..."));
}
