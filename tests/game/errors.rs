//! Errors at run time: their kinds, places and wording. `tests/ui/fail` has the macros' errors.

use ttt::{Board, ErrorKind, MoveError, Player, Rules, Square, check};

#[track_caller]
fn assert_refused(rules: Rules, text: &str, kind: ErrorKind, phrases: &[&str]) {
    let error = rules.check(text).expect_err(text);
    assert_eq!(error.kind(), kind, "{text:?}: {error}");
    for phrase in phrases {
        assert!(error.to_string().contains(phrase), "{text:?}: {error}");
    }
}

#[test]
fn impossible_positions() {
    use ErrorKind::{MovedTwice, PlayAfterWin, WrongStarter};
    for (text, kind, start, fix) in [
        (
            "OOX/.../...",
            WrongStarter,
            "wrong turn order: X has 1 mark and O has 2, so O started",
            "`Rules::first(Player::O)`",
        ),
        (
            "XX./.../...",
            MovedTwice,
            "wrong turn order: X has 2 marks and O has 0, so X moved twice",
            "add a mark for O",
        ),
        (
            "OO./.../...",
            MovedTwice,
            "wrong turn order: X has 0 marks and O has 2, so O moved twice",
            "add a mark for X",
        ),
        ("XXX/OOO/XX.", MovedTwice, "wrong turn order", "one of X's"),
        (
            "XXX/OOO/...",
            PlayAfterWin,
            "play continued after a win: both players have a run",
            "after the win",
        ),
        (
            "XXX/OO./O..",
            PlayAfterWin,
            "play continued after a win: X has a run, but O moved last",
            "after the win",
        ),
        (
            "XXX./OO../XXX./O.OO",
            PlayAfterWin,
            "play continued after a win: no one move made all of X's runs",
            "`Rules::k(4)`",
        ),
    ] {
        assert_refused(Rules::new(), text, kind, &[fix]);
        assert!(check(text).unwrap_err().to_string().starts_with(start), "{text}");
    }
    assert_refused(
        Rules::new().first(Player::O),
        "X../.../...",
        WrongStarter,
        &["`Rules::first(Player::X)`"],
    );
    assert_refused(Rules::new().k(5), "XXXXX./OOOOO.", PlayAfterWin, &["`Rules::k(6)`"]);
    assert!(!check("XXX/OOO/...").unwrap_err().to_string().contains("Rules::k"));
}

#[test]
fn a_larger_k_is_suggested() {
    let error = |text| Rules::new().k(3).check(text).unwrap_err().to_string();
    let fix = |text| error(text).split_once("; ").unwrap().1.to_owned();
    let [four, five] = [4, 5].map(|k| format!(", or give `Rules::k({k})` if {k} in a row win"));
    assert_eq!(fix("XXX./OOO."), format!("remove the moves made after the win{four}"));
    assert_eq!(fix("XXX../OOO.."), format!("remove the moves made after the win{four}{five}"));
    assert_eq!(fix("XXXX./OOOO."), format!("remove the moves made after the win{five}"));
    // `Rules::k` would change nothing here.
    let error = "XXX./OOO.".parse::<Board<4, 2>>().unwrap_err().to_string();
    assert!(error.ends_with("or give the type `Board<W, H, 4>` if 4 in a row win"), "{error}");
}

#[test]
fn only_the_classic_sizes_need_no_k() {
    for (width, height) in (1..=6).flat_map(|width| (1..=6).map(move |height| (width, height))) {
        let text = (".".repeat(width) + "/").repeat(height);
        let errors = [check(&text).err(), Rules::new().runs(&text).err()];
        if matches!((width, height), (3, 3) | (4, 4)) {
            assert_eq!(errors, [None; 2]);
            continue;
        }
        for error in errors.map(Option::unwrap) {
            assert_eq!(error.kind(), ErrorKind::InvalidOption);
            assert!(
                error.to_string().contains(&format!("{width}×{height}, so it needs `Rules::k`"))
            );
        }
    }
    assert_eq!(ttt::state_code(c"XOX/OXO"), -1);
    // A forgotten row may spoil the turn order too, and is still one mistake.
    assert_refused(Rules::new(), "XOX/OXX", ErrorKind::InvalidOption, &["3×2"]);
    assert_refused(Rules::new(), "XXXXX./OOOOO.", ErrorKind::InvalidOption, &["`Rules::k(6)`"]);
    assert_eq!("XXX../OO...".parse::<Board<5, 2, 4>>().unwrap().state().code(), 1);
}

