//! Random grids, printed in each notation, are read right or refused.

use crate::reference::Plain;
use crate::{Player, Rules};
use fastrand::Rng;

type Print = fn(&[Vec<&str>]) -> String;

/// Each row as `left`, its cells with `gap` between them, and `right`.
fn lines(rows: &[Vec<&str>], [left, gap, right]: [&str; 3]) -> Vec<String> {
    rows.iter().map(|row| format!("{left}{}{right}\n", row.join(gap))).collect()
}

fn rule(rows: &[Vec<&str>], cell: &str, parts: [&str; 3]) -> String {
    lines(&[vec![cell; rows[0].len()]], parts).concat()
}

fn framed(rows: &[Vec<&str>], parts: [&str; 3], [top, middle, bottom]: [String; 3]) -> String {
    top + &lines(rows, parts).join(&middle) + &bottom
}

fn markdown(rows: &[Vec<&str>], dashes: &str) -> String {
    let mut lines = lines(rows, ["| ", " | ", " |"]);
    lines.insert(1, rule(rows, dashes, ["|", "|", "|"]));
    lines.concat()
}

fn ascii_art(rows: &[Vec<&str>]) -> String {
    let (blank, floor) = (rule(rows, "   ", ["", "|", ""]), rule(rows, "___", ["", "|", ""]));
    blank.clone() + &lines(rows, [" ", " | ", " "]).join(&(floor + &blank)) + &blank
}

/// Notations that show a board's size however its empty cells are written.
const RULED: &[Print] = &[
    |rows| lines(rows, [" ", " | ", " "]).join(&rule(rows, "---", ["", "+", ""])),
    |rows| framed(rows, ["| ", " | ", " |"], [(); 3].map(|()| rule(rows, "---", ["+", "+", "+"]))),
    |rows| {
        framed(
            rows,
            ["│", "│", "│"],
            [["┌", "┬", "┐"], ["├", "┼", "┤"], ["└", "┴", "┘"]].map(|parts| rule(rows, "─", parts)),
        )
    },
    |rows| markdown(rows, ":-:"),
    |rows| markdown(rows, "---"),
    ascii_art,
];

/// Notations that show it when empty cells are dots.
const DOTTED: &[Print] = &[
    |rows| lines(rows, ["", "", ""]).concat(),
    |rows| lines(rows, ["    ", " ", ""]).concat(),
    |rows| lines(rows, ["", "", "/"]).concat().replace('\n', ""),
    |rows| lines(rows, ["", "", ";"]).concat(),
    |rows| lines(rows, ["", "\t", ""]).concat(),
    |rows| lines(rows, ["", ";", ""]).concat(),
    |rows| lines(rows, ["", ", ", ","]).concat(),
    |rows| lines(rows, ["", "|", ""]).concat(),
    |rows| lines(rows, ["|", "|", "|"]).concat(),
    |rows| lines(rows, ["|", "", "|"]).concat(),
    |rows| lines(rows, ["| ", " ", " |"]).concat(),
];

/// Notations that only a square board is sure to read back from.
const SQUARE: &[Print] = &[
    |rows| markdown(rows, "-"),
    |rows| lines(rows, ["", "|", ""]).join(&rule(rows, "-", ["", "|", ""])),
    |rows| lines(rows, [" ", " | ", " "]).concat(),
    |rows| lines(rows, ["", "\t", ""]).concat(),
    |rows| lines(rows, ["|", "", "|"]).concat(),
];

fn trimmed(text: &str) -> String {
    text.lines().map(|line| line.trim_end_matches(' ').to_owned() + "\n").collect()
}

/// Reads a text. If it is refused as a print of 7×6 too, it is read with the option that its error names.
fn read(text: &str, rules: Rules) -> Option<Plain> {
    super::read(text, rules).or_else(|| {
        let message = rules.runs(text).unwrap_err().to_string();
        let offers = super::printed::advice(&message, rules);
        super::read(
            text,
            offers.first().filter(|it| it.1 != "7×6" && message.contains("or 7×6"))?.0,
        )
    })
}

/// Checks the text as it is, and as editors and string literals change it.
fn assert_reads(text: &str, rules: Rules, plain: &Plain) {
    for text in [
        text,
        &trimmed(text),
        &format!("\u{feff}{}\0", text.replace('\n', "\r\n")),
        &format!("\n{text}"),
    ] {
        assert_eq!(read(text, rules).as_ref(), Some(plain), "\n{text}");
    }
}

fn grids(seed: u64, is_square: bool) -> impl Iterator<Item = Plain> {
    let mut rng = Rng::with_seed(seed);
    (0..150).map(move |round| {
        let most = if round % 75 == 0 { 32 } else { 6 };
        let width = rng.usize(3..=most);
        Plain::random(width, if is_square { width } else { rng.usize(3..=most) }, 3, &mut rng)
    })
}

