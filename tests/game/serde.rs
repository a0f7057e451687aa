//! The stored format stays as it is, and gives no impossible value.

use std::fmt::Debug;

use crate::reference::Plain;
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{from_str, from_value, json};
use ttt::{Board, Player, Rules, Runs, Square, State, Status, board, position};

/// A fixture is a line of JSON, a tab, and the same value from postcard, in hex.
fn assert_stored<T: Serialize + DeserializeOwned + PartialEq + Debug>(
    value: T,
    fixture: Option<&str>,
) {
    let (json, hex) = fixture.unwrap().split_once('\t').unwrap();
    let bytes: Vec<u8> = (0..hex.len())
        .step_by(2)
        .map(|at| u8::from_str_radix(&hex[at..at + 2], 16).unwrap())
        .collect();
    assert_eq!(from_str::<T>(json).unwrap(), value);
    assert_eq!(serde_json::from_reader::<_, T>(json.as_bytes()).unwrap(), value);
    assert_eq!(postcard::from_bytes::<T>(&bytes).unwrap(), value);
    assert_eq!(serde_json::to_string(&value).unwrap(), json);
    assert_eq!(postcard::to_slice(&value, &mut [0; 64]).unwrap(), bytes);
}

#[test]
fn format_version_one() {
    let mut fixtures = include_str!("../stored/serde-v1.tsv").lines();
    assert_stored(Player::X, fixtures.next());
    assert_stored(Player::O, fixtures.next());
    assert_stored(Status::Ongoing, fixtures.next());
    assert_stored(Status::Draw, fixtures.next());
    assert_stored(Status::Win(Player::O), fixtures.next());
    assert_stored(Square::new(1, 31), fixtures.next());
    assert_stored(Runs { x: 300, o: 2 }, fixtures.next());
    assert_stored(board!("X../.XO/OX."), fixtures.next());
    assert_stored(board!("XOX/XXO/OXO"), fixtures.next());
    assert_stored(board!("XXX/XOO/XOO"), fixtures.next());
    assert_stored(position!("X../.XO/OX."), fixtures.next());
    assert_stored(position!("O.../..XO", k = 4, first = O), fixtures.next());
    assert_eq!(fixtures.next(), None);
}

#[test]
fn impossible_boards() {
    for (k, cells, cause) in [
        (3, "XXX/OOO/...", "play continued after a win"),
        (3, "O../.../...", "wrong turn order"),
        (2, ".../.../...", "stored with k = 2"),
        (3, "..../.../..", "3 rows of 3 cells"),
        (3, ".../.../.../...", "3 rows of 3 cells"),
        (3, "x../.../...", "`x` in row 1, column 1 is not a cell"),
    ] {
        let error =
            from_value::<Board<3, 3>>(json!({"k": k, "first": "X", "cells": cells})).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn an_error_does_not_quote_the_cells() {
    let stored =
        json!({"k": 3, "first": "X", "cells": "X.\u{1b}".to_owned() + &"é".repeat(5_000_000)});
    assert_eq!(
        from_value::<Board<3, 3>>(stored).unwrap_err().to_string(),
        "in `cells`, the byte 0x1b in row 1, column 3 is not a cell (line 1, character 3); write exactly `X`, `O` or `.`"
    );
}

#[test]
fn a_single_row_or_column_reads_back() {
    let (row, column) = (position!("XO./", k = 3), position!("X/O/.", k = 3));
    assert_eq!((&json!(row)["cells"], &json!(column)["cells"]), (&json!("XO."), &json!("X/O/.")));
    assert_eq!((row, column), from_value(json!((row, column))).unwrap());
}

#[test]
fn squares_and_runs_past_the_limits() {
    assert!(
        from_str::<Square>(r#"{"row":32,"col":0}"#).is_err()
            && serde_json::to_string(&Square::new(0, 32)).is_err()
    );
    assert!(
        from_str::<Runs>(r#"{"x":3906,"o":0}"#).is_ok()
            && from_str::<Runs>(r#"{"x":3906,"o":1}"#).is_err()
    );
    assert!(from_str::<Runs>(r#"{"x":65535,"o":1}"#).is_err());
}

#[test]
fn impossible_states() {
    let is_accepted = |status: Status, x: u16, o: u16, moves: u16, to_move: Option<Player>| {
        from_value::<State>(
            json!({"status": status, "runs": {"x": x, "o": o}, "moves": moves, "to_move": to_move}),
        )
        .is_ok()
    };
    let (next, win) = (Some(Player::O), Status::Win(Player::X));
    assert!(
        is_accepted(Status::Ongoing, 0, 0, 1023, next)
            && !is_accepted(Status::Ongoing, 0, 0, 1024, next)
    );
    assert!(
        !is_accepted(Status::Ongoing, 1, 0, 5, next)
            && !is_accepted(Status::Ongoing, 0, 0, 5, None)
    );
    for (moves, is_an_area) in [
        (0, false),
        (1, false),
        (2, true),
        (31, true),
        (37, false),
        (74, false),
        (1024, true),
        (1056, false),
    ] {
        assert_eq!(is_accepted(Status::Draw, 0, 0, moves, None), is_an_area, "{moves}");
    }
    for (x, o, moves) in [(0, 0, 5), (0, 1, 5), (1, 1, 9), (65, 0, 999), (1, 0, 1025)] {
        assert!(!is_accepted(win, x, o, moves, None), "{x}, {o}, {moves}");
    }
    assert!(!is_accepted(win, 1, 0, 5, next) && is_accepted(win, 1, 0, 1024, None));
    for (runs, fewest_moves) in [(1, 3), (2, 5), (4, 9), (5, 15), (64, 241)] {
        assert!(
            is_accepted(win, runs, 0, fewest_moves, None)
                && !is_accepted(win, runs, 0, fewest_moves - 1, None),
            "{runs}"
        );
    }
}

/// The winner's marks are arms around one cell, as many runs with as few marks as can be.
#[test]
fn every_state_of_a_game_reads_back() {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut legal = 0;
    for _ in 0..600 {
        let mut plain = Plain::empty(32, 32, rng.usize(2..=16));
        let (centre, is_star) = (16 * 32 + 16, rng.bool());
        for step in [1, 31, 32, 33, -1, -31, -32, -33] {
            let arm = if is_star { plain.k - 1 } else { rng.usize(..plain.k) };
            (0..=arm as isize).for_each(|distance| {
                plain.cells[(centre + distance * step) as usize] = Some(Player::X)
            });
        }
        while plain.marks(Player::O) + 1 < plain.marks(Player::X) {
            plain.cells[rng.usize(..1024)].get_or_insert(Player::O);
        }
        if let Ok(state) = Rules::new().k(plain.k).check(&plain.text()) {
            assert_eq!(from_value::<State>(json!(state)).unwrap(), state);
            legal += 1;
        }
    }
    assert!(legal > 300, "{legal}");
}
