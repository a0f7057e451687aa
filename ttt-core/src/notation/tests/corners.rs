//! Odd texts, each of which turns on a condition that no printed board does.
//!
//! cargo-mutants found the conditions, and a search found a short text for each. The results are the
//! reader's own, checked against `docs/notations.md` (model-labelled). If a change to the reader
//! breaks one, decide by the rules there which result is right.

use super::{Rules, assert_all_read, errors};

const USUAL: Rules = Rules::new();
const DIGITS: Rules = USUAL.marks('1', '2', '0');

#[track_caller]
fn reads(text: &str, rules: Rules, cells: &str) {
    assert_all_read(rules, cells, &[text]);
}

/// The text gives so many errors, and the first has this phrase.
#[track_caller]
fn refused(text: &str, rules: Rules, count: usize, phrase: &str) {
    let messages: Vec<_> = errors(text, rules).iter().map(ToString::to_string).collect();
    assert!(messages.len() == count && messages[0].contains(phrase), "{messages:#?}");
}

#[test]
#[rustfmt::skip]
fn bars_and_frames() {
    reads("| X|", USUAL.height(1), ".X");
    reads("|   |\n+---+\n|  X|\n+---+", USUAL, "../.X");
    reads("    |     |", USUAL.width(3), "...");
    reads("+--+\n|X |\n+--+", USUAL, "X.");
    reads(" | |-|X\n | |-|-\n | |-|-\n", USUAL.width(2), ".X/../..");
    reads("| . || X |", USUAL.height(1), ".X");
    reads("+-+-+-+\n|X|| |\n+-+-+-+", USUAL, "X..");
    reads("|   | X |", USUAL.width(3), ".X.");
    reads("|   X \n+----+", USUAL, "X");
    reads("    | | |O|X", USUAL.width(4), "..OX");
    reads("|||X|\n||X||O\n||X||\n||X||O\n|||O|", USUAL, "...X./..X.O/..X../..X.O/...O.");
    reads("X |   |   | ", USUAL.height(1), "X..");
    reads("| | |\n| | |\n-----\n| | |", USUAL, "../..");
    reads("\n||X|\n|||\n", USUAL, ".X/..");
    refused(" | \n-|\nX|O\n-|-", USUAL, 1, "the text fits two boards");
    refused("---\n|O | |\n|X |", USUAL.width(1), 1, "row 1 has 2 cells, the others 1");
    refused("|OX.X.|\n _+-----+\n", USUAL, 1, "row 1, column 1 holds 5 marks");
    refused(" | ||  |\n-----\n | || |X", USUAL.width(2), 1, "the rows have 5 cells, but `Rules::width` is 2");
    reads("X|   |\n|   |\n", USUAL, "X./..");
    refused(" | |O| \n-----+-+-\n |X|X| ", USUAL, 1, "the outer bars may be a frame or border empty columns");
    refused("   |\n|", USUAL, 1, "give `Rules::width(2)` for 2×2");
}

#[test]
#[rustfmt::skip]
fn blank_lines() {
    reads("\n--\nO \n X\n--\n\n", USUAL.width(2), "O./.X");
    reads("\n\n\n\n", USUAL, ".../.../...");
    reads("\nO\n-\nX", USUAL.width(1), "O/./X");
    reads(" \n\nX", USUAL.width(1), "././X");
    reads("---\n- X\n--\n", USUAL.height(2), ".X/..");
    reads("-\n\n-\n\n-", USUAL.height(3), "././.");
    refused("\tXX\n    ", USUAL.height(3), 2, "row 1, column 1 holds two marks");
    refused("\n    ", USUAL.mark_words("red", "yellow", "none"), 1, "the board is empty: it has no cells (line 2, character 1)");
    refused("\n--\n O\n  X\n  \n--\n", USUAL, 1, "the first line break may end an empty row");
    refused("\n  \n  ", USUAL.width(1), 1, "the size may be 1×2 or 1×3");
    refused("-\n\n-", USUAL.width(1).height(2), 1, "the text holds more than one board");
}

