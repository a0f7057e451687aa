//! The board macros, in each form of input that only they take.

use ttt::{
    Board, Player, Runs, Square, State, Status, board, count_runs, position, positions, runs,
    state_code,
};

const ONGOING: Board<3, 3> = position!("X../.XO/OX.");

#[test]
fn states_and_codes() {
    const STATES: [State; 3] =
        [board!("X../.XO/OX."), board!("XOX/XXO/OXO"), board!("XXX/.OO/...")];
    assert_eq!(
        STATES.map(|state| state.status()),
        [Status::Ongoing, Status::Draw, Status::Win(Player::X)]
    );
    assert_eq!(STATES.map(|state| state.code()), [1, 2, 3]);
    assert_eq!(STATES.map(|state| state.moves()), [5, 9, 5]);
    assert_eq!(STATES.map(|state| state.to_move()), [Some(Player::O), None, None]);
    let texts = [
        c"X \n XO\nOX \n",
        c"XOX/XXO/OXO",
        c"XXX/.OO/...",
        c"OOX/.../...",
        c"XXX/OOO/...",
        c"\xff",
    ];
    assert_eq!(texts.map(state_code), [1, 2, 3, -1, -1, -1]);
}

#[test]
fn token_grids() {
    assert_eq!(position! { X . .; . X O; O X .; }, ONGOING);
    assert_eq!(position!(X../.XO/OX.), ONGOING);
    assert_eq!(position!(X _ _ / - X O / OX_), ONGOING);
    assert_eq!(position!(x..;.xo;ox.), ONGOING);
    assert_eq!(position!(X . . . X O O X .), ONGOING);
    assert_eq!(position!(marks = "120", 100; 012; 2 1 0), ONGOING);
    assert_eq!(position!(1..; .12; 21., marks = "12."), ONGOING);
    assert_eq!(position!(XO.. .X.., k = 3, width = 4), position!("XO../.X..", k = 3));
    assert_eq!(position!(X; O; ., k = 3), position!("X/O/.", k = 3));
}

#[test]
fn punctuation_as_marks() {
    assert_eq!(ttt_macros::position!(@ . .; . @ O; O @ ., marks = "@O."), ONGOING);
    assert_eq!(ttt_macros::position!(@O.; ...; ..., marks = "@O."), position!("XO./.../..."));
    assert_eq!(position!(@ . .; . @ O; O @ ., marks = "@O."), ONGOING);
    // The slash is a cell only where a semicolon ends the rows.
    assert_eq!(position!(X / O; O / X, k = 3, marks = "XO/"), position!("X.O/O.X", k = 3));
    assert_eq!(position!(X O X / O X O, k = 3, marks = "XO/"), position!("XOX/OXO", k = 3));
}

#[test]
fn matrices() {
    assert_eq!(position!([['X', ' ', ' '], [' ', 'X', 'O'], ['O', 'X', '.']]), ONGOING);
    assert_eq!(position!([["X", "", " "], ["", "X", "O"], ["O", "X", ""]]), ONGOING);
    assert_eq!(position!(&[[b'X', b' ', b' '], [b' ', b'X', b'O'], [b'O', b'X', b' ']]), ONGOING);
    assert_eq!(position!([[1, 0, 0], [0, 1, 2], [2, 1u8, 0]], marks = "120"), ONGOING);
    assert_eq!(position!([[X, _, _], [_, X, O], [O, X, _]]), ONGOING);
    assert_eq!(position!(['X', ' ', ' ', ' ', 'X', 'O', 'O', 'X', ' ']), ONGOING);
    assert_eq!(position!(["X", "", "", "", "X", "O", "O", "X", ""]), ONGOING);
}

