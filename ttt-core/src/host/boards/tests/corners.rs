//! Move lists under each scheme of names, against games that other code plays and names.

use fastrand::Rng;

use crate::host::boards::{Checker, Fixture, Input};
use crate::reference::Plain;
use crate::{Player, Rules, Square, Status};

/// A square's name, from its row and column at the top left, and the board's width and height.
type Scheme = fn(usize, usize, usize, usize) -> String;

fn letter(index: usize) -> char {
    b"ABCDEFGHIJKLMNOPQRSTUVWXYZ"[index].into()
}

fn go_letter(index: usize) -> char {
    b"ABCDEFGHJKLMNOPQRSTUVWXYZ"[index].into()
}

const SCHEMES: [Scheme; 13] = [
    |row, col, _, height| format!("{}{}", letter(col), height - row).to_lowercase(),
    |row, col, _, _| format!("{}{}", letter(col), row + 1),
    |row, col, _, height| format!("{}{}", go_letter(col), height - row),
    |row, col, _, _| format!("{}{}", letter(row), col + 1),
    |row, col, _, _| format!("({col},{row})"),
    |row, col, _, height| format!("[{col}, {}]", height - 1 - row),
    |row, col, _, _| format!("({}, {})", row + 1, col + 1),
    |row, col, width, _| format!("{}", row * width + col),
    |row, col, width, _| format!("{}", row * width + col + 1),
    |row, col, width, height| format!("{}", (height - 1 - row) * width + col + 1),
    |row, col, _, height| format!("{}", col * height + row),
    |row, col, _, _| format!("{}{}", letter(col), letter(row)),
    |row, col, width, _| format!("{}{}", width - col, go_letter(row)),
];

fn corners(name: Scheme, width: usize, height: usize) -> String {
    let side = |row| [0, width - 1].map(|col| name(row, col, width, height)).join(" ");
    format!("{} / {}", side(0), side(height - 1))
}

/// The checker, and the number of errors in its options.
fn checker(corners: String, Plain { width, height, k, .. }: &Plain) -> (Checker, usize) {
    let fixture = Fixture { has_moves: true, corners: Some(corners), ..Fixture::default() };
    let (checker, errors) = Checker::new(Rules::new().width(*width).height(*height).k(*k), fixture);
    (checker, errors.shown.len())
}

#[test]
fn a_game_gives_its_board_under_every_scheme() {
    let mut rng = Rng::with_seed(1);
    for (width, height, k) in
        [(3, 3, 3), (4, 3, 3), (3, 5, 3), (9, 10, 4), (15, 15, 5), (4, 1, 2), (1, 9, 2)]
    {
        for name in SCHEMES.repeat(3) {
            let mut plain = Plain::empty(width, height, k);
            let (checker, errors) = checker(corners(name, width, height), &plain);
            assert_eq!(errors, 0, "{}", corners(name, width, height));
            let plainly = |name: String| name.replace([' ', '(', ')', '[', ']'], "");
            for square in (0..width * height).map(|index| Square::nth(index, width)) {
                let expected = name(square.row.into(), square.col.into(), width, height);
                assert_eq!(plainly(checker.name_square(square)), plainly(expected));
            }
            let (mut free, mut names) = (Vec::from_iter(0..width * height), Vec::new());
            rng.shuffle(&mut free);
            while plain.status() == Status::Ongoing
                && let Some(cell) = free.pop()
            {
                plain.cells[cell] = Some([Player::X, Player::O][names.len() % 2]);
                names.push(name(cell / width, cell % width, width, height));
            }
            let list = names.join([" ", ", ", "\n"][rng.usize(..3)]);
            let position = checker.position(&Input::Moves(&list)).unwrap();
            assert_eq!(
                (position.cells(), position.state.status()),
                (plain.cells.clone(), plain.status()),
                "{list}"
            );

            // One more move is an error, whether the game was won or the board is full.
            let cell = free.pop().unwrap_or(0);
            let late = name(cell / width, cell % width, width, height);
            let errors = checker.position(&Input::Moves(&format!("{list} {late}"))).err().unwrap();
            let start = format!("move {}, `{late}`, ", names.len() + 1);
            assert!(errors.shown[0].cause.starts_with(&start), "{errors:?}");
        }
    }
}

#[test]
fn the_corners_of_another_size_are_one_error() {
    let sizes = [(3, 3), (4, 3), (3, 4), (5, 5), (2, 6), (15, 15)];
    for name in SCHEMES {
        for (width, height) in sizes {
            for other in sizes.into_iter().filter(|&other| other != (width, height)) {
                let corners = corners(name, other.0, other.1);
                assert_eq!(
                    checker(corners.clone(), &Plain::empty(width, height, 2)).1,
                    1,
                    "{corners}"
                );
            }
        }
    }
}

#[test]
fn corners_that_follow_no_rule_are_one_error() {
    for corners in [
        "",
        "/",
        "0 2 6 8",
        "0 2 / 6",
        "0 1 2 / 6 7 8",
        "0 2 / 6 8 / 9",
        "0 2 / 8 6",
        "0 4 / 4 8",
        "1 1 / 1 1",
        "11 13 / 31 33",
        "A1 C3 / A3 C1",
        "A1 E1 / A3 E3",
        "A1 3 / 7 C3",
        "A1 C1 / 3A 3C",
        "Ä1 C1 / A3 C3",
        "0 65535 / 65535 99999999999",
        "(0,0) (9999,0) / (0,9999) (9999,9999)",
    ] {
        assert_eq!(checker(corners.into(), &Plain::empty(3, 3, 3)).1, 1, "{corners}");
    }
}