#[test]
#[rustfmt::skip]
fn brackets_and_fields() {
    reads("[[null]]", USUAL, ".");
    reads("[O O O]\n[O O O]\n[O X O]", USUAL, "OOO/OOO/OXO");
    reads("\tX\t\n\t\t", USUAL, ".X./...");
    reads("\n     X\tO\tX\n     O\tO\tX", USUAL.width(3), "XOX/OOX");
    reads("\tO\nX\tX", USUAL, ".O/XX");
    reads("O\n\n \tX\n", USUAL.width(3).height(3), "O../.../.X.");
    refused("\t\t\t\nX\t\t\t\n\t\t\t", USUAL, 1, "(line 1, character 1)");
    refused("\tX\n", USUAL.height(1), 1, "give `Rules::width(2)` for 2×1");
    refused("X\tO\n\n", USUAL, 1, "the size may be 2×2 or 3×2");
    reads("\n\t\tO\n\t\tX\n\t\tX\n\n\n", USUAL, "..O/..X/..X");
    refused("O\tX", USUAL.width(4), 1, "rows of 4 cannot be filled with 2 cells");
    refused(" X O\nO X\t", USUAL.width(2).height(2), 3, "row 1, column 1 holds two marks");
}

#[test]
#[rustfmt::skip]
fn dashes() {
    reads("---\nX  \n\n\n", USUAL, "X../.../...");
    reads("\n\n- -\n\n", USUAL.height(1), "..");
    reads("a|b\n-|-\nO|X\nX|O", USUAL, "OX/XO");
    reads("--\n-|-\n-|X\n-|-", USUAL, "../.X/..");
    reads(" -─\n   \n X\n -", USUAL.width(1).height(2), "./X");
    refused("\tX\n---\n", USUAL, 1, "a line of dashes may be ruling or a row of empty cells");
    refused("\n O\n--\n X", USUAL, 1, "a line of dashes may be ruling or a row of empty cells");
}

#[test]
#[rustfmt::skip]
fn labels() {
    reads("-0 00\n1 1", USUAL.mark_words("1", "10", "0"), "./X");
    reads("---\n01 ", DIGITS, ".X");
    reads("0,1,2,3\n0,0,0,0\n", DIGITS.width(4), "....");
    reads("0,0,0\n1,1,2", DIGITS.width(3), ".../XXO");
    reads("---\n0 ", DIGITS, ".");
    refused("  1. b2 a1\n  \n  2. c3", USUAL.mark_words("a", "b", ""), 1, "the text holds more than one board (line 3, character 3)");
    refused(",1,2,3\n1,X,,\n2,,?,\n3\u{fe0f},,,", USUAL, 4, "`1` in row 1, column 1 is not a mark");
    refused("ab/b\n", USUAL.mark_words("1.5", "-1", "0"), 2, "`ab` in row 1, column 1 is not a mark");
    refused("0,1,2\n0,1,0", DIGITS, 1, "the size may be 3×2 or 3×1");
    refused("---\nabc\n", USUAL, 1, "`a` in row 2, column 1 is not a mark");
    refused("  abc\n10     10\n9     9\n8  X  8\n7  O  7\n6 X   6\n5     5\n4     4\n3     3\n2     2\n1     1", USUAL.width(3), 1, "indentation and empty cells look alike");
    refused("0\n1\n  \n2", DIGITS.width(1).height(3), 1, "the text holds more than one board (line 4, character 1)");
    refused("  01 2\n0 . . .\n1 X . .\n2 O . .\n", USUAL, 1, "give each column one label, or none");
}

#[test]
#[rustfmt::skip]
fn ranking() {
    reads("\n X\n\n", USUAL.width(6).height(3), "....../.X..../......");
    reads("O   \n- \nX ", USUAL, "O/./X");
    refused("1 | 2\n\n1 | 2\n", USUAL, 1, "the board is empty");
    refused("\nX", USUAL.width(3).height(3), 1, "the board has 2 rows, but `Rules::height` is 3");
    refused("OX \nOX \n-- ", USUAL, 1, "a line of dashes may be ruling or a row of empty cells");
}

