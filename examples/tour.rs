//! The main job, with results printed: `cargo run --example tour`.

use ttt::{Board, Runs, Solution, State, TextStats, board, position, runs, solve, text_stats};

const WON: State = board! {
    X X X;
    . O O;
    . . .;
};

const RUNS: Runs = runs!("O..X/.OX./.XO./X..O");

const PUZZLE: Board<3, 3> = position!("XO./.../...");
const ANSWER: Solution = solve!("XO./.../...");

/// A board as NumPy prints it.
const PASTED: State = board!("[[ 1  0  0]\n [ 0 -1  0]\n [ 0  0  0]]", marks = [1, -1, 0]);

const TEXT: TextStats = text_stats!("sõida tasa üle silla");

fn main() {
    println!("board!      {WON} (code {})", WON.code());
    println!("            {PASTED}");
    println!("runs!       {RUNS}");
    println!("\nposition!\n{PUZZLE}\nsolve!      {ANSWER}, starting at any of");
    for square in ANSWER.best_moves() {
        println!("            {square}");
    }
    println!("\ntext_stats! {TEXT}");

    // In a macro, each of these would stop the build.
    println!();
    for text in ["OOX/.../...", "XXX/OOO/...", "X../.0./...", "X2/1O1/3"] {
        if let Err(error) = ttt::check(text) {
            println!("{text} {error}");
        }
    }
}
