//! Cutting packs whose boards need not be legal. The cases are model-labelled.

use fastrand::Rng;

use crate::error::ErrorKind;
use crate::game::grid::Grid;
use crate::host::diagnostic::{Diagnostic, Location};
use crate::notation::Rules;
use crate::notation::pipeline::{Pipeline, ReadGrid};
use crate::notation::scan::Source;
use crate::notation::tests::printed::{SIZES, random_board};
use crate::notation::tests::styles::{self, WRAPS};
use crate::notation::tests::{plain, read};
use crate::reference::Plain;

fn read_pack(text: &str, rules: Rules) -> (Vec<Plain>, Vec<Diagnostic>) {
    let Pipeline { alphabet, mut options, .. } = Pipeline::new(rules, &mut |_| unreachable!());
    options.is_in_pack = true;
    let (mut boards, mut errors, mut grid) = (Vec::new(), Vec::new(), Grid::empty(0, 0));
    for board in super::cut(&Source::new(text, alphabet), options, false) {
        let Ok(board) = board.map_err(|error| errors.push(error)) else { continue };
        if board.read_grid(&options, &mut grid, &mut |mistake| {
            errors.push(Diagnostic::in_text(mistake))
        }) {
            boards.push(plain(&grid));
        }
    }
    (boards, errors)
}

/// The number of boards that a pack gives, and the kinds of its errors.
fn cut(text: &str) -> (usize, Vec<ErrorKind>) {
    let (boards, errors) = read_pack(text, Rules::new());
    (boards.len(), errors.iter().filter_map(|error| error.kind).collect())
}

/// A pack gives the boards that its parts give alone, or an error. It has no error in a clear style.
#[test]
fn a_pack_reads_as_its_boards_do() {
    let mut rng = Rng::with_seed(5);
    for style in styles::all() {
        for gap in ["\n\n", "\n\n\n# A title, with a comma\n"] {
            let size = SIZES[rng.usize(..SIZES.len())];
            let boards: Vec<Plain> =
                (0..rng.usize(2..5)).map(|_| random_board(size, &mut rng)).collect();
            let prints: Vec<String> = boards.iter().map(|board| style.print(board)).collect();
            let text = WRAPS[[0, 2, 3, 5][rng.usize(..4)]](&prints.join(gap));
            let (found, errors) = read_pack(&text, style.rules);
            if errors.is_empty() && found != boards {
                let alone: Option<Vec<Plain>> =
                    prints.iter().map(|print| read(print, style.rules)).collect();
                assert_eq!(Some(found), alone, "{}: {text:?}", style.name);
            }
            let has_empty_cells = boards.iter().all(|board| board.cells.contains(&None));
            let is_clear = style.is_clear && has_empty_cells && style.name != "labelled \" \"";
            assert!(errors.is_empty() || !is_clear, "{}: {text:?} gave {errors:?}", style.name);
            let places: Vec<_> = errors
                .iter()
                .filter_map(|error| match &error.location {
                    Location::Bytes(_, range) => Some(range.start),
                    _ => None,
                })
                .collect();
            let line = |&offset: &usize| text[..offset].matches('\n').count();
            assert!(places.iter().map(line).is_sorted(), "{text:?}");
        }
    }
}

#[test]
fn notations_that_are_not_read() {
    for (text, phrase) in [
        ("# X..\n# .O.\n# ...\n", "every line is a comment"),
        ("X..   XO.\n.O.   ...\n...   ...\n", "side by side"),
        ("X..  XO.  ...\n.O.  ...  ...\n...  ...  ..X\n", "side by side"),
        ("X../.O./...\n// The second\nXO./.../...\n", "`//` comment"),
        ("X2/1O1/3\nXO1/3/3\n", "run lengths"),
    ] {
        let (_, errors) = read_pack(text, Rules::new());
        assert!(
            matches!(&errors[..], [error] if error.cause.contains(phrase)),
            "{errors:#?}\n{text}"
        );
    }
}

#[test]
fn lines_are_boards_or_rows_by_their_length_and_number() {
    let lines = |cells: usize, count: usize| cut(&(".".repeat(cells) + "\n").repeat(count));
    for (cells, count) in [(3, 9), (10, 9), (16, 16), (25, 25), (17, 2), (32, 32)] {
        assert_eq!(lines(cells, count), (1, vec![]), "{count} lines of {cells}");
    }
    for (cells, count) in [(9, 9), (16, 2), (25, 32)] {
        assert_eq!(
            lines(cells, count),
            (0, vec![ErrorKind::Ambiguous]),
            "{count} lines of {cells}"
        );
    }
    assert_eq!(lines(16, 33), (0, vec![ErrorKind::Ambiguous; 33]));
    assert_eq!(lines(3, 33), (0, vec![ErrorKind::TooLarge]));
    assert_eq!(lines(9, 100_000), (100_000, vec![]));
    assert_eq!(cut(&"X./..\n".repeat(33)), (33, vec![]));
    assert_eq!(cut(&"X../.../...\n".repeat(9)), (9, vec![]));
    assert_eq!(cut(&"X|.|.|.|O|.|.|.|.\n".repeat(2)), (2, vec![]));
    assert_eq!(cut(&".........\n........\n".repeat(3)), (3, vec![ErrorKind::Ambiguous; 3]));
}

#[test]
fn a_blank_row_of_a_spreadsheet_is_no_board_among_dotted_ones() {
    assert_eq!(cut("X,.,.,.,O,.,.,.,.\n,,,,,,,,\n"), (1, vec![ErrorKind::Ambiguous]));
    assert_eq!(cut("X,,,,O,,,,\n,,,,,,,,\n"), (2, vec![]));
}

#[test]
fn errors_come_in_the_order_of_the_file() {
    use ErrorKind::{Ambiguous, UnevenRows, UnknownSymbol};
    let pack = "X..\n..\n..?\n\nX...............\n................\n\n?..\n...\n...";
    assert_eq!(cut(pack), (0, vec![UnevenRows, UnknownSymbol, Ambiguous, UnknownSymbol]));
}

#[test]
fn spaces_are_no_empty_cells() {
    for text in ["X O\nO X\nX O", "XO \nOX \nXO ", "XO\n XO", "X O\nO X"] {
        assert_eq!(cut(text), (0, vec![ErrorKind::Ambiguous]), "{text:?}");
    }
    assert_eq!(cut("XO\nOX\nXO"), (1, vec![]));
}

#[test]
fn lines_that_may_be_one_board_or_two() {
    assert_eq!(cut("X....O......\nXO..........\n"), (0, vec![ErrorKind::Ambiguous]));
    // A blank row of CSV is also a row of one tall board.
    assert_eq!(cut("X,,\n,O,\n,,\n,,\nX,O,X\nX,X,O\nO,X,O\n"), (0, vec![ErrorKind::Ambiguous]));
}