#[test]
fn ruled_notations() {
    for (plain, empty) in grids(1, false).zip([" ", "."].into_iter().cycle()) {
        // A blank first row above a square may be the header of a Markdown table.
        let may_have_header = plain.height == plain.width + 1
            && plain.cells[..plain.width].iter().all(Option::is_none);
        let rules = if may_have_header { Rules::new().height(plain.height) } else { Rules::new() };
        for print in RULED {
            assert_reads(&print(&plain.rows(["X", "O", empty])), rules, &plain);
        }
    }
}

#[test]
fn csv() {
    for plain in grids(6, false).chain(grids(7, true)) {
        let side = plain.width.min(plain.height);
        let is_outside_the_square =
            |cell: usize| (cell / plain.width).max(cell % plain.width) >= side;
        let is_clear = plain.width == plain.height
            || (0..plain.cells.len())
                .any(|cell| is_outside_the_square(cell) && plain.cells[cell].is_some());
        for parts in [["", ",", ""], ["\"", "\",\"", "\""], ["", "\t", ""]] {
            let text = lines(&plain.rows(["X", "O", ""]), parts).concat();
            assert_reads(&text, Rules::new().width(plain.width).height(plain.height), &plain);
            assert_eq!(
                read(&text, Rules::new().width(plain.width)).as_ref(),
                Some(&plain),
                "\n{text}"
            );
            assert_eq!(read(&text, Rules::new()).as_ref(), is_clear.then_some(&plain), "\n{text}");
        }
    }
}

#[test]
fn notations_that_show_empty_cells() {
    let alphabets = [["X", "O", "."], ["x", "o", "·"], ["❌", "⭕\u{fe0f}", "⬜"], ["1", "2", "0"]];
    for (plain, symbols) in grids(2, false)
        .filter(|plain| plain.cells.contains(&None))
        .zip(alphabets.into_iter().cycle())
    {
        let rules =
            if symbols[0] == "1" { Rules::new().marks('1', '2', '0') } else { Rules::new() };
        let rows = plain.rows(symbols);
        for print in DOTTED {
            assert_reads(&print(&rows), rules, &plain);
            assert_reads(&print(&rows), rules.width(plain.width), &plain);
        }
        assert_reads(&rows.concat().concat(), rules.width(plain.width), &plain);
        assert_reads(&rows.concat().join(","), rules.width(plain.width), &plain);
    }
}

#[test]
fn square_boards_in_doubtful_notations() {
    for (plain, empty) in grids(3, true).zip([" ", "-", "_"].into_iter().cycle()) {
        for (index, print) in SQUARE.iter().enumerate() {
            // Dashes both as ruling and as cells have no one reading.
            if (index, empty) != (1, "-") {
                assert_reads(&print(&plain.rows(["X", "O", empty])), Rules::new(), &plain);
            }
        }
    }
}

#[test]
fn every_three_by_three_grid_with_spaces() {
    for number in 0..3_usize.pow(9) {
        let cell =
            |index| [None, Some(Player::X), Some(Player::O)][number / 3_usize.pow(index) % 3];
        let plain = Plain { cells: (0..9).map(cell).collect(), ..Plain::empty(3, 3, 3) };
        let rows = plain.rows(["X", "O", " "]);
        assert_reads(&lines(&rows, ["", "", ""]).concat(), Rules::new(), &plain);
        for text in [rows.concat().concat(), lines(&rows, ["", "", "/"]).concat().replace('\n', "")]
        {
            assert_eq!(read(&text, Rules::new()).as_ref(), Some(&plain), "{text:?}");
        }
    }
}

#[test]
fn larger_grids_with_spaces_are_never_misread() {
    for plain in grids(4, true) {
        let text = lines(&plain.rows(["X", "O", " "]), ["", "", ""]).concat();
        assert_eq!(read(&text, Rules::new()).as_ref(), Some(&plain), "\n{text}");
        let text = trimmed(&text);
        let is_wide_enough = plain.width == 3 || text.lines().any(|line| line.len() == plain.width);
        // An empty first line above a narrower board is, by the rules, a break after the opening quote.
        if plain.width > 4 && is_wide_enough && text.lines().any(|line| line.len() < plain.width) {
            assert_eq!(read(&text, Rules::new()), None, "\n{text}");
            let rules = Rules::new().width(plain.width).height(plain.height);
            assert_eq!(read(&text, rules), Some(plain), "\n{text}");
        } else if is_wide_enough {
            assert_eq!(read(&text, Rules::new()), Some(plain), "\n{text}");
        } else if !text.starts_with('\n') {
            assert_eq!(super::read(&text, Rules::new()), None, "\n{text}");
        }
    }
    for plain in grids(5, false) {
        let (text, rules) = (
            lines(&plain.rows(["X", "O", " "]), ["", "", ""]).concat(),
            Rules::new().width(plain.width),
        );
        assert_eq!(read(&text, rules).as_ref(), Some(&plain), "\n{text}");
    }
}
