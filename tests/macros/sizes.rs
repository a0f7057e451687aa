//! A text is not read as a square that it is not, and a large `Board` has the `K` that was meant.

use ttt::{Board, ErrorKind, Player, Rules, Status, board, position, positions};

#[test]
fn a_drawn_game_of_connect_four_among_blank_lines() {
    macro_rules! is_a_draw {
        ($before:literal, $after:literal) => {
            is_a_draw!(concat!(
                $before,
                "XXOOXXO\nOOXXOOX\nXXOOXXO\nOOXXOOX\nXXOOXXO\nOOXXOOX\n",
                $after
            ))
        };
        ($text:expr) => {
            assert_eq!(board!($text, k = 4, gravity = true).status(), Status::Draw);
            assert_eq!(Rules::new().k(4).check($text).unwrap().status(), Status::Draw);
        };
    }
    is_a_draw!("\n", "");
    is_a_draw!("", "\n");
}

#[test]
fn what_settles_a_size() {
    assert_eq!(position!("\nXOXO\nXOXO\nOXOX\n", height = 4), position!("..../XOXO/XOXO/OXOX"));
    assert_eq!(board!("\nXOXO\nXOXO\nOXOX\n", height = 3, k = 3).status(), Status::Draw);
    assert_eq!(position!("XOXO\nXOXO\nOXOX\n----"), position!("XOXO/XOXO/OXOX/...."));
    assert_eq!(position!("\nXOX\nOXO\n"), position!(".../XOX/OXO"));
    let [game] =
        positions!("X,,,,,,O,\n,,,,,,,\n,,,,,,,\n,,,,,,,\n,,,,,,,\n,,,,,,,", k = 4, width = 7);
    assert_eq!(game, position!(moves = "a6 g6", width = 7, height = 6, k = 4));
}

#[test]
fn what_shows_the_size_beyond_4_by_4() {
    let sized = position!("\n\n\nX\nXO  O\n", k = 4, width = 5, height = 4);
    assert_eq!(sized, position!("...../...../X..../XO..O", k = 4));
    let error = Rules::new().k(4).check("\n\n\nX\nXO  O\n").unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Ambiguous);

    let square = position!("X..../.O.../...../...../....X", k = 4);
    assert_eq!(square, position!("X    \n O   \n     \n     \n    X\n", k = 4));
    assert_eq!(square, position!("X\n O\n\n\n    X\n", k = 4, width = 5));
    assert_eq!(square, position!("X\n O\n\n\n    X\n", k = 4, height = 5));
    assert_eq!("X\n O\n\n\n    X\n".parse(), Ok(square));
    let error = "\n\n\nX\nXO  O\n".parse::<Board<5, 4, 4>>().unwrap_err();
    assert!(error.to_string().contains("give `Rules::width` and `Rules::height`"), "{error}");

    assert_eq!(position!("X\n O\n\n   X\n"), position!("X.../.O../..../...X"));
}

#[test]
fn three_in_a_row_on_a_large_board_must_be_said() {
    let won: Board<15, 15> = position!(moves = "a1 a2 b1 b2 c1", width = 15, k = 3);
    assert_eq!(won.status(), Status::Win(Player::X));
    assert_eq!(positions!(moves = "a1 a2 b1 b2 c1", width = 15, k = 3), [won]);

    let text = "XX.O.../.......";
    assert_eq!(Rules::new().k(3).board(text), Ok(position!("XX.O.../.......", k = 3)));
    assert_eq!(Rules::new().board::<7, 2, 3>(text).unwrap_err().kind(), ErrorKind::InvalidOption);
    assert!(Rules::new().board::<7, 2, 4>(text).is_ok());
    assert!("XX.O../......".parse::<Board<6, 2>>().is_ok());
}

/// The bytes are those of format 1.
#[test]
fn a_stored_one_still_opens() {
    let board: Board<7, 7, 3> = position!(moves = "a7 b7", width = 7, k = 3);
    let ascii = "XO...../......./......./......./......./......./.......";
    let bytes = [1, 198, 8, 9, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 207, 12];
    assert_eq!(Board::from_bytes(&bytes), Ok(board));
    assert_eq!(Board::from_ascii(ascii.as_bytes(), Player::X), Ok(board));
    assert_eq!(serde_json::from_str(&serde_json::to_string(&board).unwrap()).ok(), Some(board));
}