#[test]
fn malformed_text() {
    use ErrorKind::*;
    let cases: &[(&str, ErrorKind, &[&str])] = &[
        ("", Empty, &["the board is empty"]),
        ("\n", Empty, &[]),
        ("///", Empty, &[]),
        ("X../.X/OX.", UnevenRows, &["row 2 has 2 cells, the others 3"]),
        ("X./.XO/OX.", UnevenRows, &["row 1 has 2 cells, the others 3"]),
        ("X./.XO", UnevenRows, &["row 2 has 3 cells, the others 2"]),
        ("X../../..", UnevenRows, &["row 1 has 3 cells, the others 2"]),
        ("X../....", UnevenRows, &["row 2 has 4 cells, the others 3"]),
        ("X|-|-\nOO|-|-\n-|-|-", CrowdedCell, &["row 2, column 1"]),
        ("X  /XO/OX ", UnevenRows, &["row 2 has 2 cells"]),
        ("X,,\n,X\nO,X,", UnevenRows, &["row 2 has 2 cells"]),
        (
            "X../.X0/0X.",
            UnknownSymbol,
            &["the digit zero, not the letter O", "write `O`", "`Rules::marks`"],
        ),
        ("Х../.О./...", UnknownSymbol, &["U+0425", "Cyrillic", "write `X`"]),
        ("X|2|3\n4|O|6\n7|8|9", UnknownSymbol, &["`2` in row 1, column 2 is not a mark", "`.`"]),
        ("Puzzle\nX\n O\n", UnknownSymbol, &["`P`"]),
        ("```\nX..\n```", UnknownSymbol, &["U+0060"]),
        ("X../.o./...", WrongCase, &["lower and upper case are mixed", "row 2, column 2"]),
        ("XX| | \n |O| \n | | ", CrowdedCell, &["row 1, column 1 holds two marks"]),
        ("X../.../...\n\nXO./.../...", SeveralBoards, &["more than one board", "`positions!`"]),
        ("X,,\n,,\n,,\n\nX,,\n,,\n,,", SeveralBoards, &[]),
    ];
    for &(text, kind, phrases) in cases {
        assert_refused(Rules::new(), text, kind, phrases);
    }
    assert_refused(
        Rules::new().marks('x', 'o', 'b'),
        "xbb/.bb/bbb",
        UnknownSymbol,
        &["`b` for an empty cell"],
    );
    assert_eq!(Rules::new().runs("x../.../...").unwrap_err().kind(), WrongCase);
}

#[test]
fn text_with_two_fair_readings() {
    for (text, cause) in [
        ("XO...X....O.....", "the width is unknown"),
        ("X,O,X,\nX,X,O,\nO,X,O,\n", "empty cells or spare ones"),
        ("X,O,X\nX,X,O\nO,X,O\n,,\n", "empty cells or spare ones"),
        ("X;O;X", "the width is unknown"),
        ("\n    X\n     XO\n    OX\n", "indentation and empty cells look alike"),
        ("X  \n XO\nOX \n    ", "a margin or a row"),
        ("\n  XOX;\n  XXO;\n  OXO;\n", "indentation"),
        ("XOX\nXOX\nOXO\nOXO\n", "3×4 or 4×4"),
        ("X   O\n  X\nO", "padding or empty cells"),
        ("| X   O   |\n|   X     |\n|       O |", "padding or empty cells"),
        ("   | X | O |   \n   | O | X |   \n   | X | O |   \n", "4×3 or 2×3"),
        ("X|O|X|O\n-|-|-|-\nO|X|O|X", "ruling or a row of empty cells"),
        ("X|.|.\n-|-|-\n.|.|O", "ruling or a row of empty cells"),
    ] {
        assert_refused(Rules::new(), text, ErrorKind::Ambiguous, &[cause, "`.`", "`Rules::"]);
    }
    for text in [
        "\n    X\n    O\n    X\n    ",
        "X../.../...\nXO./.../...",
        "X,.,.\n.,O,.\n.,.,.\n,,",
        "X| | \n |O| \n-+-+-\n | |X",
    ] {
        assert_refused(Rules::new(), text, ErrorKind::Ambiguous, &[]);
    }
    for text in ["\nX\nO\n", "X\n O\n\n\n ", "    X\n    O\n    X\n"] {
        assert_refused(Rules::new().width(4), text, ErrorKind::Ambiguous, &[]);
    }
}

