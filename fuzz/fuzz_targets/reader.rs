//! No text makes the reader panic, lose a mark, or point outside the text.
#![no_main]

use ttt_core::__host::{Case, Grid, Reader};
use ttt_core::{Player, Rules};

/// Most bytes stand for a symbol that the reader knows, so that most inputs get far.
const SYMBOLS: &[&str] = &[
    "X", "O", ".", " ", " ", "\n", "\n", "|", "|", "-", "_", "+", ",", ";", "/", "\t", "\r\n",
    "\"", "#", "x", "0", ":", "=", "─", "│", "┼", "❌", "\u{fe0f}", "\u{a0}", "\u{feff}", "\0",
    "---",
];

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let [options, bytes @ ..] = data else { return };
    let text: String = match options & 1 {
        0 => bytes.iter().map(|&byte| SYMBOLS[usize::from(byte) % SYMBOLS.len()]).collect(),
        _ => String::from_utf8_lossy(bytes).into(),
    };
    let marks =
        [None, None, Some(['-', '|', ' ']), Some(['#', '_', '/'])][usize::from(options >> 1 & 3)];
    let mut rules = marks.map_or(Rules::new(), |[x, o, empty]| Rules::new().marks(x, o, empty));
    if options >> 5 > 0 {
        rules = rules.width(usize::from(options >> 5));
    }
    if let Err(error) = rules.check(&text) {
        assert!(!error.to_string().is_empty());
    }

    let mut errors = 0;
    let mut report = |error: ttt_core::Error| {
        assert!(error.__range().is_none_or(|range| text.get(range).is_some()));
        errors += 1;
    };
    let grid = Reader::new(&rules, Case::Either, &mut report).text(&text);
    assert_eq!(grid.is_some(), errors == 0);
    if let Some(grid) = grid {
        let symbols = marks
            .map_or([vec!['X', 'x', '❌'], vec!['O', 'o', '⭕']], |[x, o, _]| [vec![x], vec![o]]);
        assert_eq!(count_marks(&grid), symbols.map(|symbols| text.matches(&symbols[..]).count()));
    }
    let mut report = |error: ttt_core::Error| {
        assert!(error.__range().is_none_or(|range| text.get(range).is_some()))
    };
    Reader::new(&rules, Case::Either, &mut report)
        .pack(&text, &mut |_, start| assert!(text.is_char_boundary(start)));
    Reader::new(&rules, Case::Either, &mut report).rows(&text);
});

fn count_marks(grid: &Grid) -> [usize; 2] {
    [Player::X, Player::O].map(|player| {
        assert!(grid.rows(player).iter().all(|&row| u64::from(row) >> grid.width == 0));
        grid.rows(player).iter().map(|row| row.count_ones() as usize).sum()
    })
}
