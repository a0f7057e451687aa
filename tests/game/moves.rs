//! `from_moves`, against `play`.

use fastrand::Rng;
use ttt::Player::{O, X};
use ttt::{Board, ErrorKind, Square, check, position};

use crate::reference::random_game;

fn name<const H: usize>(square: &Square) -> String {
    format!("{}{}", char::from(b'a' + square.col), H - usize::from(square.row))
}

/// The moves in each form that can name them.
fn lists<const W: usize, const H: usize>(moves: &[Square]) -> Vec<String> {
    let pairs = Vec::from_iter(moves.iter().map(|square| (square.row, square.col)));
    let arrays = Vec::from_iter(pairs.iter().map(|&(row, col)| [row, col]));
    let mut lists = vec![
        format!("{pairs:?}"),
        format!("{arrays:#?}"),
        serde_json::to_string(&arrays).unwrap(),
        pairs.iter().map(|pair| format!("{pair:?} ")).collect(),
    ];
    if W <= 26 {
        let names = Vec::from_iter(moves.iter().map(name::<H>));
        let numbered = |step| -> String {
            (1..)
                .zip(names.chunks(step))
                .map(|(n, turn)| format!("{n}. {}\n", turn.join(" ")))
                .collect()
        };
        lists.extend(["", " ", "_", "\r\n"].map(|gap| names.join(gap)));
        lists.extend([numbered(1), numbered(2), format!("{names:?}")]);
        lists.push(format!("\u{feff}{}\r\n\0", names.join(", ").to_uppercase()));
    }
    lists
}

fn assert_games<const W: usize, const H: usize, const K: usize>(games: usize, rng: &mut Rng) {
    for _ in 0..games {
        let game = random_game::<W, H, K>(32, rng);
        let played =
            |pair: &[Board<W, H, K>]| pair[0].legal_moves().find(|&s| pair[1].get(s).is_some());
        let moves = Vec::from_iter(game.windows(2).map(|pair| played(pair).unwrap()));
        for length in [0, rng.usize(..=moves.len()), moves.len()] {
            let (board, way_back) = (game[length], Vec::from_iter(game[length].example_game()));
            assert_eq!(board.to_move(), board.state().to_move());
            for list in [&moves[..length], &way_back].into_iter().flat_map(lists::<W, H>) {
                assert_eq!(Board::from_moves(&list, board.first()), Ok(board), "{list}");
            }
        }
        // One more move: on a square that is taken, and on any square after the end.
        let (length, first) = (rng.usize(1..moves.len()), game[0].first());
        let earlier = rng.usize(..length);
        let by = game[earlier].to_move().unwrap();
        for list in lists::<W, H>(&[&moves[..length], &[moves[earlier]]].concat()) {
            let error = Board::<W, H, K>::from_moves(&list, first).unwrap_err();
            let message = error.to_string();
            assert!(message.starts_with(&format!("move {}, ", length + 1)), "{message}");
            assert!(message.contains(&format!("{by} played it in move {} (", earlier + 1)));
            assert_eq!(error.square(), Some(moves[earlier]));
        }
        for list in lists::<W, H>(
            &[&moves[..], &[Square::new(rng.u8(..H as u8), rng.u8(..W as u8))]].concat(),
        ) {
            let message = Board::<W, H, K>::from_moves(&list, first).unwrap_err().to_string();
            assert!(message.starts_with(&format!("move {}, ", moves.len() + 1)), "{message}");
        }
    }
}

#[test]
fn seeded_games_in_every_form() {
    let rng = &mut Rng::with_seed(1);
    assert_games::<3, 3, 3>(100, rng);
    assert_games::<4, 3, 3>(30, rng);
    assert_games::<1, 6, 2>(10, rng);
    assert_games::<7, 6, 4>(10, rng);
    assert_games::<15, 15, 5>(4, rng);
    assert_games::<26, 32, 5>(1, rng);
    assert_games::<32, 32, 32>(1, rng);
}