#[test]
fn options_and_sizes() {
    use ErrorKind::{InvalidOption, UnevenRows, WrongSize};
    let (rules, text) = (Rules::new(), "X../.XO/OX.");
    assert_refused(rules.k(4), text, InvalidOption, &["`Rules::k(4)` does not fit on a 3×3 board"]);
    assert_refused(rules.k(2), "X/", InvalidOption, &["does not fit on a 1×1 board"]);
    for wrong in [rules.k(1), rules.k(33), rules.width(0), rules.width(33)] {
        assert_refused(wrong, text, InvalidOption, &["out of range"]);
    }
    for (x, o, empty) in [
        ('a', 'a', 'b'),
        ('a', 'b', 'a'),
        ('b', 'a', 'a'),
        (' ', 'a', 'b'),
        ('a', '\0', 'b'),
        ('a', 'b', '\t'),
    ] {
        assert_refused(rules.marks(x, o, empty), text, InvalidOption, &["`Rules::marks`"]);
    }
    assert_refused(
        rules.width(4),
        text,
        WrongSize,
        &["the rows have 3 cells, but `Rules::width` is 4"],
    );
    for text in ["X|.|O\n.|.|.", "X,,O\n,,\n,,"] {
        assert_refused(rules.width(2), text, WrongSize, &["the rows have 3 cells"]);
    }
    assert_refused(rules.width(2), "X O\nO\n", WrongSize, &["the rows have 3 cells"]);
    assert_refused(
        rules.width(4),
        "X...XOOX.",
        UnevenRows,
        &["rows of 4 cannot be filled with 9 cells"],
    );
    assert_eq!(text.parse::<Board<4, 3>>().unwrap_err().kind(), WrongSize);
    assert_eq!(text.parse::<Board<3, 4>>().unwrap_err().kind(), WrongSize);
    assert_eq!(rules.k(4).runs(text).unwrap_err().kind(), InvalidOption);
    assert_eq!(rules.k(2).board::<3, 3, 3>(text).unwrap_err().kind(), InvalidOption);
    assert!(rules.k(3).board::<3, 3, 3>(text).is_ok());
}

#[test]
fn limits() {
    let grid = |width: usize, height: usize, end: &str| (".".repeat(width) + end).repeat(height);
    assert!(
        Rules::new().k(3).check(&grid(32, 32, "/")).is_ok()
            && Rules::new().k(3).width(32).check(&grid(32, 32, "")).is_ok()
    );
    for text in [
        grid(33, 3, "/"),
        grid(3, 33, "/"),
        grid(3, 1000, "\n"),
        grid(33, 33, ""),
        "X\n".repeat(33),
        grid(3, 32, "/") + "/",
    ] {
        assert_refused(Rules::new(), &text, ErrorKind::TooLarge, &["the limit is 32"]);
    }
    assert_refused(
        Rules::new(),
        &" ".repeat((16 << 20) + 1),
        ErrorKind::TooLarge,
        &["the limit is 16 MiB"],
    );
}

#[test]
fn what_is_just_within_a_limit() {
    let padded = |bytes: usize| format!("{:bytes$}", ".........");
    assert!(check(&padded(16 << 10)).is_ok());
    for text in [padded((16 << 10) + 1), " ".repeat(16 << 20)] {
        assert_refused(Rules::new(), &text, ErrorKind::TooLarge, &["too many columns"]);
    }
    assert_refused(Rules::new(), &"X\n".repeat(32), ErrorKind::Ambiguous, &[]);
}

#[test]
fn an_error_says_where_it_is() {
    let place = |text| {
        check(text).map_err(|error| (error.square(), error.line(), error.column())).unwrap_err()
    };
    assert_eq!(place("\u{feff}X.?/.../..."), (Some(Square::new(0, 2)), Some(1), Some(3)));
    assert_eq!(place("\n│X│ │ │\n├─┼─┼─┤\n│ │?│ │"), (Some(Square::new(1, 1)), Some(4), Some(4)));
    assert_eq!(place("X..\n...\n.."), (Some(Square::new(2, 0)), Some(3), Some(1)));
    assert_eq!(place("XXX/OO./O.."), (Some(Square::new(0, 0)), None, None));
    assert_eq!(place("_X_|_?_|___\n   |   |"), (Some(Square::new(0, 1)), Some(1), Some(6)));
    assert_eq!(place("X..\n...\n\n\n ...\n..."), (None, Some(5), Some(2)));
    assert_eq!(place("XX./.../..."), (None, None, None));
    assert!(check("X..\n.?.\n...").unwrap_err().to_string().contains("(line 2, character 2)"));
}

#[test]
fn every_line_end_counts_as_one_line() {
    for end in ["\n", "\r\n", "\r"] {
        let error = check(&["", "X..", "...", ".?.", ""].join(end)).unwrap_err();
        assert_eq!((error.line(), error.column()), (Some(4), Some(2)), "{end:?}");
    }
}

#[test]
fn move_errors_count_from_one() {
    assert_eq!(
        MoveError::Taken(Square::new(0, 255)).to_string(),
        "row 1, column 256 is taken; choose an empty square"
    );
}
