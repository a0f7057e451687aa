//! A Connect Four grid, a full board and a large board in short rows each give themselves, or an error
//! whose help does. Any reading as 3×3 passes here too, since that size has no rival.

use fastrand::Rng;

use super::printed::{advice, random_board};
use super::styles::{WRAPS, trimmed};
use super::{assert_all_read, assert_all_refused, errors, read};
use crate::reference::Plain;
use crate::{ErrorKind, Player, Rules};

const DRAW: &str = "XXOOXXO/OOXXOOX/XXOOXXO/OOXXOOX/XXOOXXO/OOXXOOX";

/// Discs dropped into some of the columns. The reader does not care who has won.
fn game(rng: &mut Rng) -> Plain {
    let mut board = Plain::empty(7, 6, 3);
    let columns = [0..7, 0..7, 0..6, 1..7, 0..4][rng.usize(..5)].clone();
    let moves = if columns.len() == 7 && rng.bool() { 42 } else { rng.usize(1..16) };
    for turn in 0..moves {
        let is_free = |&index: &usize| board.cells[index].is_none();
        let lowest = |col: usize| (col..42).step_by(7).rfind(is_free);
        let free = Vec::from_iter(columns.clone().filter_map(lowest));
        board.cells[free[rng.usize(..free.len())]] = Some([Player::X, Player::O][turn % 2]);
    }
    board
}

/// The rows with `gap` between the cells and `end` after the last.
fn print(board: &Plain, empty: &'static str, (gap, end): (&str, &str)) -> String {
    let rows = board.rows(["X", "O", empty]);
    Vec::from_iter(rows.iter().map(|row| row.join(gap) + end)).join("\n")
}

fn styles() -> impl Iterator<Item = (&'static str, &'static str)> {
    let gaps = [" ", "|", " | ", ",", "\t"].into_iter();
    gaps.flat_map(|gap| [(gap, ""), (gap, gap)]).chain([("", "")])
}

/// Whether the text is refused. If so, each help of its one error gives the board. If not, it reads as
/// the board or as some 3×3 one.
fn is_refused(board: &Plain, text: &str, dotted: &str) -> bool {
    let rules = Rules::new();
    if let Some(found) = read(text, rules) {
        let is_usual = (found.width, found.height) == (3, 3);
        assert!(found == *board || is_usual, "{text:?} gave {}", found.text());
        return false;
    }
    let [error] = errors(text, rules)[..] else { panic!("{text:?}: {:?}", errors(text, rules)) };
    let (message, size) = (error.to_string(), format!("{}×{}", board.width, board.height));
    assert!(message.contains("write `.` for empty cells"), "{text:?}: {message}");
    if board.cells.contains(&None) {
        assert_eq!(read(dotted, rules).as_ref(), Some(board), "{dotted:?}");
    }
    let offers = advice(&message, rules).into_iter().filter(|offer| offer.1 == size);
    for (rules, _) in offers {
        assert_eq!(read(text, rules).as_ref(), Some(board), "{text:?}: {message}");
    }
    let is_every_space_a_cell = !dotted.contains(' ');
    if message.contains("`Rules::height` if every space is a cell") && is_every_space_a_cell {
        let may_be_indented = text.lines().all(|line| line.is_empty() || line.starts_with("    "));
        match read(text, rules.width(board.width).height(board.height)) {
            Some(found) => assert_eq!(found, *board, "{text:?}: {message}"),
            None => assert!(may_be_indented, "{text:?}: {message}"),
        }
    }
    true
}

#[test]
fn a_game_of_connect_four_gives_its_board_or_a_help_that_does() {
    let (rng, mut counts) = (&mut Rng::with_seed(1), [0; 2]);
    for board in (0..40).map(|_| game(rng)) {
        for (style, wrap) in styles().flat_map(|style| WRAPS.map(|wrap| (style, wrap))) {
            let (text, dotted) = (print(&board, " ", style), wrap(&print(&board, ".", style)));
            for text in [wrap(&text), wrap(&trimmed(&text))] {
                counts[usize::from(is_refused(&board, &text, &dotted))] += 1;
            }
        }
    }
    assert!(counts.iter().all(|&count| count > 1000), "{counts:?}");
}

