//! Reads a board from a file or standard input, and prints its state or its error.
//!
//! `cargo run --example check -- board.txt`

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::process::ExitCode;

/// One byte past the engine's limit: enough for it to refuse an endless input.
const MOST_BYTES: u64 = (16 << 20) + 1;

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let (name, result) = match &arguments[..] {
        [] => (Path::new("standard input"), check(Ok(io::stdin()))),
        [path] if path == "-" => (Path::new("standard input"), check(Ok(io::stdin()))),
        [path] if path != "--help" && path != "-h" => (Path::new(path), check(File::open(path))),
        _ => {
            eprintln!("usage: check [FILE]");
            return ExitCode::from(2);
        }
    };
    match result {
        Ok(state) => {
            println!("{state}");
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("{}: {error}", name.display());
            ExitCode::FAILURE
        }
    }
}

fn check(input: io::Result<impl Read>) -> Result<ttt::State, Box<dyn std::error::Error>> {
    let mut bytes = Vec::new();
    input?.take(MOST_BYTES).read_to_end(&mut bytes)?;
    let text = match str::from_utf8(&bytes) {
        Ok(text) => text.into(),
        Err(_) if bytes.len() as u64 == MOST_BYTES => String::from_utf8_lossy(&bytes),
        Err(error) => {
            return Err(format!(
                "byte {} is not UTF-8; save the file as UTF-8",
                error.valid_up_to() + 1
            )
            .into());
        }
    };
    Ok(ttt::check(&text)?)
}
