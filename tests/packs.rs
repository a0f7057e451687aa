//! `positions!` cuts a pack into its boards.

use ttt::__host::{Case, Reader};
use ttt::{Board, ErrorKind, Rules, position, positions};

const PAIR: [Board<3, 3>; 2] = [position!("X../.O./..."), position!("XOX/XXO/OXO")];

#[test]
fn boards_between_blank_lines() {
    assert_eq!(positions!("X..\n.O.\n...\n\n\nXOX\nXXO\nOXO\n"), PAIR);
    assert_eq!(positions!("\n  X . .\n  . O .\n  . . .\n  \n  X O X\n  X X O\n  O X O\n  "), PAIR);
    assert_eq!(positions!("X,,\n,O,\n,,\n\nX|O|X\n-+-+-\nX|X|O\n-+-+-\nO|X|O"), PAIR);
    assert_eq!(positions!("X;.;.\n.;O;.\n.;.;.\n\nXOX;\nXXO;\nOXO;"), PAIR);
}

#[test]
fn boards_one_to_a_line() {
    assert_eq!(positions!("X...O....\nXOXXXOOXO"), PAIR);
    assert_eq!(positions!("X../.O./...\nXOX;XXO;OXO\n"), PAIR);
    assert_eq!(positions!("X,,,,O,,,,\nX,O,X,X,X,O,O,X,O"), PAIR);
    assert_eq!(positions!("X\t\t\t\tO\t\t\t\t\nX\tO\tX\tX\tX\tO\tO\tX\tO"), PAIR);
    assert_eq!(positions!("x,b,b,b,o,b,b,b,b\nx,o,x,x,x,o,o,x,o", marks = "xob"), PAIR);
    assert_eq!(
        positions!("X.......\n.......X", width = 4),
        [position!("X.../...."), position!("..../...X")]
    );
}

#[test]
fn boards_keep_their_status_and_starter() {
    let expected = [
        position!("O../.../...", first = O),
        position!("OOO/XX./...", first = O),
        position!("OO./XXX/..O", first = O),
    ];
    assert_eq!(positions!("O........\nOOOXX....\nOO.XXX..O", first = O), expected);
    let wide = position!("X..............................O/...............................X");
    assert_eq!(
        positions!("X..............................O/...............................X"),
        [wide]
    );
}

#[test]
fn comments() {
    assert_eq!(positions!("# One | two, three\n\nX...O....\n  # Two\nXOXXXOOXO\n# End"), PAIR);
    assert_eq!(positions!("# One\nX..\n.O.\n...\n# Two\nXOX\nXXO\nOXO"), PAIR);
    assert_eq!(positions!("X..\n# The centre\n.O.\n...\n\nXOX\nXXO\nOXO"), PAIR);
    assert_eq!(positions!("#...o....\n#o###oo#o", marks = "#o."), PAIR);
}

#[test]
fn width_tells_nine_boards_from_one() {
    macro_rules! nine_lines {
        ($width:literal) => {
            positions!(".........\n.........\n.........\n.........\n.........\n.........\n.........\n.........\n.........", width = $width)
        };
    }
    assert_eq!(nine_lines!(3), [Board::<3, 3>::new(); 9]);
    assert_eq!(nine_lines!(9), [Board::<9, 9>::new()]);
}

#[test]
fn ruling_shows_that_lines_of_nine_are_one_board() {
    assert_eq!(
        positions!("X|.|.|.|.|.|.|.|.\n-+-+-+-+-+-+-+-+-\n.|.|.|.|.|.|.|.|."),
        [position!("X......../.........")]
    );
}

#[test]
fn a_full_board_needs_no_width() {
    assert_eq!(positions!("XOX\nXOX\nOXO\nOXO\n"), [position!("XOX/XOX/OXO/OXO")]);
}

/// The number of boards that a pack gives, and the kinds of its errors.
fn cut(text: &str) -> (usize, Vec<ErrorKind>) {
    let (mut boards, mut errors) = (0, Vec::new());
    Reader::new(&Rules::new(), Case::Either, &mut |error| errors.push(error.kind()))
        .pack(text, &mut |_, _| boards += 1);
    (boards, errors)
}

