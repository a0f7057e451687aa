//! Texts that fit two boards, and texts that only seem to.

use crate::{ErrorKind, Rules};

use super::{assert_all_read, assert_all_refused, cells};

/// The error names both sizes and the option that picks each, and with it the text reads.
#[test]
fn a_doubt_names_both_boards() {
    for (text, cause, option, boards) in [
        ("XOX\nXOO\nOXX\n---\n", "a line of dashes", "height", ["XOX/XOO/OXX", "XOX/XOO/OXX/..."]),
        (
            "X--\n---\n-O-\n---\n--X",
            "a line of dashes",
            "height",
            ["X../.O./..X", "X../.../.O./.../..X"],
        ),
        (
            "|X|-|-|\n|-|-|-|\n|-|-|-|\n|-|-|O|",
            "a line of dashes",
            "height",
            ["X../.../..O", "X../.../.../..O"],
        ),
        (
            "| | | |\n|---|---|---|\n|X| | |\n| |O| |\n| | | |",
            "a header",
            "height",
            ["X../.O./...", ".../X../.O./..."],
        ),
        ("X,O,X\nX,X,O\nO,X,O\n,,\n", "spare", "height", ["XOX/XXO/OXO", "XOX/XXO/OXO/..."]),
        ("X,.,.\n.,O,.\n.,.,.\n,,", "a blank row", "height", ["X../.O./...", "X../.O./.../..."]),
        ("X  / O /   /\n", "a blank line", "height", ["X../.O./...", "X../.O./.../..."]),
        ("X,O,X,\nX,X,O,\nO,X,O,\n", "spare", "width", ["XOX/XXO/OXO", "XOX./XXO./OXO."]),
        (
            "   | X | O |   \n   | O | X |   \n   | X | O |   \n",
            "a frame",
            "width",
            ["XO/OX/XO", ".XO./.OX./.XO."],
        ),
        (
            "+---+\n| X |\n+---+\n| O |\n+---+\n|   |\n+---+",
            "padding",
            "width",
            ["X/O/.", ".X./.O./..."],
        ),
        ("XOX\nXOX\nOXO\nOXO\n", "trimmed", "width", ["XOX/XOX/OXO/OXO", "XOX./XOX./OXO./OXO."]),
    ] {
        assert_all_refused(Rules::new(), ErrorKind::Ambiguous, cause, &[text]);
        for board in boards {
            let (width, height) = (board.find('/').unwrap(), board.split('/').count());
            let (value, rules) = match option {
                "width" => (width, Rules::new().width(width)),
                _ => (height, Rules::new().height(height)),
            };
            let advice = format!("`Rules::{option}({value})` for {width}×{height}");
            assert_all_refused(Rules::new(), ErrorKind::Ambiguous, &advice, &[text]);
            assert_all_read(rules, board, &[text]);
        }
    }
}

/// Five cells may also be a spaced row whose last two were trimmed, so the error does not offer that width.
#[test]
fn a_size_that_two_boards_have_is_not_offered() {
    let text = "X   O\n  X  \nO    ";
    let error = Rules::new().check(text).unwrap_err().to_string();
    assert!(error.ends_with("or give `Rules::width(3)` for 3×3"), "{error}");
    assert_all_read(Rules::new().width(3), "X.O/.X./O..", &[text]);
    assert_all_read(Rules::new().width(5), "X...O/..X../O....", &[text]);
}

#[test]
fn a_margin_or_a_last_bar_leaves_a_square_board_sure() {
    let (margin, bars) = ("X O X\nX X O\nO X O\n\n", "X|O|X|\nX|X|O|\nO|X|O|");
    assert_all_read(Rules::new(), "XOX/XXO/OXO", &[margin, bars]);
    assert_all_read(Rules::new().width(3).height(4), "XOX/XXO/OXO/...", &[margin]);
    assert_all_read(Rules::new().width(4), "XOX./XXO./OXO.", &[bars]);
}

#[test]
fn of_many_sizes_only_the_usual_one_is_named() {
    let advice =
        "(line 1, character 1); write `.` for empty cells, or give `Rules::width(3)` for 3×3";
    let indented = "    X\n     XO\n    OX\n";
    let message = crate::check(indented).unwrap_err().to_string();
    assert!(message.ends_with(advice), "{message}");
    assert_all_read(Rules::new().width(3), "X../.XO/OX.", &[indented]);
    let message =
        crate::check("\n        X\n    O      \n      X    \n           \n    ").unwrap_err();
    assert!(!message.to_string().contains('×'), "{message}");
}

#[test]
fn a_layout_accounts_for_every_character() {
    assert_all_read(
        Rules::new(),
        "X../.O./...",
        &[
            "\n    ---------\n    | X     |\n    |   O   |\n    |       |\n    ---------\n    ",
            "+---+\n|X  |\n+---+\n| O |\n+---+\n|   |\n+---+",
            "| X | . | . |\n--- | --- | ---\n| . | O | . |\n| . | . | . |",
            "|   |   |   |\n|---|---|---|\n| X | . | . |\n| . | O | . |\n| . | . | . |",
            "| X || . || . |\n| . || O || . |\n| . || . || . |",
            "X |   |   | \n  | O |   | \n  |   |   | \n",
            "|X|||\n| --- | --- | --- |\n||O||\n| | | |",
            "X . .\n\n. O .\n\n. . .\n",
            "X,,\r\r\n,O,\r\r\n,,\r\r\n",
            "X..\n.O.\n...\n---\n",
            "\n\tX  \n\t O \n\t   \n\t",
        ],
    );
    assert_all_read(Rules::new(), "XOX/XOO/OXX", &["X | O | X | \nX | O | O | \nO | X | X | \n"]);
    assert_all_read(Rules::new(), "X../.O./..X", &["X\n\tO\n\t\tX\n"]);
    assert_all_read(
        Rules::new().width(3),
        "XOX/XOX/OXO/OXO/XOX",
        &["X O X\nX O X\nO X O\nO X O\nX O X"],
    );
}

#[test]
fn what_may_be_another_board_is_refused() {
    for text in [
        "X O X\n\nX O O\n\nO X X\n",
        "|X|O| | |\n|---|---|---|---|\n| | | | |\n|__X__| | | |\n| | |O| |",
        "\tXO\n O\nX  ",
    ] {
        assert_eq!(cells(text, Rules::new()), None, "{text}");
    }
    let indented_and_spaced = "             ;\n        X    ;\n             ;\n";
    assert_eq!(cells(indented_and_spaced, Rules::new().width(5)), None);
    // A mark that the user has named is not taken for ruling.
    assert_eq!(cells("XOX\n---\nXXO\n---\nOXO", Rules::new().marks('X', 'O', '-')), None);
}

#[test]
fn a_height_that_the_text_does_not_have() {
    let rules = Rules::new().height(4);
    assert_all_refused(
        rules,
        ErrorKind::WrongSize,
        "has 3 rows, but `Rules::height` is 4",
        &["X../.../..."],
    );
    assert_all_refused(
        rules,
        ErrorKind::UnevenRows,
        "4 equal rows cannot be filled with 9",
        &["X........"],
    );
    assert_all_read(rules, "X../.../.../..O", &["X..........O"]);
}
