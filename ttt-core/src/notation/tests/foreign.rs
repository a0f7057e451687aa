//! A notation that is not read gets one error, which names it.

use crate::ErrorKind::{self, Ambiguous, SeveralBoards, UnknownSymbol};
use crate::Rules;

use super::{assert_all_read, assert_all_refused};

#[test]
fn each_notation_is_named() {
    let cases: &[(ErrorKind, &str, &[&str])] = &[
        (UnknownSymbol, "run lengths", &["X2/1O1/3", "3/3/3", "x2/1o1/3 x", "15/7X7/15"]),
        (
            UnknownSymbol,
            "a list of moves",
            &[
                "b2 a1 c3",
                "X:b2, O:a1",
                "1. b2 a1\n2. c3",
                "5 1 9 3",
                "X5 O1 X9",
                "[4, 0, 8]",
                "(1, 1), (0, 0), (2, 2)",
            ],
        ),
        (
            UnknownSymbol,
            "SGF is not read",
            &[
                "(;GM[4]SZ[15];B[hh];W[ih];B[hi];W[ii])",
                "\u{feff}(\n;FF[4]\nC[A1, then B2]\n;B[hh]\n;W[ih])\n",
                ";B[hh];W[ih]",
            ],
        ),
        (
            UnknownSymbol,
            "`//` comment",
            &["X . .  // corner\n. O .\n. . .", "// Start\nX..\n...\n...", "X../.O./... // start"],
        ),
        (
            UnknownSymbol,
            "numbered empty cells",
            &[
                "X|2|3\n4|O|6\n7|8|9",
                "1 2 3\n4 5 6\n7 8 9",
                "X12/3O5/678",
                "X 8 9\n4 O 6\n1 2 3",
                "1 2 3\nX X O\n7 8 9",
                "X 2 3 4\n5 6 7 8\n9 O 11 12",
            ],
        ),
        (Ambiguous, "numbered empty cells", &["1 2 3\nX O X\nO X O", "X|O|X\nO|X|O\n7|8|9"]),
        (
            UnknownSymbol,
            "mark_words",
            &["[[ 1  0  0]\n [ 0 -1  0]\n [ 0  0  0]]", "100/020/000", "1,0,0\n0,2,0\n0,0,0"],
        ),
        (
            SeveralBoards,
            "side by side",
            &[
                "X..   XO.\n.O.   ...\n...   ...",
                "X . .\tX O .\n. O .\t. . .\n. . .\t. . .",
                "X.. XO.\n.O. ...\n... ...",
                "X,.,.,,X,O,.\n.,O,.,,.,.,.\n.,.,.,,.,.,.",
                "X|.|.  X|O|.\n.|O|.  .|.|.\n.|.|.  .|.|.",
                " X |   |       O |   |\n---+---+---   ---+---+---\n   |   |         | X |\n---+---+---   ---+---+---\n   |   |         |   |",
            ],
        ),
    ];
    for &(kind, phrase, texts) in cases {
        assert_all_refused(Rules::new(), kind, phrase, texts);
    }
}

#[test]
fn gaps_that_group_the_columns_of_one_board() {
    assert_all_read(Rules::new().width(6), "X..XO./.O....", &["X.. XO.\n.O. ..."]);
    let expected = ["X....."; 6].join("/");
    assert_all_read(Rules::new(), &expected, &[&"X.. ...\n".repeat(6)]);
}
