//! Properties of random boards in every style. No case is skipped.

use crate::{Error, ErrorKind, Rules};
use fastrand::Rng;

use super::styles::{self, Style, WRAPS, trimmed};
use super::{errors, read};
use crate::reference::Plain;

pub(crate) const SIZES: [(usize, usize); 8] =
    [(3, 3), (3, 3), (3, 3), (4, 4), (4, 3), (3, 4), (5, 5), (7, 6)];

/// A board that often has an empty outer row or column, since those look like ruling and margins.
pub(crate) fn random_board((width, height): (usize, usize), rng: &mut Rng) -> Plain {
    let mut board = Plain::random(width, height, 3, rng);
    let [top, bottom, left, right] = [(); 4].map(|()| rng.u8(..5) == 0);
    for (index, cell) in board.cells.iter_mut().enumerate() {
        let (row, col) = (index / width, index % width);
        if (top && row == 0)
            || (bottom && row + 1 == height)
            || (left && col == 0)
            || (right && col + 1 == width)
        {
            *cell = None;
        }
    }
    board
}

/// Calls `check` with each style, and two boards of it under each wrap.
fn for_each_print(seed: u64, check: impl Fn(&[Style], &Style, &Plain, &str)) {
    let (styles, mut rng) = (styles::all(), Rng::with_seed(seed));
    for style in &styles {
        for wrap in WRAPS.iter().chain(&WRAPS) {
            let board = random_board(SIZES[rng.usize(..SIZES.len())], &mut rng);
            check(&styles, style, &board, &wrap(&style.print(&board)));
        }
    }
}

fn is_print_of(board: &Plain, text: &str, styles: &[Style]) -> bool {
    let may_be_labelled = board.width.max(board.height) <= 9;
    let mut styles =
        styles.iter().filter(|style| may_be_labelled || !style.name.contains("labelled"));
    styles.any(|style| {
        let print = style.print(board);
        // Blank lines around a square board do not count.
        let is_in_margins = board.width == board.height && print == text.trim_matches('\n');
        is_in_margins
            || [trimmed(&print), print]
                .iter()
                .any(|print| WRAPS.iter().any(|wrap| wrap(print) == text))
    })
}

fn plainness(board: &Plain) -> u8 {
    u8::from(board.width == board.height) + u8::from((board.width, board.height) == (3, 3))
}

/// Another board is right only if the very same text is a print of it too, and it is no less plain.
/// With tabs it may be less plain: equally long rows are likelier whole than trimmed.
#[test]
fn a_print_is_read_right_or_refused() {
    for_each_print(1, |styles, style, board, text| match read(text, style.rules) {
        Some(found) if found == *board => {}
        Some(found) => assert!(
            (plainness(&found) >= plainness(board) || text.contains('\t'))
                && is_print_of(&found, text, styles),
            "{}: {text:?} gave {}, not {}",
            style.name,
            found.text(),
            board.text()
        ),
        None => {
            let (name, errors) = (&style.name, errors(text, style.rules));
            let is_about_blanks = |error: &Error| {
                use ErrorKind::{Ambiguous, Empty, UnevenRows};
                matches!(error.kind(), Ambiguous | Empty | UnevenRows)
            };
            assert!(errors.iter().all(is_about_blanks), "{name}: {text:?} gave {errors:?}");
            assert!(!style.is_clear || !board.cells.contains(&None), "{name}: {text:?} is refused");
        }
    });
}

#[test]
fn stating_the_inferred_size_changes_nothing() {
    for_each_print(2, |_, style, _, text| {
        let (rules, found) = (style.rules, read(text, style.rules));
        let sizes = found.iter().flat_map(|Plain { width, height, .. }| {
            [rules.width(*width), rules.height(*height), rules.width(*width).height(*height)]
        });
        for rules in sizes {
            assert_eq!(read(text, rules), found, "{}: {text:?} with {rules:?}", style.name);
        }
    });
}

/// The rules that each piece of advice in a message gives, and the size that it promises.
pub(super) fn advice(message: &str, rules: Rules) -> Vec<(Rules, String)> {
    let number = |part: &str, name: &str| part.split_once(name)?.1.split_once(')')?.0.parse().ok();
    let parts = message.split(" or ").filter_map(|part| part.split_once("` for "));
    let parse = |(options, size): (&str, &str)| {
        let rules = number(options, "width(").map_or(rules, |width| rules.width(width));
        (number(options, "height(").map_or(rules, |height| rules.height(height)), size.to_owned())
    };
    parts.filter(|(options, _)| options.contains("Rules::")).map(parse).collect()
}

#[test]
fn the_advice_in_a_doubt_works() {
    let tried = std::cell::Cell::new(0);
    for_each_print(3, |_, style, _, text| {
        for error in errors(text, style.rules) {
            for (rules, size) in advice(&error.to_string(), style.rules) {
                let found =
                    read(text, rules).map(|board| format!("{}×{}", board.width, board.height));
                assert_eq!(
                    (error.kind(), found),
                    (ErrorKind::Ambiguous, Some(size)),
                    "{text:?}: {error}"
                );
                tried.set(tried.get() + 1);
            }
        }
    });
    assert!(tried.get() > 100);
}

/// A grid of dots takes a short cut through the reader, and one of middle dots does not.
#[test]
fn the_short_cut_agrees_with_the_layouts() {
    let (mut rng, mut boards) = (Rng::with_seed(4), 0);
    for _ in 0..3000 {
        let board = random_board((rng.usize(1..=7), rng.usize(1..=4)), &mut rng);
        let (gap, end) =
            (["", " "][rng.usize(..2)], ["\n", "\r\n", "/", " / ", ""][rng.usize(..5)]);
        let mut text = board
            .rows(["X", "O", "."])
            .iter()
            .map(|row| row.join(gap))
            .collect::<Vec<_>>()
            .join(end);
        for _ in 0..rng.usize(..3) {
            text.insert(rng.usize(..=text.len()), rng.choice([' ', '\n', '\r', '/', '.']).unwrap());
        }
        let found = read(&text, Rules::new());
        assert_eq!(found, read(&text.replace('.', "·"), Rules::new()), "{text:?}");
        boards += usize::from(found.is_some());
    }
    assert!(boards > 800, "{boards}");
}
