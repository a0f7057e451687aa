//! No text makes the reader panic, lose a mark, or point outside the text. A board that it reads
//! reads back from its own print, and reads the same with its size stated.
#![no_main]

use ttt_core::__host::{Case, Grid, Reader};
use ttt_core::{Error, Player, Rules};

/// Most bytes stand for a symbol that the reader knows, so that most inputs get far.
const SYMBOLS: &[&str] = &[
    "X", "O", ".", " ", " ", "\n", "\n", "|", "|", "-", "_", "+", ",", ";", "/", "\t", "\r\n",
    "\"", "#", "x", "0", ":", "=", "─", "│", "┼", "❌", "\u{fe0f}", "\u{a0}", "\u{feff}", "\0",
    "---", "[", "]", "'", "null", "Some(", ")", "1", "2", "3", "a", "b", "c", "-1", "1.0", "    ",
    " | ",
];

const MARKS: [Option<[&str; 3]>; 8] = [
    None,
    None,
    None,
    Some(["-", "|", " "]),
    Some(["#", "_", "/"]),
    Some(["1", "2", "0"]),
    Some(["1", "-1", "0"]),
    Some(["[X]", "ab", ""]),
];

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let [options, size, bytes @ ..] = data else { return };
    let text: String = match options & 1 {
        0 => bytes.iter().map(|&byte| SYMBOLS[usize::from(byte) % SYMBOLS.len()]).collect(),
        _ => String::from_utf8_lossy(bytes).into(),
    };
    let marks = MARKS[usize::from(options >> 1) % MARKS.len()];
    let mut rules =
        marks.map_or(Rules::new(), |[x, o, empty]| Rules::new().mark_words(x, o, empty));
    if let width @ 1..=6 = size % 16 {
        rules = rules.width(width.into());
    }
    if let height @ 1..=6 = size / 16 {
        rules = rules.height(height.into());
    }
    if let Err(error) = rules.check(&text) {
        assert!(!error.to_string().is_empty());
    }
    if let Some(grid) = read(&text, rules) {
        let rows = print(&grid);
        if marks.is_none() {
            assert_no_mark_is_lost(&text, &rows);
        }
        assert_eq!(read(&rows, Rules::new()).as_ref().map(print).as_ref(), Some(&rows));
        let stated = rules.width(grid.width).height(grid.height);
        assert_eq!(read(&text, stated).as_ref().map(print), Some(rows), "{text:?} {rules:?}");
    }
    let mut report = |error: Error| assert_is_inside(&error, &text);
    let mut reader = Reader::new(&rules, Case::Either, &mut report);
    reader.pack(&text, &mut |_, start| assert!(text.is_char_boundary(start)));
    reader.rows(&text);
});

fn read(text: &str, rules: Rules) -> Option<Grid> {
    let mut errors = 0;
    let mut report = |error: Error| {
        assert_is_inside(&error, text);
        errors += 1;
    };
    let grid = Reader::new(&rules, Case::Either, &mut report).text(text);
    assert_eq!(grid.is_some(), errors == 0);
    grid
}

fn assert_is_inside(error: &Error, text: &str) {
    assert!(error.__range().is_none_or(|range| text.get(range).is_some()), "{text:?}");
}

/// The marks come in the order of the text. The letters in labels and in Rust's words are no marks.
fn assert_no_mark_is_lost(text: &str, rows: &str) {
    let marks = |text: &str| -> String {
        let mark = |symbol| match symbol {
            'X' | 'x' | '❌' => Some('X'),
            'O' | 'o' | '⭕' => Some('O'),
            _ => None,
        };
        text.chars().filter_map(mark).collect()
    };
    let text = text.replace("None", "").replace("Some(", "");
    let has_labels_up_to_o = text.contains(['N', 'n']) && text.contains(['M', 'm']);
    let has_arguments = text.contains("array(");
    assert!(marks(&text) == marks(rows) || has_labels_up_to_o || has_arguments, "{text:?}");
}

/// The grid as `X../.O./.../`.
fn print(grid: &Grid) -> String {
    let mut text = String::new();
    for (x, o) in grid.rows(Player::X).iter().zip(grid.rows(Player::O)) {
        assert!(x & o == 0 && u64::from(x | o) >> grid.width == 0);
        text.extend((0..grid.width).map(|col| match (x >> col & 1, o >> col & 1) {
            (1, _) => 'X',
            (_, 1) => 'O',
            _ => '.',
        }));
        text.push('/');
    }
    text
}
