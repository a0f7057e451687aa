//! Play against the table in a terminal: `cargo run --example play`.

use std::io::{self, BufRead, Write};

use ttt::{Board, Player, Square, Strategy, strategy};

static PERFECT: Strategy<3, 3> = strategy!(".../.../...");

fn main() -> io::Result<()> {
    // Bytes, so that input in any encoding gets a new prompt.
    let mut lines = io::stdin().lock().split(b'\n');
    let mut out = io::stdout();
    let mut board = Board::new();
    writeln!(out, "You are X. Type a row and a column, such as `1 3`, or `q` to quit.")?;
    while let Some(player) = board.state().to_move() {
        let square = if player == Player::X {
            write!(out, "\n{board}\nYour move: ")?;
            out.flush()?;
            let line = lines.next().transpose()?.unwrap_or(b"q".into());
            match (line.trim_ascii(), parse_square(&line)) {
                (b"q" | b"Q" | b"quit", _) => return writeln!(out),
                (_, Some(square)) => square,
                (_, None) => {
                    writeln!(out, "Type two numbers from 1 to 3: the row, then the column.")?;
                    continue;
                }
            }
        } else {
            let square = PERFECT.best_move(&board).expect("the table covers every game");
            writeln!(out, "I play {square}.")?;
            square
        };
        if let Err(error) = board.play(square) {
            writeln!(out, "{error}")?;
        }
    }
    writeln!(out, "\n{board}\n{}", board.state())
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
