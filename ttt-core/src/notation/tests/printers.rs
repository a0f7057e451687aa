//! Texts in which something that is no cell looks like a row or a column.

use super::{Rules, assert_all_read, assert_all_refused};
use crate::ErrorKind::{Ambiguous, UnknownSymbol};

const USUAL: Rules = Rules::new();
const DIGITS: Rules = USUAL.marks('1', '2', '0');

#[test]
fn what_stands_around_a_square_board_changes_nothing() {
    let full = [
        "X O X\nX O O\nO X X\n\n",
        "\n\nXOX\nXOO\nOXX\n\n\n",
        "  XOX\n  XOO\n  OXX\n",
        "XOX\nXOO\nOXX \n",
        "X|O|X|\nX|O|O|\nO|X|X|",
        "X|O|X|\nX|O|O|\nO|X|X| \n",
        "|X|O|X|\n         |X|O|O|\n         |O|X|X|",
    ];
    assert_all_read(USUAL, "XOX/XOO/OXX", &full);
    assert_all_read(USUAL, "X.O/X.O/.XO", &["X\t\tO\nX\t\tO\n\tX\tO\n\n"]);
    assert_all_read(
        USUAL,
        ".../.O./XX.",
        &["\n  |   |   |   |\n  |   | O |   |\n  | X | X |   |\n"],
    );
}

#[test]
fn blank_rows_under_labels_are_rows() {
    assert_all_read(USUAL, ".../.X./...", &["1 2 3\n     \n  X  \n     \n"]);
    assert_all_read(USUAL.height(3), "XO./.X./...", &["a b c\nX O  \n  X  \n     \n"]);
}

#[test]
fn an_index_is_no_column() {
    let csv = "0,0,0,0\n1,0,0,0\n2,0,0,1\n";
    assert_all_refused(DIGITS, Ambiguous, "`Rules::width(3)` for 3×3", &[csv]);
    assert_all_read(DIGITS.width(3), ".../.../..X", &[csv]);
    assert_all_read(USUAL, ".../.../..X", &[" 0 |  |  |\n 1 |  |  |\n 2 |  |  | X"]);
}

#[test]
fn punctuation_and_padding_are_no_cells() {
    for (text, cause) in [
        ("X |  |  | \n------------\n | O |  | \n------------\n |  |  | \n", "outer bars"),
        ("||X||.||.||\n||.||O||.||\n||.||.||.||", "two bars side by side"),
        ("- X..\n- .O.\n- ..X", "the dash before each row"),
        ("X  X  O  X\n   O     O\nX     O   ", "padding"),
        ("|X|O| |\n|---|---|---|\n|--|--|--|\n|X| |O|", "differ in length"),
    ] {
        assert_all_refused(USUAL, Ambiguous, cause, &[text]);
    }
    let ruled = "-  -  -  -\nX  _  _  _\n_  O  _  _\n_  _  _  _\n-  -  -  -";
    assert_all_read(USUAL, "X.../.O../....", &[ruled]);
}

#[test]
fn nothing_of_a_list_is_ignored() {
    let list = "[[1,2,0],[0,0,0],[0,0,0]]";
    assert_all_read(
        DIGITS,
        "XO./.../...",
        &[&format!("array({list}, shape=(3, 3), dtype=int8)\n")],
    );
    for text in ["array(@).T.copy()", "array(@)\narray(@)", "array(@, @)"] {
        assert_all_refused(DIGITS, UnknownSymbol, "the brackets", &[&text.replace('@', list)]);
    }
    assert_all_refused(USUAL, UnknownSymbol, "were left out", &["[X . . ... . . O]"]);
    assert_all_read(USUAL, "X../.../..O", &["[X.. ... ..O]"]);
}