#[test]
fn a_full_board_gives_itself_or_the_option_that_does() {
    let rng = &mut Rng::with_seed(2);
    for (width, height) in (3..9).flat_map(|width| (3..9).map(move |height| (width, height))) {
        let cells = (0..width * height).map(|_| Some([Player::X, Player::O][rng.usize(..2)]));
        let board = Plain { cells: cells.collect(), ..Plain::empty(width, height, 3) };
        for (style, wrap) in styles().flat_map(|style| WRAPS.map(|wrap| (style, wrap))) {
            let text = wrap(&print(&board, " ", style));
            let found = read(&text, Rules::new()).or_else(|| {
                let offers = advice(&errors(&text, Rules::new())[0].to_string(), Rules::new());
                read(&text, offers.iter().find(|it| it.1 == format!("{width}×{height}"))?.0)
            });
            assert_eq!(found.as_ref(), Some(&board), "{text:?}: {:?}", crate::check(&text));
        }
    }
}

#[test]
fn a_full_connect_four_board_needs_no_option() {
    let rows = DRAW.replace('/', "\n");
    for text in ["\n@\n", "@\n\n", "\n\n\n@\n\n\n", "@\n  \n", " \n@", "\n@\n    "] {
        assert_all_read(Rules::new(), DRAW, &[&text.replace('@', &rows)]);
    }
    assert_all_read(
        Rules::new(),
        DRAW,
        &[&format!("\n    {}\n    ", rows.replace('\n', "\n    "))],
    );
    assert_all_read(Rules::new().height(7), &format!("......./{DRAW}"), &[&format!("\n{rows}\n")]);
}

#[test]
fn the_error_names_the_option_for_each_board() {
    let header = "| | | | | | | |\n|---|---|---|---|---|---|---|\n";
    for (text, sizes) in [
        (" | | | | | |\n".repeat(5) + "X|O| | | | |", ["6×6", "7×6"]),
        (header.to_owned() + &"| | | | | | | |\n".repeat(5) + "| | |O|X| | | |", ["7×7", "7×6"]),
        ((" \t".repeat(7) + "\n").repeat(5) + "O\t \t \t \t \t \tX\t", ["8×6", "7×6"]),
        ("\nXOXO\nXOXO\nOXOX\n".into(), ["4×4", "4×3"]),
    ] {
        let cause = format!("the size may be {} or {}", sizes[0], sizes[1]);
        assert_all_refused(Rules::new(), ErrorKind::Ambiguous, &cause, &[&text]);
        let offers = advice(&crate::check(&text).unwrap_err().to_string(), Rules::new());
        let found = offers.iter().filter_map(|(rules, _)| read(&text, *rules));
        let found = Vec::from_iter(found.map(|board| format!("{}×{}", board.width, board.height)));
        assert_eq!(found, sizes, "{text:?}");
    }
}

#[test]
fn some_boards_have_no_rival() {
    let (wide_row, empty) = (",".repeat(8) + "\n", ".".repeat(9));
    for (board, text) in [
        (".../XOX/OXO", "\nXOX\nOXO\n"),
        ("XOXO/XOXO/OXOX/....", "XOXO\nXOXO\nOXOX\n----"),
        ("XOXO/XOXO/OXOX/OXOX", "\nXOXO\nXOXO\nOXOX\nOXOX\n\n"),
        ("OX.O/.O.X/X..O/X..X", "\n\tOX O\n\t O X\n\tX  O\n\tX  X\n\t"),
        (
            "X...../....../....../....../....../.....O",
            &format!("X     \n{}     O", "      \n".repeat(4)),
        ),
        (&[&*empty; 9].join("/"), &wide_row.repeat(9)),
    ] {
        assert_all_read(Rules::new(), board, &[text]);
    }
}

#[test]
fn a_large_board_in_short_rows_needs_its_size() {
    let rng = &mut Rng::with_seed(3);
    for (width, height) in (5..10).flat_map(|width| (3..10).map(move |height| (width, height))) {
        for _ in 0..8 {
            let mut board = random_board((width, height), rng);
            // The last row reaches the last column, and the second does not.
            (board.cells[2 * width - 1], board.cells[width * height - 1]) = (None, Some(Player::X));
            let rows = trimmed(&print(&board, " ", ("", "")));
            for text in [format!("{rows}\n"), format!("\n{rows}\n")] {
                assert!(is_refused(&board, &text, &print(&board, ".", ("", ""))), "{text:?}");
            }
        }
    }
}