#[test]
fn rows_and_strings() {
    assert_eq!(position!(["X  ", " XO", "OX "]), ONGOING);
    assert_eq!(position!(["X . .", ". X O", concat!("O X", ' ', ".")]), ONGOING);
    assert_eq!(position!(["X| | ", "-+-+-", " |X|O", "-+-+-", "O|X| "]), ONGOING);
    assert_eq!(position!(["X  ", "   ", "   ", "   "], k = 3), position!("X../.../.../...", k = 3));
    assert_eq!(position!((concat!(("X../"), ".XO/OX.")), k = (3)), ONGOING);
    assert_eq!(position!(["\u{feff}X  \r", " XO\r", "OX \r"]), ONGOING);
    assert_eq!(position!(r#"X../.XO/OX."#), ONGOING);
    assert_eq!(position!(b"X  \n XO\nOX \n\0"), ONGOING);
    assert_eq!(position!(c"X  \n XO\nOX \n"), ONGOING);
    assert_eq!(position!(core::concat!(1, "00/0", 12, "/210"), marks = "120"), ONGOING);
    assert_eq!(position!("❌⬜⬜/⬜❌⭕/⭕❌⬜", marks = "❌⭕\u{fe0f}⬜"), ONGOING);
}

#[test]
fn options_go_before_or_after() {
    let board: Board<4, 4, 4> = position!(first = O, "OOO./XX../X.../....", k = 4,);
    assert_eq!(board.state(), board!(k = 4, first = Player::O, OOO.; XX..; X...; ....));
    assert_eq!(board.state().to_move(), Some(Player::O));
    assert_eq!({ board }.play(Square::new(0, 3)), Ok(Status::Win(Player::O)));
}

#[test]
fn runs_on_four_by_four_matrices() {
    macro_rules! assert_runs {
        ($matrix:expr, o = $o:literal, x = $x:literal) => {
            assert_eq!(runs!($matrix), Runs { x: $x, o: $o });
            assert_eq!(count_runs(&$matrix, 3), Runs { x: $x, o: $o });
        };
    }
    assert_runs! { [[' ', ' ', ' ', ' '], [' ', ' ', ' ', ' '], [' ', ' ', ' ', ' '], [' ', ' ', ' ', ' ']], o = 0, x = 0 }
    assert_runs! { [['X', 'X', 'X', ' '], [' ', 'O', ' ', ' '], [' ', ' ', 'O', ' '], [' ', ' ', ' ', 'O']], o = 1, x = 1 }
    assert_runs! { [['O', ' ', ' ', 'X'], [' ', 'O', 'X', ' '], [' ', 'X', 'O', ' '], ['X', ' ', ' ', 'O']], o = 2, x = 2 }
    assert_runs! { [['O', ' ', 'O', 'X'], ['O', 'O', 'X', 'X'], ['O', 'X', 'O', ' '], ['X', 'X', 'X', 'O']], o = 4, x = 3 }
}

#[test]
fn runs_take_lower_case_only_as_marks() {
    assert_eq!(runs!("xxx/ooo", k = 3, marks = "xo."), Runs { x: 1, o: 1 });
    assert_eq!(count_runs(&[['x'; 3], ['0'; 3], ['o'; 3]], 3), Runs::default());
}

#[test]
fn no_run_is_longer_than_the_board() {
    assert_eq!(count_runs(&[['X'; 32]; 32], 32), Runs { x: 66, o: 0 });
    assert_eq!(count_runs(&[['X'; 32]; 32], 33), Runs::default());
    assert_eq!(count_runs(&[['X'; 3]; 3], usize::MAX), Runs::default());
}

#[test]
#[should_panic(expected = "k must be at least 2")]
fn count_runs_refuses_a_small_k() {
    let _ = count_runs(&[['X'; 3]; 3], 1);
}

const BOARD: Board<3, 3> = position!("X../.O./...");

#[test]
fn lists_as_tokens() {
    assert_eq!(position!([["X", null, null], [null, "O", null], [null, null, null]]), BOARD);
    assert_eq!(position!(["X", None, None, None, "O", None, None, None, None]), BOARD);
    assert_eq!(
        position!([[Some(X), None, None], [None, Some('O'), None], [None, None, None]]),
        BOARD
    );
    assert_eq!(position! { X None null; . O .; . . . }, BOARD);
}

#[test]
fn marks_in_the_macros() {
    assert_eq!(position!("[[1, 0, 0], [0, -1, 0], [0, 0, 0]]", marks = [1, -1, 0]), BOARD);
    assert_eq!(position!([[1, 0, 0], [0, -1, 0], [0, 0, 0]], marks = [1, -1, 0]), BOARD);
    assert_eq!(position!([[1.0, 0., 0.], [0., -1.0, 0.], [0., 0., 0.]], marks = [1, -1, 0]), BOARD);
    assert_eq!(position! { 1 0 0; 0 -1 0; 0 0 0, marks = [1, -1, 0] }, BOARD);
    assert_eq!(position! { 1 -- / -2 - / ---, marks = ['1', '2', '-'] }, BOARD);
    assert_eq!(position! { a no no; no b no; no no no, marks = ["a", "b", "no"] }, BOARD);
    assert_eq!(
        position!(["a", "no", "no", "no", "b", "no", "no", "no", "no"], marks = ["a", "b", "no"]),
        BOARD
    );
    assert_eq!(position!(["a no no", "no b no", "no no no"], marks = ["a", "b", "no"]), BOARD);
    assert_eq!(
        positions!("1,0,0,0,-1,0,0,0,0\n[1,0,0,0,-1,0,0,0,0]", marks = [1, -1, 0]),
        [BOARD; 2]
    );
}
