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

const TEXT: TextStats = text_stats!("sõida tasa üle silla");

fn main() {
    println!("board!      {WON} (code {})", WON.code());
    println!("runs!       {RUNS}");
    println!("\nposition!\n{PUZZLE}\nsolve!      {ANSWER}, starting at any of");
    for square in ANSWER.best_moves() {
        println!("            {square}");
    }
    println!("\ntext_stats! {TEXT}");

    // In a macro, each of these would stop the build.
    println!();
    for text in ["OOX/.../...", "XXX/OOO/...", "X../.0./..."] {
        if let Err(error) = ttt::check(text) {
            println!("{text} {error}");
        }
    }
}