#[test]
fn a_mistake_has_its_kind_its_number_and_its_column() {
    use ErrorKind::{Ambiguous, CrowdedCell, PlayAfterWin, UnknownSymbol, WrongSize};
    for (text, kind, column, start) in [
        ("b2 a1 B2", CrowdedCell, 7, "move 3, `b2`, is taken: X played it in move 1"),
        (
            "a1 a2 b1 b2 c1 c2",
            PlayAfterWin,
            16,
            "move 6, `c2`, comes after the game ended: X won in move 5",
        ),
        ("b2 d1", WrongSize, 4, "move 2, `d1`, is off the 3×3 board"),
        ("a4", WrongSize, 1, "move 1, `a4`, is off"),
        ("a0", WrongSize, 1, "move 1, `a0`, is off"),
        ("[(3, 0)]", WrongSize, 2, "move 1, `(3, 0)`, is off"),
        ("(0, 256)", WrongSize, 1, "move 1, `(0, 256)`, is off"),
        ("4 0 8", Ambiguous, 1, "move 1 is a bare number"),
        ("[1, 2]", Ambiguous, 2, "move 1 is a bare number"),
        ("1,1 0,0", Ambiguous, 1, "move 1 is a bare number"),
        ("b2 (0, 0)", Ambiguous, 4, "move 2, `(0, 0)`, is not in the form of move 1"),
        ("1. b2 a1 2. c3 3. a2", Ambiguous, 16, "`3.` is out of step: it follows 3 moves"),
        ("1. b2 2. a1 c3 3. a2", Ambiguous, 16, "`3.` is out of step"),
        ("1. b2 a1 3. c3", Ambiguous, 10, "`3.` is out of step"),
        ("2. b2", Ambiguous, 1, "`2.` is out of step"),
        ("b2 pass", UnknownSymbol, 4, "move 2 is neither"),
        ("b2 ä1", UnknownSymbol, 4, "move 2 is neither"),
        ("a65537", UnknownSymbol, 1, "move 1 is neither"),
        ("(1, 1) (-1, 0)", UnknownSymbol, 8, "move 2 is neither"),
        ("(1, 1) (0, 0]", UnknownSymbol, 8, "move 2 is neither"),
        ("[[1, 1], [0, 0]", UnknownSymbol, 10, "move 2 is neither"),
        ("[[1, 1]] [[0, 0]]", UnknownSymbol, 8, "move 2 is neither"),
    ] {
        let error = Board::<3, 3>::from_moves(text, X).unwrap_err();
        assert!(error.to_string().starts_with(start), "{text}: {error}");
        assert_eq!((error.kind(), error.column()), (kind, Some(column)), "{text}");
    }
}

#[test]
fn the_macros_agree() {
    macro_rules! assert_agrees {
        ($moves:literal $($options:tt)*) => {{
            let board = position!(moves = $moves $($options)*);
            assert_eq!(Board::from_moves($moves, board.first()), Ok(board));
            assert_eq!(ttt::board!(moves = $moves $($options)*), board.state());
            board
        }};
    }
    assert_eq!(assert_agrees!(""), Board::<3, 3>::new());
    assert_eq!(assert_agrees!("b2 a1 c3"), position!("..X/.X./O.."));
    assert_eq!(assert_agrees!("1. b2 a3 2. c1", first = O), position!("X../.O./..O", first = O));
    assert_eq!(assert_agrees!("[[0,0],[1,1],[0,1],[2,2],[0,2]]"), position!("XXX/.O./..O"));
    assert_eq!(assert_agrees!("a1 b2 c3 b1 b3 a3 c1 c2 a2"), position!("OXX/XOO/XOX"));
    assert_eq!(
        assert_agrees!("c3d4B2", width = 5, k = 4),
        position!("...../...O./..X../.X.../.....", k = 4)
    );
    let _: Board<32, 32, 5> = assert_agrees!("(31, 31) (0, 31)", height = 32, k = 5);
    assert_eq!(
        position!(moves = [(0, 3), (2, 0)], k = 3, width = 4, height = 3),
        position!("...X/..../O...", k = 3)
    );
    assert_eq!(position!(moves = &[[1, 1]], first = O), Board::from_moves("b2", O).unwrap());
    assert_eq!(position!(moves = ["b2", concat!("a", 1)]), position!(moves = [b2, a1]));
    assert_eq!(position!(moves = []), Board::new());
    assert_eq!(ttt::solve!(moves = "a3 b3"), ttt::solve!("XO./.../..."));
    let lost = position!(moves = "a1 b2 a2");
    assert_eq!(ttt::strategy!(moves = "a1").best_move(&lost), Some(Square::new(0, 0)));
}

#[test]
fn a_list_given_as_a_board_is_named() {
    for list in
        ["b2", "b2 a1 c3", "[[0,0],[1,1],[0,1],[2,2],[0,2]]", "(1, 1)\n(0, 0)\n", r#"["b2"]"#]
    {
        assert!(check(list).unwrap_err().to_string().contains("`Board::from_moves`"), "{list}");
    }
    assert!(check("X0").unwrap_err().to_string().contains("the digit zero"));
}
