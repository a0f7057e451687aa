//! Any tokens give an expression: a value or errors, never a panic. A literal decodes as in syn.
#![no_main]

// The compiler's own tokens exist only inside a macro call.
extern crate proc_macro2 as proc_macro;

// A proc-macro crate cannot be a library, so its modules are compiled again here.
#[path = "../../ttt-macros/src"]
mod macros {
    pub mod catalogue;
    pub mod code;
    pub mod expand;
    pub mod parse;
    pub mod report;
}

#[path = "../../ttt-macros/src/parse/decode.rs"]
#[allow(clippy::duplicate_mod, dead_code)]
mod decode;

use macros::expand::{
    BOARD, MESSAGES, POSITION, POSITIONS, PUZZLES, RUNS, SOLVE, STRATEGY, TEXT, TEXT_STATS,
};
use macros::{catalogue, code, parse, report};

const WORDS: &str = r##"X O . . _ - ; ; / , , , = ! & @ :: [ ] [ ] ( ) 0 1 3 33 1.0 2u8 99999999999999999999999 'X' '\x20' 'é' b'O'
    "" "X" "X.." "xob" "X../.O./..." "X\n\x20O\n" "❌⭕\u{fe0f}⬜" "\u{feff}\r\n" b"\xff" c"XO." "X"x ..= ..
    k= width= height= null Some first= marks= allow= vowels= normalize= font= ASCII columns= lines= pixels= at= "/a" "o\u{303}" r#"{"a":{"é-b":"\u0142\n"}}"#
    "STARTFONT\x202\nCHARSET_REGISTRY\x20ISO10646\n" "STARTCHAR\nENCODING\x2088\nDWIDTH\x203\nENDCHAR\n" "ENDFONT" win_in= unique= "#t\nX........" frist= true Player concat! env! include_str! format!"##;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let [choice, bytes @ ..] = data else { return };
    let words: Vec<&str> = WORDS.split_whitespace().collect();
    let source: String = match choice & 128 {
        0 => bytes.iter().flat_map(|&byte| [words[usize::from(byte) % words.len()], " "]).collect(),
        _ => String::from_utf8_lossy(bytes).into(),
    };
    check_literal(&source);
    let call =
        [BOARD, POSITION, POSITIONS, MESSAGES, PUZZLES, RUNS, SOLVE, STRATEGY, TEXT, TEXT_STATS]
            .into_iter()
            .nth(usize::from((choice & 127) % 10))
            .unwrap();
    let budget = if call.signature.options.contains(&"budget") { "budget = 300," } else { "" };
    if let Ok(input) = format!("{budget} {source}").parse() {
        let output = call.expand(input);
        // Only a relative path may give neither a value nor an error. A message may quote the input.
        let is_excused = source.contains("include_str") || source.contains("followed");
        assert!(is_excused || !output.to_string().contains("cannot be followed"));
        syn::parse2::<syn::Expr>(output).unwrap();
    }
});

fn check_literal(source: &str) {
    use decode::{Literal, Value};
    use syn::Lit;

    let ours = Literal::decode(source.into());
    // The compiler gives no literal with a sign or a CR, and refuses a suffix that starts with `e`.
    let Ok(token) = source.parse::<proc_macro::Literal>() else { return };
    let theirs = Lit::new(token);
    if source.starts_with('-') || source.contains('\r') || theirs.suffix().starts_with(['e', 'E']) {
        return;
    }
    let ours = ours.unwrap();
    assert_eq!(ours.suffix(), theirs.suffix());
    match (ours.value, theirs) {
        (Value::String(ours), Lit::Str(theirs)) => assert_eq!(ours, theirs.value().as_bytes()),
        (Value::String(ours), Lit::ByteStr(theirs)) => assert_eq!(ours, theirs.value()),
        (Value::String(ours), Lit::CStr(theirs)) => assert_eq!(ours, theirs.value().as_bytes()),
        (Value::Char(ours), Lit::Char(theirs)) => assert_eq!(ours, theirs.value()),
        (Value::Char(ours), Lit::Byte(theirs)) => assert_eq!(ours, char::from(theirs.value())),
        (Value::Integer(ours), Lit::Int(theirs)) => assert_eq!(ours, theirs.base10_parse().ok()),
        (Value::Float, Lit::Float(_)) => {}
        _ => panic!("another kind of literal"),
    }
}
