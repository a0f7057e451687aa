//! Seeded boards of every size agree with the cell-by-cell reference.

use crate::reference::Plain;
use fastrand::Rng;
use ttt::{Board, MoveError, Player, Rules, Square, Status};

#[test]
fn any_size_and_any_k() {
    let mut rng = Rng::with_seed(1);
    let mut legal = 0;
    for _ in 0..1500 {
        let (width, height) = (rng.usize(2..=32), rng.usize(1..=32));
        let (width, height) = if rng.bool() { (width, height) } else { (height, width) };
        let k = rng.usize(2..=width.max(height)).min(rng.usize(2..=12));
        let first = if rng.bool() { Player::X } else { Player::O };
        // Turns are mostly kept, but play does not stop at a win.
        let mut plain = Plain::empty(width, height, k);
        let mut order: Vec<usize> = (0..width * height).collect();
        rng.shuffle(&mut order);
        for (turn, &cell) in order[..rng.usize(..=order.len())].iter().enumerate() {
            let keeps_turn = rng.usize(..order.len() * 4) > 0;
            plain.cells[cell] =
                Some(if (turn % 2 == 0) == keeps_turn { first } else { first.opponent() });
        }
        let (rules, text) = (Rules::new().k(k).first(first), plain.text());
        assert_eq!(rules.runs(&text), Ok(plain.runs()), "{text}");
        let expected = plain.is_legal(first).then(|| (plain.status(), plain.runs()));
        assert_eq!(
            rules.check(&text).ok().map(|state| (state.status(), state.runs())),
            expected,
            "{text}"
        );
        legal += usize::from(expected.is_some());
    }
    assert!((300..1200).contains(&legal), "both verdicts should be common, but {legal} were legal");
}

fn assert_agrees<const W: usize, const H: usize, const K: usize>(
    board: Board<W, H, K>,
    plain: &Plain,
    first: Player,
) {
    let state = board.state();
    assert_eq!((&Plain::of(&board), board.first()), (plain, first));
    assert_eq!((state.status(), state.runs()), (plain.status(), plain.runs()));
    assert_eq!(Board::from_cells(plain.array(), first), Ok(board));
    assert_eq!(Rules::new().first(first).board(&board.to_string()), Ok(board));
    assert_eq!(Rules::new().first(first).k(K).check(&plain.text()), Ok(state));

    let open =
        (0..W * H).filter(|&cell| plain.cells[cell].is_none() && state.status() == Status::Ongoing);
    assert!(board.legal_moves().eq(open.map(|cell| plain.square(cell))));

    let mut lines: Vec<Vec<Square>> = board.winning_lines().map(Vec::from).collect();
    let expected = [plain.lines(Player::X), plain.lines(Player::O)].concat();
    let mut expected: Vec<Vec<Square>> =
        expected.iter().map(|line| line.iter().map(|&cell| plain.square(cell)).collect()).collect();
    lines.sort();
    expected.sort();
    assert_eq!(lines, expected);

    let mut replay = Board::starting_with(first);
    for square in board.example_game() {
        replay.play(square).unwrap();
    }
    assert_eq!(replay, board);
}

fn play_games<const W: usize, const H: usize, const K: usize>(games: u64) {
    for seed in 0..games {
        let mut rng = Rng::with_seed(seed);
        let first = if rng.bool() { Player::X } else { Player::O };
        let (mut board, mut plain) =
            (Board::<W, H, K>::starting_with(first), Plain::empty(W, H, K));
        let mut mover = first;
        while let Some(square) = rng.choice(board.legal_moves().collect::<Vec<_>>()) {
            assert_eq!(board.state().to_move(), Some(mover));
            assert_eq!(board.play(square), Ok(board.state().status()));
            plain.cells[usize::from(square.row) * W + usize::from(square.col)] = Some(mover);
            mover = mover.opponent();
            if rng.usize(..W * H) < 3 {
                assert_agrees(board, &plain, first);
            }
        }
        assert_agrees(board, &plain, first);
    }
}

#[test]
fn small_games() {
    play_games::<3, 3, 3>(200);
    play_games::<2, 2, 2>(20);
    play_games::<3, 2, 3>(50);
    play_games::<2, 5, 3>(50);
    play_games::<9, 1, 4>(50);
    play_games::<1, 3, 2>(20);
    play_games::<3, 4, 4>(100);
    play_games::<5, 5, 3>(100);
    play_games::<7, 4, 4>(100);
    play_games::<8, 4, 4>(100);
    play_games::<8, 8, 4>(40);
    play_games::<9, 7, 4>(20);
    play_games::<7, 9, 4>(20);
}

#[test]
fn large_games() {
    play_games::<15, 15, 5>(20);
    play_games::<32, 1, 4>(20);
    play_games::<1, 32, 4>(20);
    play_games::<32, 32, 6>(5);
    play_games::<32, 32, 32>(1);
}

#[test]
fn one_move_makes_both_diagonals() {
    let mut board: Board<5, 3> = "OO.OO/.X.X./X...X".parse().unwrap();
    assert_eq!(board.play(Square::new(0, 2)), Ok(Status::Win(Player::X)));
    assert_eq!(board.winning_lines().count(), 2);
}

#[test]
fn a_refused_move_changes_nothing() {
    let start: Board<4, 3> = "XX../OO../....".parse().unwrap();
    let mut board = start;
    for square in [Square::new(3, 0), Square::new(0, 4), Square::new(255, 255)] {
        assert_eq!(board.play(square), Err(MoveError::OffBoard(square)));
    }
    for square in [Square::new(0, 1), Square::new(1, 1)] {
        assert_eq!(board.play(square), Err(MoveError::Taken(square)));
    }
    assert_eq!(board, start);
    board.play(Square::new(0, 2)).unwrap();
    let won = board;
    assert_eq!((board.play(Square::new(1, 2)), board), (Err(MoveError::GameOver), won));
}
