use crate::{ErrorKind, Rules};

use super::{assert_all_read, assert_all_refused, cells};

#[test]
fn labels_on_any_side_are_dropped_and_turn_nothing() {
    assert_all_read(
        Rules::new(),
        "X../.O./...",
        &[
            "  a b c\n3 X . .\n2 . O .\n1 . . .",
            "  C B A\n0 X . . 0\n1 . O . 1\n2 . . . 2\n  C B A",
            " 123\nAX..\nB.O.\nC...",
            "X . . 7\n. O . 8\n. . . 9",
            "1: X - -\n2: - O -\n3: - - -",
            "  1 2 3\n1 X\n2   O\n3",
            "  a b c\n1|X    |\n2|  O  |\n3|     |",
            ",a,b,c\n1,X,,\n2,,O,\n3,,,",
            "\"\",\"1\",\"2\",\"3\"\n\"1\",\"X\",\"\",\"\"\n\"2\",\"\",\"O\",\"\"\n\"3\",\"\",\"\",\"\"",
            "|   | a | b | c |\n|---|---|---|---|\n| 1 | X |   |   |\n| 2 |   | O |   |\n| 3 |   |   |   |",
            "  | a | b | c\n--+---+---+---\n1 | X |   |\n2 |   | O |\n3 |   |   |",
        ],
    );
}

#[test]
fn letters_may_skip_i_and_may_be_marks() {
    for letters in ["ABCDEFGHIJKLMNO", "ABCDEFGHJKLMNOP", "ponmlkjhgfedcba"] {
        let header: String = letters.chars().flat_map(|letter| [' ', letter]).collect();
        let row = |number: usize| {
            format!("\n{:2}{}", 15 - number, if number == 0 { " X" } else { " ." })
                + &" .".repeat(14)
        };
        let text = format!("  {header}") + &(0..15).map(row).collect::<String>();
        let expected = "X".to_owned() + &vec![".".repeat(15); 15].join("/")[1..];
        assert_all_read(Rules::new(), &expected, &[&text]);
    }
}

#[test]
fn what_is_no_run_is_no_label() {
    for text in [
        "1 X . .\n3 . O .\n2 . . .",
        "a b d\nX . .\n. O .\n. . .",
        "O . .\nP X .",
        "1 X . .\n2 . O .\n. . .",
    ] {
        assert_eq!(cells(text, Rules::new()), None, "{text}");
    }
    let text = "a b c d\nX . .\n. O .\n. . .";
    assert_all_refused(Rules::new(), ErrorKind::UnevenRows, "4 column labels", &[text]);
}

#[test]
fn a_slip_among_labels_is_one_error_at_its_square() {
    let text = "  a b c\n3 X . .\n2 . ? .\n1 . . .";
    assert_all_refused(Rules::new(), ErrorKind::UnknownSymbol, "`?` in row 2, column 2", &[text]);
    let text = ",1,2,3\n1,X,,\n2,,?,\n3,,,";
    assert_all_refused(Rules::new(), ErrorKind::UnknownSymbol, "`?` in row 2, column 2", &[text]);
    let text = ",1,2,3\n1,X,,\n2,,O,\n3,,,\n,,,\n";
    assert_all_refused(Rules::new(), ErrorKind::UnevenRows, "row 4 has", &[text]);
}

#[test]
fn digits_as_both_labels_and_marks() {
    let rules = Rules::new().marks('1', '2', '0');
    let labelled =
        ["   0  1  2\n0  1  0  0\n1  0  2  0\n2  0  0  0", ",0,1,2\n0,1,0,0\n1,0,2,0\n2,0,0,0"];
    assert_all_read(rules, "X../.O./...", &labelled);
    assert_all_read(rules, ".XO/X../...", &["0,1,2\n1,0,0\n0,0,0"]);
    let header_or_row = "0,1,2\n1,0,0\n0,2,0\n0,0,0\n";
    assert_all_refused(rules, ErrorKind::Ambiguous, "labels or cells", &[header_or_row]);
    assert_all_read(rules.height(3), "X../.O./...", &[header_or_row]);
    assert_all_read(rules.height(4), ".XO/X../.O./...", &[header_or_row]);
}
