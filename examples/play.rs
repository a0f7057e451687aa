//! Play in a terminal: `cargo run --example play`, or for example `cargo run --example play 4 easy`.

use std::io::{self, BufRead, Write};
use std::process::ExitCode;

use ttt::{Board, Outlook, Player, Square};

const USAGE: &str = "usage: play [3 | 4] [easy | medium | hard]";

fn main() -> ExitCode {
    let (mut is_large, mut level) = (false, Level::Hard);
    for argument in std::env::args_os().skip(1) {
        match argument.to_str() {
            Some("3" | "3x3") => is_large = false,
            Some("4" | "4x4") => is_large = true,
            Some("easy") => level = Level::Easy,
            Some("medium") => level = Level::Medium,
            Some("hard") => level = Level::Hard,
            _ => {
                eprintln!("{USAGE}");
                return ExitCode::FAILURE;
            }
        }
    }
    match if is_large { play::<4>(level) } else { play::<3>(level) } {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}

#[derive(Clone, Copy)]
enum Level {
    /// It takes a win.
    Easy,
    /// It also blocks one.
    Medium,
    /// It is perfect on 3×3, and sees six plies ahead on 4×4.
    Hard,
}

fn best_move<const N: usize>(board: &Board<N, N, N>, level: Level) -> (Square, Outlook) {
    let plies = match level {
        Level::Easy => 1,
        Level::Medium => 2,
        Level::Hard if N == 3 => 9,
        Level::Hard => 6,
    };
    board.best_move(plies).expect("the game goes on")
}

/// One game on an N×N board, where N in a row win.
fn play<const N: usize>(level: Level) -> io::Result<()> {
    // Bytes, so that input in any encoding gets a new prompt.
    let mut lines = io::stdin().lock().split(b'\n');
    let mut out = io::stdout();
    let (mut board, mut history) = (Board::<N, N, N>::new(), Vec::new());
    writeln!(out, "You are X, and {N} in a row win.")?;
    writeln!(out, "Type a row and a column, such as `1 3`, or `hint`, `undo` or `quit`.")?;
    while let Some(player) = board.to_move() {
        let square = if player == Player::O {
            let (square, _) = best_move(&board, level);
            writeln!(out, "I play {square}.")?;
            square
        } else {
            write!(out, "\n{board}\nYour move: ")?;
            out.flush()?;
            let line = lines.next().transpose()?.unwrap_or(b"q".into()).to_ascii_lowercase();
            let Some(square) = parse_square(&line) else {
                match line.trim_ascii() {
                    b"q" | b"quit" => return writeln!(out),
                    b"h" | b"hint" => writeln!(out, "{}", hint(&board))?,
                    b"u" | b"undo" => {
                        writeln!(out, "{}", undo_both_moves(&mut board, &mut history))?
                    }
                    _ => {
                        writeln!(out, "Type two numbers from 1 to {N}: the row, then the column.")?
                    }
                }
                continue;
            };
            square
        };
        match board.play(square) {
            Ok(_) => history.push(square),
            Err(error) => writeln!(out, "{error}")?,
        }
    }
    writeln!(out, "\n{board}\n{}", board.state())
}

fn hint<const N: usize>(board: &Board<N, N, N>) -> String {
    match best_move(board, Level::Hard) {
        (square, Outlook::Win(1)) => format!("Try {square}: it wins."),
        (square, Outlook::Win(plies)) => {
            format!("Try {square}: you win in {} turns.", plies.div_ceil(2))
        }
        (square, Outlook::Loss(_)) => format!("Try {square}, but I can win."),
        (square, Outlook::Draw) => format!("Try {square}: best play is a draw."),
        (square, Outlook::Open) => format!("Try {square}."),
    }
}

/// Takes back the computer's last move, and the player's before it.
fn undo_both_moves<const N: usize>(
    board: &mut Board<N, N, N>,
    history: &mut Vec<Square>,
) -> &'static str {
    let Some(start) = history.len().checked_sub(2) else {
        return "There is nothing to undo.";
    };
    for square in history.drain(start..).rev() {
        board.undo(square).expect("it was the last move");
    }
    "Undone."
}

/// `1 3`, `1,3` or `13`, counted from 1.
fn parse_square(line: &[u8]) -> Option<Square> {
    let symbols: Vec<u8> =
        line.iter().copied().filter(|&byte| !byte.is_ascii_whitespace() && byte != b',').collect();
    match symbols[..] {
        [row @ b'1'..=b'9', col @ b'1'..=b'9'] => Some(Square::new(row - b'1', col - b'1')),
        _ => None,
    }
}
