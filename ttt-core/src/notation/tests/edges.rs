//! Texts on either side of a rule of the reader.

use super::read;
use crate::{ErrorKind, Rules};

#[track_caller]
fn assert_all_read(rules: Rules, cases: &[(&str, &str)]) {
    for &(text, cells) in cases {
        assert_eq!(
            read(text, rules).map(|plain| plain.text()),
            Some(format!("{cells}/")),
            "\n{text}"
        );
    }
}

#[test]
fn frames_and_outer_columns() {
    assert_all_read(
        Rules::new(),
        &[
            ("  | X|\n  |  |\n  |  |", ".X./.../..."),
            ("|X|\n|O|\n|X|", ".X./.O./.X."),
            ("|X|O|\n|||\n|||\n|||", ".XO./..../..../...."),
            (" |X|O|X\n | | | \n | | | ", ".XOX/..../...."),
            ("X|O|X| \n | | | \n | | | ", "XOX./..../...."),
            ("|X|O|X\n|X|X|O\n|O|X|O", "XOX/XXO/OXO"),
            ("|X| | |O|\n| | | | |\n| | | | |", "X..O/..../...."),
            ("  +-+-+-+-+\n  |X| | |O|\n  +-+-+-+-+\n  | | | | |", "X..O/...."),
            ("  |X|.|.|O|\n  |.|.|.|.|", "X..O/...."),
            ("+-+\n|X|\n+-+\n|O|\n+-+\n| |\n+-+", "X/O/."),
        ],
    );
}

#[test]
fn side_bars() {
    assert_all_read(
        Rules::new(),
        &[
            ("  |X..|\n  |.XO|\n  |OX.|", "X../.XO/OX."),
            ("|X..|\n|===|\n|.XO|\n|OX.|", "X../.XO/OX."),
            ("|X    |\n|  X O|\n|O X  |", "X../.XO/OX."),
            ("|X O |\n|    |\n|    |", "X.O./..../...."),
            ("|XO   |\n|     |\n|     |", "XO.../...../....."),
            ("| X O X O |\n| X O X O |\n| O X O X |", "XOXO/XOXO/OXOX"),
        ],
    );
}

#[test]
fn dashes() {
    assert_all_read(
        Rules::new(),
        &[
            ("-|-|-\nX| | \n |X|O\nO|X| \n-|-|-", "X../.XO/OX."),
            ("X| | \n-|-|-\n |X|O\nO|X| ", "X../.XO/OX."),
            ("X|-|-\n-|-|-\n-|O|-\n-|-|X", "X../.../.O./..X"),
            ("+-+-+-+\n|-|-|-|\n|X|-|-|\n|-|-|-|\n|-|O|-|\n+-+-+-+", ".../X../.../.O."),
            ("X  \n---\n XO\n---\nOX ", "X../.XO/OX."),
            ("-\nX\n-", "./X/."),
            ("X .\n---\n. .\n---\n. O", "X./../.O"),
        ],
    );
}

#[test]
fn flat_boards_and_csv() {
    assert_all_read(
        Rules::new(),
        &[
            ("|X...XOOX.|", "X../.XO/OX."),
            (" |X| | |O| | | | ", ".X./.O./..."),
            ("-|-|-|-|-|-|-|-|-", ".../.../..."),
            ("\nX   XOOX ", "X../.XO/OX."),
            (" X; ; \n  ;X;O\n O;X; ", "X../.XO/OX."),
            ("X,,\n,X,O\nO,X,\n\t", "X../.XO/OX."),
        ],
    );
}

#[test]
fn lines_at_the_quotes() {
    assert_all_read(
        Rules::new(),
        &[
            ("\nX  \n XO\n   ", "X../.XO/..."),
            ("X\n O\n   ", "X../.O./..."),
            ("\nX \n O\n", ".../X../.O."),
            ("\nXO", "../XO"),
        ],
    );
}

#[test]
fn with_a_width() {
    assert_all_read(
        Rules::new().width(3),
        &[
            ("XOX / XXO / OXO", "XOX/XXO/OXO"),
            ("| XOX |\n| XXO |\n| OXO |", "XOX/XXO/OXO"),
            ("X O X\nX X O\nO X O", "XOX/XXO/OXO"),
            ("\n X\n\n", ".../.X./..."),
            ("X,,,,,,,,", "X../.../..."),
        ],
    );
    assert_all_read(Rules::new().width(4), &[("\nX   \n O  \n", "X.../.O..")]);
}

#[test]
fn refusals() {
    use ErrorKind::{Ambiguous, UnevenRows};
    for (text, kind) in [
        ("X O X\nX O X O\nO X O", Ambiguous),
        ("XX  O\nXX  O\nOO  X", Ambiguous),
        ("\nX", Ambiguous),
        ("X O X\nO X O\n\n", Ambiguous),
        ("X O X O\nX O X O\nO X O X\n\n", Ambiguous),
        ("X|O|X\n-|-|-", Ambiguous),
        ("XOX /XXO/OXO", UnevenRows),
        ("X--\n--\n--O", UnevenRows),
    ] {
        assert_eq!(Rules::new().runs(text).map_err(|error| error.kind()), Err(kind), "\n{text}");
    }
}

#[test]
fn quoted_empty_cells_are_neither_spare_nor_trimmed() {
    assert_all_read(
        Rules::new(),
        &[
            ("\"\",\"\",\"\"\n\"X\",\"O\",\"\"\n\"\",\"\",\"\" \n", ".../XO./..."),
            ("'X','O','',''\n'','X','',''\n'O','','','' \n", "XO../.X../O..."),
            ("'X'\t'O'\t''\t''\n''\t''\t''\t'X'\n'O'\t''\t''\t''\n\n", "XO../...X/O..."),
            ("'O'\t'O'\t'X'\n'X'\t'X'\t'O'\n'X'\t'O'\t'X'\n\n", "OOX/XXO/XOX"),
        ],
    );
}

#[test]
fn a_table_with_margins_a_header_and_a_rule() {
    for (rows, cells) in [
        ("  -   -   -  \n  -   -   -  \n  X   O   X  ", ".../.../XOX"),
        ("  X   O   X  \n  _   _   _  \n  O   X   O  ", "XOX/.../OXO"),
    ] {
        let text = format!("{0:13}\n  A   B   C  \n ─────────── \n{rows}\n{0:13}\n", "");
        assert_all_read(Rules::new(), &[(&text, cells)]);
    }
    let full = "         \n  A B C  \n ─────── \n  O O X  \n  X X O  \n  X O X  \n         \n";
    assert_all_read(Rules::new(), &[(full, "OOX/XXO/XOX")]);
}

#[test]
fn ruling_beside_rows_of_spaces() {
    assert_all_read(Rules::new(), &[("  \n-----\nX  \n-----\n  \n-----\n", ".../X../...")]);
    let stray_space = "   \n---\n XX\n---\n OO\n---\n OX \n";
    assert_ne!(super::cells(stray_space, Rules::new()).as_deref(), Some("..../.XX./.OO./.OX."));
    for two_columns in ["-  -\n   O\n   X\nX  O\n-  -", "- -\n  O\n  X\nX O\nO X\n- -"] {
        assert_eq!(Rules::new().runs(two_columns).unwrap_err().kind(), ErrorKind::Ambiguous);
    }
}
