//! Any tokens give an expression: a value or errors, never a panic.
#![no_main]

extern crate proc_macro;

// A proc-macro crate cannot be a library, so its modules are compiled again here.
#[path = "../../ttt-macros/src"]
mod macros {
    pub mod catalogue;
    pub mod expand;
    pub mod parse;
    pub mod report;
}

use macros::expand::{
    BOARD, MESSAGES, POSITION, POSITIONS, PUZZLES, RUNS, SOLVE, STRATEGY, TEXT, TEXT_STATS,
};
use macros::{catalogue, parse, report};

const WORDS: &str = r##"X O . . _ - ; ; / , , , = ! & @ :: [ ] [ ] ( ) 0 1 3 33 1.0 2u8 99999999999999999999999 'X' '\x20' 'é' b'O'
    "" "X" "X.." "xob" "X../.O./..." "X\n\x20O\n" "❌⭕\u{fe0f}⬜" "\u{feff}\r\n" b"\xff" c"XO." "X"x ..= ..
    moves= corners= gravity= "1,3" into= legal= false to_move= < > | "1,3/7,9" "519" "b2a1" "1.(0,0)" k= width= height= null Some first= marks= allow= vowels= normalize= font= ASCII columns= lines= pixels= wrap= bytes= encode= values= n= HD44780_A00 "{n}\x20a\u{ad}b-日日{{" at= keys= => "*" skip= source= fallback= language= source_language= "a" "/a" "o\u{303}" r#"{"a":{"é-b":"\u0142\n"}}"#
    "STARTFONT\x202\nCHARSET_REGISTRY\x20ISO10646\n" "STARTCHAR\nENCODING\x2088\nDWIDTH\x203\nENDCHAR\n" "ENDFONT" win_in= unique= "#t\nX........" frist= true Player concat! env! include_str! format!"##;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let [choice, bytes @ ..] = data else { return };
    let words: Vec<&str> = WORDS.split_whitespace().collect();
    let source: String = match choice & 128 {
        0 => bytes.iter().flat_map(|&byte| [words[usize::from(byte) % words.len()], " "]).collect(),
        _ => String::from_utf8_lossy(bytes).into(),
    };
    let call =
        [BOARD, POSITION, POSITIONS, MESSAGES, PUZZLES, RUNS, SOLVE, STRATEGY, TEXT, TEXT_STATS]
            .into_iter()
            .nth(usize::from((choice & 127) % 10))
            .unwrap();
    let budget = if matches!(call.signature.name, "puzzles!" | "solve!" | "strategy!") {
        "budget = 300,"
    } else {
        ""
    };
    if let Ok(input) = format!("{budget} {source}").parse() {
        let output = call.expand(input);
        // Only in an editor may a call give neither a value nor an error.
        assert!(!output.to_string().contains("__private :: placeholder"));
        syn::parse2::<syn::Expr>(output).unwrap();
    }
});
