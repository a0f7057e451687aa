//! Any tokens give a value, items or errors, never a panic.
#![no_main]

extern crate proc_macro;

// A proc-macro crate cannot be a library, so its modules are compiled again here.
#[path = "../../ttt-macros/src"]
mod macros {
    pub mod allow;
    pub mod boards;
    pub mod display;
    pub mod input;
    pub mod messages;
    pub mod report;
    pub mod solver;
    pub mod stats;
}

use macros::boards::{BOARD, POSITION, POSITIONS, RUNS};
use macros::display::TEXT;
use macros::solver::{PUZZLES, SOLVE, STRATEGY};
use macros::stats::TEXT_STATS;
use macros::{allow, boards, display, input, messages, report};
use quote::quote;

const WORDS: &str = r##"X O . . _ - ; ; / , , , = ! & @ :: [ ] [ ] ( ) 0 1 3 33 1.0 2u8 99999999999999999999999 'X' '\x20' 'é' b'O'
    "" "X" "X.." "xob" "X../.O./..." "X\n\x20O\n" "❌⭕\u{fe0f}⬜" "\u{feff}\r\n" b"\xff" c"XO." "X"x ..= ..
    moves= corners= gravity= "1,3" into= legal= false to_move= < > | "1,3/7,9" "519" "b2a1" "1.(0,0)" k= width= height= null Some first= marks= allow= vowels= normalize= font= ASCII columns= lines= pixels= wrap= bytes= values= n= HD44780_A00 "{n}\x20a\u{ad}b-日日{{" at= keys= => "*" skip= fallback= fonts= escapes= none u8 f32 : "{n:02.1}{{n}}\\n%<PRI" languages= subset= placeholders= printf braces "%1$*2$ld%" "a" "/a" "o\u{303}" r#"{"a":{"é-b":"\u0142\n"}}"#
    "STARTFONT\x202\nCHARSET_REGISTRY\x20ISO10646\n" "STARTCHAR\nENCODING\x2088\nDWIDTH\x203\nENDCHAR\n" "ENDFONT" win_in= unique= "#t\nX........" frist= true Player concat! env! include_str! format!"##;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let [choice, bytes @ ..] = data else { return };
    let words: Vec<&str> = WORDS.split_whitespace().collect();
    let source: String = match choice & 128 {
        0 => bytes.iter().flat_map(|&byte| [words[usize::from(byte) % words.len()], " "]).collect(),
        _ => String::from_utf8_lossy(bytes).into(),
    };
    let Ok(input) = source.parse::<proc_macro2::TokenStream>() else { return };
    let all = [BOARD, POSITION, POSITIONS, RUNS, TEXT, TEXT_STATS, PUZZLES, SOLVE, STRATEGY];
    let output = match usize::from(choice & 127) % 11 {
        index @ ..6 => all[index].expand(input),
        index @ ..9 => all[index].expand(quote!(budget = 300, #input)),
        9 => messages::messages(input),
        _ => messages::messages(quote!(struct M, #input)),
    };
    // Only in an editor may a call give neither a value nor an error.
    assert!(!output.to_string().contains("__private :: placeholder"));
    // What is passed on as the user wrote it, such as the expressions of `into`, is for rustc to check.
    if !source.contains("into") && !source.contains("struct") && !source.contains(": ") {
        syn::parse2::<syn::Block>(quote!({ #output })).unwrap();
    }
});
