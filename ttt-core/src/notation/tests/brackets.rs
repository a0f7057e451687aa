use crate::{ErrorKind, Player, Rules};

use super::{assert_all_read, assert_all_refused, cells};

const CELLS: [[Option<Player>; 3]; 3] =
    [[Some(Player::X), None, None], [None, Some(Player::O), None], [None; 3]];

#[test]
fn lists_as_programs_print_them() {
    assert_all_read(
        Rules::new(),
        "X../.O./...",
        &[
            r#"[["X",null,null],[null,"O",null],[null,null,null]]"#,
            r#"["X..", ".O.", "..."]"#,
            r#"["X  ", " O ", "   "]"#,
            "['X', None, None, None, 'O', None, None, None, None]",
            "['X', ' ', ' ']\n[' ', 'O', ' ']\n[' ', ' ', ' ']\n",
            "['X', '', ''],\n['', 'O', ''],\n['', '', ''],\n",
            "(('X', '-', '-'), ('-', 'O', '-'), ('-', '-', '-'))",
            "[['X' ' ' ' ']\n [' ' 'O' ' ']\n [' ' ' ' ' ']]",
            "array([['X', '.', '.'],\n       ['.', 'O', '.'],\n       ['.', '.', '.']], dtype='<U1')",
            "[[X,  ,  ], [ , O,  ], [ ,  ,  ]]",
            "[[X . .] [. O .] [. . .]]",
            "[X][ ][ ]\n[ ][O][ ]\n[ ][ ][ ]",
            "[X] [.] [.]\n[.] [O] [.]\n[.] [.] [.]",
            &format!("{:?}", CELLS),
            &format!("{:#?}", CELLS),
            &format!("{:#?}", CELLS.concat()),
            &format!("{:#?}", [['X', ' ', ' '], [' ', 'O', ' '], [' ', ' ', ' ']]),
        ],
    );
    let full = [[Player::X, Player::O]; 2];
    assert_all_read(Rules::new(), "XO/XO", &[&format!("{full:?}"), &format!("{full:#?}")]);
}

#[test]
fn the_largest_board_with_a_line_to_each_cell() {
    let rows = [[Some('X'); 32]; 32];
    let expected = vec!["X".repeat(32); 32].join("/");
    assert_all_read(
        Rules::new().width(32),
        &expected,
        &[&format!("{rows:#?}"), &format!("{:#?}", rows.concat())],
    );
}

#[test]
fn brackets_that_hold_no_board() {
    assert_all_refused(
        Rules::new(),
        ErrorKind::UnknownSymbol,
        "the brackets",
        &[
            r#"[["X", null], [null, "O"]"#,
            r#"[["X", null], [null, "O"]]]"#,
            r#"[["X", null], "O"]"#,
            r#"[["X", null], [null, "O"]] X"#,
            r#"[[["X", null], [null, "O"]]]"#,
            r#"{"board": [["X", null], [null, "O"]]}"#,
            "board = [['X', ' '], [' ', 'O']]",
        ],
    );
    assert_all_refused(
        Rules::new(),
        ErrorKind::UnevenRows,
        "row 2 has 2",
        &["[[X,.,.],[.,O],[.,.,.]]"],
    );
    assert_all_refused(Rules::new(), ErrorKind::Empty, "no cells", &["[]", "[[], []]"]);
}

#[test]
fn bare_spaces_in_a_list_are_not_skipped() {
    for text in ["[[X   O] [O   X] [X   O]]", "[X  ]\n[ O ]\n[  X]"] {
        assert_eq!(cells(text, Rules::new()), None, "{text}");
    }
}

#[test]
fn marks_outrank_brackets() {
    assert_all_read(Rules::new().marks('[', ']', '.'), "X../.O./...", &["[../.]./..."]);
    let rules = Rules::new().mark_words("[X]", "[O]", "[ ]");
    assert_all_read(rules, "X../.O./...", &["[X] [ ] [ ]\n[ ] [O] [ ]\n[ ] [ ] [ ]"]);
}
