//! Several symbols for one cell.

use ttt::{Board, position, puzzles};

const BOARD: Board<3, 3> = position!("X../.O./...");

#[test]
fn an_entry_may_be_a_list() {
    assert_eq!(BOARD, position!("X _ !\n_ O _\n! _ _", marks = ["X", "O", ["_", "!"]]));
    assert_eq!(BOARD, position!("X ! !\n_ O _\n_ _ _", marks = ["X", "O", ["!", "_"]]));
    assert_eq!(
        position!("r..\n.y.\n..R", marks = [["r", "R"], "y", "."]),
        position!("X../.O./..X")
    );
    assert_eq!(BOARD, position! { X / !; ! O /; / / /;, marks = [X, O, ["!", "/"]] });
}

#[test]
fn any_of_them_may_be_a_word_or_a_number() {
    assert_eq!(BOARD, position!("R,.,hint\n.,Y,.\n.,.,.", marks = [R, Y, [".", hint]]));
    assert_eq!(BOARD, position!("1.0 9. 0\n0 -1 9\n9 9 0", marks = [1, -1, [0, 9]]));
    assert_eq!(BOARD, position!("1.0/.2./000", marks = [1, 2, [0, "."]]));
}

#[test]
fn a_blank_stays_an_empty_cell_beside_one_that_can_be_seen() {
    macro_rules! all_read {
        ($($text:tt)*) => {$(assert_eq!(BOARD, position!($text, marks = [X, O, ["*", " "]]));)*};
    }
    all_read!("X*\n O\n*\n" "|X|*| |\n| |O| |\n|*| | |" "X,*,\n,O,\n*,," ["X* ", " O ", "*  "]);
}

#[test]
fn a_title_keeps_its_symbols() {
    let [puzzle] = puzzles!("# Go!\nXX!\nOO_\n___", marks = [X, O, ["_", "!"]]);
    assert_eq!((puzzle.title(), puzzle.board()), ("Go!", position!("XX./OO./...")));
}