#[test]
#[rustfmt::skip]
fn spaces() {
    reads("  X;", USUAL, "..X");
    reads(&[&" ".repeat(189), "X  \n", &" ".repeat(190), "O \n", &" ".repeat(191), "X"].concat(), USUAL.width(3), "X../.O./..X");
    reads("| X |\n+ | | +\n", USUAL.width(1), "X");
    reads("|O O |\n|X X |", USUAL, "O.O./X.X.");
    reads("O X", USUAL.height(1), "O.X");
    reads("   --\n   XO\n   --\n   XX\n   --", USUAL, "XO/XX");
    reads("XOX\nXOO\nOXX  \n---", USUAL.mark_words("X", "O", "-"), "XOX/XOO/OXX/...");
    reads("X X O\nO X O\n- :- -", USUAL, "XXO/OXO");
    reads("    X\n     \n    X\n     ", USUAL.width(1), "X/./X/.");
    reads(&["\n\t\t\t         XX     X \n\t\t\t", &" ".repeat(18), "\n\t\t\t           X OO OO\n\t\t\t        O  X\n\t\t\t         X\n\t\t\t", &" ".repeat(15), "X  \n\t\t\t           X   X\n\t\t\t          X       \n\t\t\t", &" ".repeat(13), "X   X\n\t\t\t           XX     "].concat(), USUAL.width(10), ".XX.....X./........../...X.OO.OO/O..X....../.X......../.......X../...X...X../..X......./.....X...X/...XX.....");
    reads("\n\n  X X   X\n    X O O\nO   X O  \n\n", USUAL.width(5), ".XX.X/..XOO/O.XO.");
    reads("O O\n   ", USUAL, "O.O/...");
    reads("|    |\n|  X |", USUAL.width(2), "../.X");
    reads("   ;\nO X;", USUAL, ".../O.X");
    reads("   |  X   |\n   |      |\n   |      |", USUAL, ".X./.../...");
    reads("O   X;\nX X O;", USUAL.width(3), "O.X/XXO");
    refused("  \n  ", USUAL.mark_words("1.5", "-1", "0"), 1, "the board is empty: it has no cells (line 1, character 1)");
    refused("| X O O   |\n| O X X   |\n", USUAL, 1, "the spaces may be padding or empty cells (line 1");
    refused(" X X X O O\n ---------\n", USUAL, 1, "give `Rules::height(1)` for 5×1");
    refused("XO\n---\nXO\n---\n", USUAL, 1, "the size may be 2×2 or 3×2");
    refused("   X  \n-----\nO     ", USUAL.width(5), 1, "the spaces may be padding or empty cells");
    refused("   X \n   O \n", USUAL.width(2).height(2), 1, "indentation and empty cells look alike");
    refused(" \n=\n", USUAL, 1, "give `Rules::width(1)` for 1×1");
    refused("\n    X\n     XO\n    OX\n─", USUAL.width(3), 1, "the size may be 3×3 or 3×4");
    refused(" \n-\nX", USUAL, 1, "the size may be 1×2 or 2×2");
    refused(" \t O\n \tX", USUAL, 1, "the size may be 2×2 or 1×2");
    refused("  | \t  |\n---------", USUAL.width(3).height(1), 1, "the rows have 2 cells, but `Rules::width` is 3");
    reads("|      |\n|  X   |\n|      |", USUAL, ".../.X./...");
}

