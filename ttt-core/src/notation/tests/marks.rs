use crate::{ErrorKind, Rules};

use super::{assert_all_read, assert_all_refused};

const SIGNED: Rules = Rules::new().mark_words("1", "-1", "0");
const COLOURS: Rules = Rules::new().mark_words("red", "yellow", "none");

#[test]
fn numbers_match_by_value() {
    assert_all_read(
        SIGNED,
        "X../.O./...",
        &[
            " 1  0  0\n 0 -1  0\n 0  0  0",
            "\u{feff}1,0,0\r\n0,-1,0\r\n0,0,0\0",
            "1 0 0/0 -1 0/0 0 0",
            "+1 0 0 0 -1 0 0 0 0",
            " 1 |  0 | 0\n---+----+---\n 0 | -1 | 0\n---+----+---\n 0 |  0 | 0",
            "[[ 1.  0.  0.]\n [ 0. -1. -0.]\n [ 0.  0.  0.]]",
            "array([[ 1,  0,  0],\n       [ 0, -1,  0],\n       [ 0,  0,  0]], dtype=int8)",
            "[1.0, 0.00, 0, 0, -1.000, 0, 0, 0, null]",
            "1.000000000000000000e+00 0.0e+00 0\n0 -10e-1 0\n0 0 0",
        ],
    );
    assert_all_read(
        Rules::new().marks('1', '2', '0'),
        "X../.O./...",
        &["[[1. 0. 0.]\n [0. 2. 0.]\n [0. 0. 0.]]"],
    );
    assert_all_read(Rules::new().mark_words("1", "2", "0"), "X../.O./...", &["100/020/000"]);
    assert_all_read(Rules::new().mark_words("0.5", "100", "0"), "XO.", &["5e-1 1e2 0/"]);
}

#[test]
fn other_numbers_are_named_whole() {
    for number in ["2", "-2", "10", "1.5", "001", "0.1", "1e1", "1-1", "99999999"] {
        let (text, phrase) =
            (format!("1 0 0\n0 {number} 0\n0 0 0"), format!("`{number}` in row 2, column 2"));
        assert_all_refused(SIGNED, ErrorKind::UnknownSymbol, &phrase, &[&text]);
    }
    assert_all_refused(
        SIGNED,
        ErrorKind::UnknownSymbol,
        "`99999999…`",
        &["1 0\n0 99999999999999999999"],
    );
}

#[test]
fn words() {
    assert_all_read(
        COLOURS,
        "X../.O./...",
        &[
            "red  none   none\nnone yellow none\nnone none   none",
            "red;;\n;yellow;\n;;",
            "| red | | |\n|---|---|---|\n| | yellow | |\n| | | |",
            r#"["red", "none", "none", "none", "yellow", "none", "none", "none", "none"]"#,
        ],
    );
    assert_all_read(Rules::new().mark_words("p 1", "p 2", ""), "X./.O", &["p 1,\n,p 2"]);
    assert_all_refused(
        COLOURS,
        ErrorKind::UnknownSymbol,
        "`redd` in row 1",
        &["redd none\nnone none"],
    );
    assert_all_refused(
        COLOURS,
        ErrorKind::UnevenRows,
        "row 2 has 1 cell",
        &["red yellow\n    red"],
    );
}

#[test]
fn marks_that_cannot_be_told_apart() {
    for (x, o, empty, cause) in [
        ("1", "1.0", "0", "has `1` for two kinds of cell"),
        ("ninebytes", "o", ".", "the limit is 8 bytes"),
        ("x", "ööööö", ".", "`öööö…`"),
        ("", "o", ".", "invisible"),
        ("x ", "o", ".", "invisible"),
        ("x", "o\u{1b}", ".", "invisible"),
    ] {
        let error = Rules::new().mark_words(x, o, empty).check("...").unwrap_err();
        assert!(
            error.kind() == ErrorKind::InvalidOption && error.to_string().contains(cause),
            "{error}"
        );
    }
}
