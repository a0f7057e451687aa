//! No text makes the reader panic, lose a mark, or point outside the text. A board that it reads
//! reads back from its own print, and reads the same with its size stated.
#![no_main]

use ttt_core::__host::boards::{Checker, Input};
use ttt_core::__host::{Backslash, Diagnostics, Location};
use ttt_core::Rules;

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
        marks.map_or(Rules::new(), |[x, o, empty]| Rules::new().mark_words(x, o, empty)).k(3);
    if let width @ 1..=6 = size % 16 {
        rules = rules.width(width.into());
    }
    if let height @ 1..=6 = size / 16 {
        rules = rules.height(height.into());
    }
    if let Err(error) = rules.check(&text) {
        assert!(!error.to_string().is_empty());
    }
    if let Some((rows, width, height)) = read(&text, rules) {
        if marks.is_none() {
            assert_no_mark_is_lost(&text, &rows);
        }
        let expected = Some((rows.clone(), width, height));
        assert_eq!(read(&rows, Rules::new().k(3)), expected);
        assert_eq!(read(&text, rules.width(width).height(height)), expected, "{text:?} {rules:?}");
    }
    let checker = Checker::new(rules, Default::default()).0;
    if let Err(errors) = checker.pack(&text) {
        assert_are_inside(&errors, &[&text]);
    }
    let skips = |(at, _)| Backslash { at, skipped: " ".repeat(at % 5) };
    let backslashes = Vec::from_iter(text.char_indices().step_by(3).map(skips));
    for check in [Checker::check_backslashes, Checker::check_backslashes_in_pack] {
        if let Err(error) = check(&checker, &text, &backslashes) {
            assert_are_inside(&error.into(), &[&text]);
        }
    }
    let rows: Vec<&str> = text.split('\n').collect();
    if let Err(errors) = checker.position(&Input::Strings(rows.clone())) {
        assert_are_inside(&errors, &rows);
    }
});

/// The grid as `X../.O./.../`, with its width and height. An impossible one is read from its drawing.
fn read(text: &str, rules: Rules) -> Option<(String, usize, usize)> {
    let rows: Vec<String> =
        match Checker::new(rules, Default::default()).0.position(&Input::Text(text)) {
            Ok(position) => {
                let ([xs, os], [width, ..]) = (position.sides(), position.dimensions());
                xs.iter().zip(os).map(|(&x, &o)| print_row(x, o, width)).collect()
            }
            Err(errors) => {
                assert_are_inside(&errors, &[text]);
                let drawing = &errors.shown.iter().find(|error| !error.drawing.is_empty())?.drawing;
                drawing.lines().skip(1).map(|row| row.replace([' ', '[', ']'], "")).collect()
            }
        };
    Some((rows.join("/") + "/", rows[0].len(), rows.len()))
}

fn assert_are_inside(errors: &Diagnostics, texts: &[&str]) {
    assert!(!errors.is_empty(), "{texts:?}");
    for error in &errors.shown {
        match error.location.clone() {
            Location::Bytes(index, range) => {
                assert!(texts[index].get(range).is_some(), "{texts:?}")
            }
            Location::InPack(start) => assert!(texts[0].is_char_boundary(start), "{texts:?}"),
            Location::Items(range) => assert!(range.end <= texts.len(), "{texts:?}"),
            _ => {}
        }
    }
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

fn print_row(x: u32, o: u32, width: usize) -> String {
    assert!(x & o == 0 && u64::from(x | o) >> width == 0);
    let cell = |col| match (x >> col & 1, o >> col & 1) {
        (1, _) => 'X',
        (_, 1) => 'O',
        _ => '.',
    };
    (0..width).map(cell).collect()
}