#[test]
#[rustfmt::skip]
fn symbols_and_limits() {
    reads("1.0\n...\n...", USUAL.mark_words("1", "0", "."), "X.O/.../...");
    reads("1 1/2\n0 0", USUAL.mark_words("1", "1/2", "0"), "XO/..");
    reads(&["\n", &"-".repeat(8192), "\nX.\n.."].concat(), USUAL, "X./..");
    reads(&["X.\n..\n", &"-".repeat(2048)].concat(), USUAL, "X./..");
    refused("+", USUAL, 1, "the board is empty");
    refused(";\nX", USUAL, 1, "row 1 has 0 cells, the others 1");
    refused("| | | | | | | | | | | | | | | | | | | | | | | || | || | || | || | || | || | | | | | | | | | | | | | | | | | | | | | | | ", USUAL.height(1), 1, "the board has too many columns");
    refused("XOSme(Some(Some(XSome(Some(Some(Some(OSome(Some(Some(Some(So+e(", USUAL.width(1), 1, "the board has too many rows");
    refused("X/O/.", USUAL.mark_words("X", "O", "-"), 1, "`.` in row 3, column 1 is not a mark");
    refused(&["X../.O./..", &" ".repeat(17000), "."].concat(), USUAL, 1, "the board has too many columns");
    refused(&["X../.O./...", &"\n".repeat(200)].concat(), USUAL, 1, "the board has too many rows");
    refused(&["X../.O./...", &"\n".repeat(170)].concat(), USUAL, 1, "the board has too many rows");
    refused("...OXO...O........X...O.......O.O \n--------------------------------- \n..X........X.....X..X........X.O. \n", USUAL, 1, "the board has too many columns");
    refused("../X.\n../X.", USUAL, 1, "rows end both inside a line and at line breaks");
    refused("X/O/.", USUAL.height(2), 1, "the board has 3 rows, but `Rules::height` is 2");
    refused("|O X O XOOO   XX OX  XX X      XO |\n|XOO O  X     OOXOX XOO X      O X|", USUAL, 1, "the board has too many columns");
    refused("[],O\n.,.", USUAL.mark_words("[", "O", "."), 1, "`]` in row 1, column 1 is not a mark");
    refused("0,1\n0+0\n0,0\n", DIGITS.height(2), 1, "`+` in row 1, column 1 is not a mark");
    refused("[ ', ' ', 'X', ' ', // ']", USUAL.width(1), 3, "the rows have 2 cells, but `Rules::width` is 1");
    refused(&["X.\n..\n", &"-".repeat(2049)].concat(), USUAL, 1, "the board has too many columns");
    refused("\nX/.\n...", USUAL, 1, "rows end both inside a line and at line breaks");
    refused(" | \n-[-\nX|  \n", USUAL, 1, "`[` in row 1, column 1 is not a mark");
    refused("X..\n--]\n.O.\n---\n...", USUAL, 1, "`]` in row 2, column 3 is not a mark");
    refused("X.\n-[]\n..", USUAL, 3, "`[` in row 2, column 2 is not a mark");
    refused("X.\n-]\"\n..", USUAL, 3, "`]` in row 2, column 2 is not a mark");
    refused("+['']]", USUAL, 7, "`+` is not a mark");
    refused("----,-----[\nO | X | -\n- | X | -\n- | - | -\n---------", USUAL, 1, "the brackets do not hold just a list of cells or a list of rows");
    refused("-OXnull \n", USUAL.height(1), 1, "`n` in row 1, column 4 is not a mark");
}

#[test]
#[rustfmt::skip]
fn tall_rows() {
    reads("   |   |   |\n   |   | X |\n___|___|___|___\n   |   |   |\n   |   | O |\n   |   |   |", USUAL.height(2), "..X./..O.");
    reads("   |   \n   |   \n___|___\n   | O \n___|___\n   |   \n   | X \n   |   ", USUAL, "../.O/.X");
    reads("   |   \n   |   \n-------\n___|___\n   |   \n X | O \n   |   \n   |   \n", USUAL.width(2), "../../XO");
    refused("X|\n___||", USUAL.width(1), 1, "row 2 has 2 cells, the others 1");
    refused(" | \nO|X\n---\n | \n---\nO|X\n---\n | ", USUAL.width(2), 1, "the size may be 2×4 or 2×5");
    refused("   |   | X \n___|___|___\n   |   |   \n   |   |   \n   |   |   ", USUAL, 1, "the size may be 3×5 or 3×2");
}

#[test]
#[rustfmt::skip]
fn what_is_not_read() {
    reads("- - - - - - 3\nX X - O - - 2\n- - - - - - 1", USUAL.height(3), "....../XX.O../......");
    reads("[.XX X.O]\n[.X. OOX]\n[OO. OXX]", USUAL.height(3), ".XXX.O/.X.OOX/OO.OXX");
    refused("XX10101010101010", USUAL, 1, "this is a list of moves");
    refused("X\n//\n", USUAL.height(1), 1, "a `//` comment is not read");
    refused("0 / O/  \n", USUAL, 1, "`0` in row 1, column 1 is not a mark");
    refused("\n/a21b~3/1\n", USUAL, 1, "run lengths are not read");
    refused(&["X.. // c", &"\n.".repeat(170)].concat(), USUAL, 1, "the board has too many rows");
    refused("X..   XO.\n.O/.   ...\n...   ...\n\n", USUAL, 1, "rows end both inside a line and at line breaks");
    refused("  X.. XO.\n   .O. ...", USUAL, 1, "boards side by side are not read");
}
