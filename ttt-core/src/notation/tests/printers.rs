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

/// Each is refused, and opens as the other board if the call gives that size.
#[test]
fn a_print_that_looks_like_another_board() {
    for (text, rules, cause, other) in [
        ("0,0,0,0,0\n1,0,0,1,2\n2,0,0,0,0\n", DIGITS, "labels or cells", "...../X..XO/O...."),
        ("0;0;0;0\n1;0;1;2\n", DIGITS, "labels or cells", "..../X.XO"),
        ("- X\n- O\n- X\n", USUAL, "YAML", ".X/.O/.X"),
        ("- X\n- O\n- -\n- O\n", USUAL, "YAML", ".X/.O/../.O"),
        (
            "\n  O\n\n  X   O\n\n  X   X\n\n",
            USUAL,
            "space out the rows",
            "......./..O..../......./..X...O/......./..X...X/.......",
        ),
        (" O X X\n\n X O\n\n O\n\n", USUAL, "", ".O.X.X/....../.X.O../....../.O..../......"),
    ] {
        assert_all_refused(rules, Ambiguous, cause, &[text]);
        let (width, height) = (other.find('/').unwrap(), other.split('/').count());
        assert_all_read(rules.width(width).height(height), other, &[text]);
    }
    assert_all_refused(USUAL.width(3), Ambiguous, "", &[" O   X\n\n X O O\n\n X O X\n\n"]);
    assert_all_refused(DIGITS, Ambiguous, "labels", &["0,0,0,2\n1,1,1,0\n2,0,1,2\n3,2,1,0"]);
}

/// With `width = 3` and `height = 3`, each reads as another board than the one that was printed.
#[test]
fn no_size_is_offered_that_leaves_the_columns_a_guess() {
    for text in ["\n  O\n\n  X   O\n\n  X   X\n\n", "\n\n\n    X X O\n"] {
        let message = crate::check(text).unwrap_err().to_string();
        assert!(!message.contains("for 3×3"), "{message}");
    }
}

#[test]
fn punctuation_and_padding_are_no_cells() {
    for (text, cause) in [
        ("X |  |  | \n------------\n | O |  | \n------------\n |  |  | \n", "outer bars"),
        ("||X||.||.||\n||.||O||.||\n||.||.||.||", "two bars side by side"),
        ("- X..\n- .O.\n- ..X", "the dash before each line"),
        ("- X O X\n- . O .", "the dash before each line"),
        ("X   O\n\n  X\n\n", "padding"),
        ("X O\n\n  X\n\n", "trimmed"),
        ("\n  O\n  O\n O X X\n", "its full width"),
        ("X  X  O  X\n   O     O\nX     O   ", "padding"),
        ("|X|O| |\n|---|---|---|\n|--|--|--|\n|X| |O|", "differ in length"),
    ] {
        assert_all_refused(USUAL, Ambiguous, cause, &[text]);
    }
    let ruled = "-  -  -  -\nX  _  _  _\n_  O  _  _\n_  _  _  _\n-  -  -  -";
    assert_all_read(USUAL, "X.../.O../....", &[ruled]);
}

#[test]
fn a_first_row_beside_its_quote_is_not_cut_as_the_indented_ones_are() {
    let texts = ["  O\n\t  X\n\t O ", "  X\n    X  \n      O\n    ", "  O\n    X X\n    O O"];
    for rules in [USUAL.width(3), USUAL.width(3).height(3)] {
        assert_all_refused(rules, Ambiguous, "write `.` for empty cells", &texts);
    }
    assert_all_refused(USUAL, Ambiguous, "write `.` for empty cells", &["   \n\t  O\n\t   "]);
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
