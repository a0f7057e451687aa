//! `ascii` and `from_ascii`, against plain cells and the lenient reader.

use fastrand::Rng;
use ttt::{Board, ErrorKind, Player, Rules, Square, position};

use crate::reference::{Plain, all_boards, random_game};

fn assert_round_trip<const W: usize, const H: usize, const K: usize>(board: Board<W, H, K>) {
    let text: Vec<u8> = board.ascii().collect();
    assert_eq!(text, Plain::of(&board).text().trim_end_matches('/').as_bytes());
    assert_eq!(Board::from_ascii(&text, board.first()), Ok(board));
}

#[test]
fn every_four_by_three_board() {
    let boards = all_boards::<4, 3, 3>(Player::X);
    assert_eq!(boards.len(), 111_973);
    boards.into_iter().for_each(assert_round_trip);
}

#[test]
fn other_sizes_and_either_starter() {
    let rng = &mut Rng::with_seed(1);
    for _ in 0..4 {
        random_game::<1, 5, 2>(5, rng).into_iter().for_each(assert_round_trip);
        random_game::<7, 1, 4>(7, rng).into_iter().for_each(assert_round_trip);
        random_game::<32, 32, 5>(6, rng).into_iter().for_each(assert_round_trip);
    }
}

/// It accepts a filling just when the plain rules do, and then refuses it as `Rules` does.
fn assert_judges<const W: usize, const H: usize, const K: usize>(rng: &mut Rng) {
    let (mut plain, first) = (Plain::empty(W, H, K), rng.choice([Player::X, Player::O]).unwrap());
    let mut cells: Vec<usize> = (0..W * H).collect();
    rng.shuffle(&mut cells);
    let mut player = if rng.u8(..8) == 0 { first.opponent() } else { first };
    for &cell in &cells[..rng.usize(..=W * H)] {
        plain.cells[cell] = Some(player);
        player = if rng.u8(..40) == 0 { player } else { player.opponent() };
    }
    let text = plain.text();
    let found = Board::<W, H, K>::from_ascii(text.trim_end_matches('/').as_bytes(), first);
    assert_eq!(found.is_ok(), plain.is_legal(first), "{text}");
    let kind = |error: ttt::Error| error.kind();
    assert_eq!(found.map_err(kind), Rules::new().first(first).board(&text).map_err(kind));
    if let Some(square) = found.err().and_then(|error| error.square()) {
        let lines = [plain.lines(Player::X), plain.lines(Player::O)].concat();
        assert!(lines.iter().any(|line| plain.square(line[0]) == square), "{text}");
    }
}

#[test]
fn only_legal_positions_read() {
    let rng = &mut Rng::with_seed(2);
    for _ in 0..500 {
        assert_judges::<3, 3, 3>(rng);
        assert_judges::<7, 4, 4>(rng);
        assert_judges::<7, 4, 5>(rng);
        assert_judges::<8, 5, 4>(rng);
    }
}

#[test]
fn any_other_byte_and_any_other_length_is_refused() {
    let text = *b"X../.O./...";
    let read = |text: &[u8]| Board::<3, 3>::from_ascii(text, Player::X).unwrap_err();
    for (index, byte) in (0..text.len()).flat_map(|index| (0..=255).map(move |byte| (index, byte)))
    {
        if !(if index % 4 == 3 { &b"/"[..] } else { b"XO." }).contains(&byte) {
            let mut wrong = text;
            wrong[index] = byte;
            assert_eq!((read(&wrong).line(), read(&wrong).column()), (Some(1), Some(index + 1)));
        }
    }
    for length in 0..text.len() {
        assert_eq!(read(&text[..length]).kind(), ErrorKind::WrongSize);
    }
    for byte in 0..=255 {
        assert_eq!(read(&[&text[..], &[byte]].concat()).kind(), ErrorKind::WrongSize);
    }
}

#[test]
fn messages() {
    let error = |text| Board::<3, 3>::from_ascii(text, Player::X).unwrap_err();
    let shape = "; write 3 rows of 3 cells, with `/` between the rows and nothing around them";
    assert_eq!(
        error(b"X../.o./...").to_string(),
        "`o` in row 2, column 2 is not a cell (line 1, character 6); write exactly `X`, `O` or `.`"
    );
    assert_eq!(error(b"X../.o./...").square(), Some(Square::new(1, 1)));
    assert_eq!(
        error(b"X../.O./...\n").to_string(),
        format!("the byte 0x0a is out of place in a 3×3 board (line 1, character 12){shape}")
    );
    assert_eq!(
        error(b"X../.O").to_string(),
        format!("the end of the text is out of place in a 3×3 board (line 1, character 7){shape}")
    );
    assert!(error(b"O../.../...").to_string().ends_with("give `Player::O` as `first`"));
}

#[test]
fn in_a_constant() {
    const READ: Result<Board<3, 2>, ttt::Error> = Board::from_ascii(b"O../.X.", Player::O);
    assert_eq!(READ, Ok(position!("O../.X.", k = 3, first = O)));
}
