//! Reads a board from a file or standard input, and prints its state or its error.
//!
//! `cargo run --example check -- board.csv height=3 marks=1,-1,0`

use std::error::Error;
use std::fs::File;
use std::io::{self, Read};
use std::process::ExitCode;

use ttt::{Player, Rules, State};

const USAGE: &str = "usage: check [FILE] [k=N] [first=X|O] [marks=X,O,EMPTY] [width=N] [height=N]";

/// Enough for the engine to refuse an endless input as too long.
const MOST_BYTES: u64 = (16 << 20) + 1;

fn main() -> ExitCode {
    let arguments: Vec<String> =
        std::env::args_os().skip(1).map(|text| text.to_string_lossy().into()).collect();
    let Some((path, rules)) = parse_arguments(&arguments) else {
        eprintln!("{USAGE}");
        return ExitCode::from(2);
    };
    match check(path, rules) {
        Ok(state) => {
            println!("{state}");
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("{}: {error}", path.unwrap_or("standard input"));
            ExitCode::FAILURE
        }
    }
}

/// The file's path, and the `Rules` that the options give. Each is the method of the same name.
fn parse_arguments(arguments: &[String]) -> Option<(Option<&str>, Rules)> {
    let (mut path, mut rules) = (None, Rules::new());
    for argument in arguments {
        match argument.split_once('=') {
            Some(("k", k)) => rules = rules.k(k.parse().ok()?),
            Some(("width", width)) => rules = rules.width(width.parse().ok()?),
            Some(("height", height)) => rules = rules.height(height.parse().ok()?),
            Some(("first", "X")) => rules = rules.first(Player::X),
            Some(("first", "O")) => rules = rules.first(Player::O),
            Some(("marks", marks)) => {
                let [x, o, empty] = marks.split(',').collect::<Vec<_>>().try_into().ok()?;
                rules = rules.mark_words(x, o, empty);
            }
            _ if path.is_some() || matches!(&argument[..], "-h" | "--help") => return None,
            _ => path = Some(&argument[..]),
        }
    }
    Some((path.filter(|&path| path != "-"), rules))
}

fn check(path: Option<&str>, rules: Rules) -> Result<State, Box<dyn Error>> {
    let input: Box<dyn Read> = match path {
        Some(path) => Box::new(File::open(path)?),
        None => Box::new(io::stdin()),
    };
    let text = io::read_to_string(input.take(MOST_BYTES)).map_err(|error| match error.kind() {
        io::ErrorKind::InvalidData => "it is not UTF-8; save it as UTF-8".into(),
        _ => error.to_string(),
    })?;
    Ok(rules.check(&text)?)
}