#[test]
fn lines_are_boards_or_rows_by_their_length_and_number() {
    let lines = |cells: usize, count: usize| cut(&(".".repeat(cells) + "\n").repeat(count));
    for (cells, count) in [(3, 9), (10, 9), (16, 16), (25, 25), (17, 2), (32, 32)] {
        assert_eq!(lines(cells, count), (1, vec![]), "{count} lines of {cells}");
    }
    for (cells, count) in [(9, 9), (16, 2), (25, 32)] {
        assert_eq!(
            lines(cells, count),
            (0, vec![ErrorKind::Ambiguous]),
            "{count} lines of {cells}"
        );
    }
    assert_eq!(lines(16, 33), (0, vec![ErrorKind::Ambiguous; 33]));
    assert_eq!(lines(3, 33), (0, vec![ErrorKind::TooLarge]));
    assert_eq!(lines(9, 100_000), (100_000, vec![]));
    assert_eq!(cut(&"X./..\n".repeat(33)), (33, vec![]));
    assert_eq!(cut(&"X../.../...\n".repeat(9)), (9, vec![]));
    assert_eq!(cut(&"X|.|.|.|O|.|.|.|.\n".repeat(2)), (2, vec![]));
    assert_eq!(cut(&".........\n........\n".repeat(3)), (3, vec![ErrorKind::Ambiguous; 3]));
}

#[test]
fn lines_that_may_be_flat_oblong_boards() {
    let (flat, rows) = ("X....O......\nXO..........\n", position!("X....O....../XO...X......"));
    assert_eq!(cut(flat), (0, vec![ErrorKind::Ambiguous]));
    let boards = [position!("X.../.O../...."), position!("XO../..../....")];
    assert_eq!(positions!("X....O......\nXO..........\n", width = 4), boards);
    assert_eq!(positions!("X....O......\nXO..........\n", height = 3), boards);
    assert_eq!(positions!("X....O......\nXO...X......\n", width = 12), [rows]);
    assert_eq!(positions!("X...O....\nXOXXXOOXO\nX...O....", height = 3)[..2], PAIR);
}

#[test]
fn dividers_between_boards() {
    assert_eq!(positions!("X..\n.O.\n...\n=====\nXOX\nXXO\nOXO\n"), PAIR);
    assert_eq!(positions!("X..\n.O.\n...\n---\nXOX\nXXO\nOXO\n"), PAIR);
    assert_eq!(positions!("X\t\t\n\tO\t\n\t\t\n\t\t\nX\tO\tX\nX\tX\tO\nO\tX\tO\n"), PAIR);
    // A blank row of CSV is also a row of one tall board.
    assert_eq!(cut("X,,\n,O,\n,,\n,,\nX,O,X\nX,X,O\nO,X,O\n"), (0, vec![ErrorKind::Ambiguous]));
    assert_eq!(positions!("X,,\n,O,\n,,\n,,\nX,O,X\nX,X,O\nO,X,O\n", height = 3), PAIR);
    assert_eq!(
        positions!("X,,\n,O,\n,,\n,,\n,,\n,,\n,,\n", height = 7),
        [position!("X../.O./.../.../.../.../...")]
    );
}

#[test]
fn a_blank_row_of_a_spreadsheet_is_no_board_among_dotted_ones() {
    assert_eq!(cut("X,.,.,.,O,.,.,.,.\n,,,,,,,,\n"), (1, vec![ErrorKind::Ambiguous]));
    assert_eq!(cut("X,,,,O,,,,\n,,,,,,,,\n"), (2, vec![]));
}

#[test]
fn a_line_of_tabs_may_be_a_row() {
    assert_eq!(
        positions!("\t\t\nX\tO\t\n\t\tX\n\n\t\t\n\tX\t\nO\t\t\n"),
        [position!(".../XO./..X"), position!(".../.X./O..")]
    );
    assert_eq!(positions!("\n\tX..\n\t.O.\n\t...\n\t\n\tXOX\n\tXXO\n\tOXO\n\t"), PAIR);
}

#[test]
fn errors_come_in_the_order_of_the_file() {
    use ErrorKind::{Ambiguous, UnevenRows, UnknownSymbol};
    let pack = "X..\n..\n..?\n\nX...............\n................\n\n?..\n...\n...";
    assert_eq!(cut(pack), (0, vec![UnevenRows, UnknownSymbol, Ambiguous, UnknownSymbol]));
}

#[test]
fn spaces_are_no_empty_cells() {
    for text in ["X O\nO X\nX O", "XO \nOX \nXO ", "XO\n XO", "X O\nO X"] {
        assert_eq!(cut(text), (0, vec![ErrorKind::Ambiguous]), "{text:?}");
    }
    assert_eq!(cut("XO\nOX\nXO"), (1, vec![]));
}
