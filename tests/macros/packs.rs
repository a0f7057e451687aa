//! `positions!` cuts a pack into its boards.

use ttt::{Board, position, positions};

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
        positions!("X.......\n.......X", k = 3, width = 4),
        [position!("X.../....", k = 3), position!("..../...X", k = 3)]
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
    let wide =
        position!("X..............................O/...............................X", k = 3);
    assert_eq!(
        positions!("X..............................O/...............................X", k = 3),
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
            positions!(".........\n.........\n.........\n.........\n.........\n.........\n.........\n.........\n.........", k = 3, width = $width)
        };
    }
    assert_eq!(nine_lines!(3), [Board::<3, 3>::new(); 9]);
    assert_eq!(nine_lines!(9), [position!(moves = "", width = 9, k = 3)]);
}

#[test]
fn ruling_shows_that_lines_of_nine_are_one_board() {
    assert_eq!(
        positions!("X|.|.|.|.|.|.|.|.\n-+-+-+-+-+-+-+-+-\n.|.|.|.|.|.|.|.|.", k = 3),
        [position!("X......../.........", k = 3)]
    );
}

#[test]
fn a_full_board_needs_no_width() {
    assert_eq!(positions!("XOX\nXOX\nOXO\nOXO\n", k = 3), [position!("XOX/XOX/OXO/OXO", k = 3)]);
}

#[test]
fn lines_that_may_be_flat_oblong_boards() {
    let rows = position!("X....O....../XO...X......", k = 3);
    let boards = [position!("X.../.O../....", k = 3), position!("XO../..../....", k = 3)];
    assert_eq!(positions!("X....O......\nXO..........\n", k = 3, width = 4), boards);
    assert_eq!(positions!("X....O......\nXO..........\n", k = 3, height = 3), boards);
    assert_eq!(positions!("X....O......\nXO...X......\n", k = 3, width = 12), [rows]);
    assert_eq!(positions!("X...O....\nXOXXXOOXO\nX...O....", height = 3)[..2], PAIR);
}

#[test]
fn dividers_between_boards() {
    assert_eq!(positions!("X..\n.O.\n...\n=====\nXOX\nXXO\nOXO\n"), PAIR);
    assert_eq!(positions!("X..\n.O.\n...\n---\nXOX\nXXO\nOXO\n"), PAIR);
    assert_eq!(positions!("X\t\t\n\tO\t\n\t\t\n\t\t\nX\tO\tX\nX\tX\tO\nO\tX\tO\n"), PAIR);
    assert_eq!(positions!("X,,\n,O,\n,,\n,,\nX,O,X\nX,X,O\nO,X,O\n", height = 3), PAIR);
    assert_eq!(
        positions!("X,,\n,O,\n,,\n,,\n,,\n,,\n,,\n", k = 3, height = 7),
        [position!("X../.O./.../.../.../.../...", k = 3)]
    );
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
fn each_array_is_a_board() {
    assert_eq!(
        positions!(
            "array([[1,0,0],[0,2,0],[0,0,0]])\narray([[1,2,1],[1,1,2],[2,1,2]])\n",
            marks = "120"
        ),
        PAIR
    );
}
