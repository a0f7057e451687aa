//! Packs of games, beside packs of the grids that they leave.

use benches::{Crate, medians};
use ttt_core::Board;

pub fn run() {
    for count in [10_000, 100_000] {
        games_and_grids::<3, 3>(count, 9);
    }
    for count in [1000, 10_000] {
        games_and_grids::<15, 5>(count, 40);
    }
}

/// Random games of at most so many moves.
fn games_and_grids<const SIDE: usize, const K: usize>(count: usize, moves: usize) {
    let (mut rng, mut games, mut grids) =
        (fastrand::Rng::with_seed(1), String::new(), String::new());
    for _ in 0..count {
        let mut board = Board::<SIDE, SIDE, K>::new();
        for _ in 0..rng.usize(1..=moves) {
            let Some(square) = rng.choice(Vec::from_iter(board.legal_moves())) else { break };
            board.play(square).unwrap();
            games +=
                &format!("{}{} ", char::from(b'a' + square.col), SIDE - usize::from(square.row));
        }
        games += "\n";
        grids += &(board.ascii().map(char::from).collect::<String>() + "\n");
    }
    let pack = |name, item: &str, start: &str, text: &str| {
        let call = format!(
            r#"ttt::positions!({start} include_str!("input.txt"), width = {SIDE}, k = {K})"#
        );
        let this = Crate::user(name, &format!("pub static P: &[{item}; {count}] = &{call};"));
        this.write("src/input.txt", text);
        this
    };
    let board = format!("ttt::Board<{SIDE}, {SIDE}, {K}>");
    let corners = format!(
        r#"corners = "a{SIDE} {0}{SIDE} / a1 {0}1", moves ="#,
        char::from(b'a' + SIDE as u8 - 1)
    );
    let crates = [
        pack("grids", &board, "", &grids),
        pack("games", &board, "moves =", &games),
        pack("corners", &board, &corners, &games),
        pack("into", &format!("[[u8; {SIDE}]; {SIDE}]"), "into = [1, 2, 0],", &grids),
    ];
    let [grids, games, corners, into] = medians(crates.each_ref(), 3, Crate::check);
    println!(
        "{count} of {SIDE}×{SIDE}: grids {grids:.2} s, games {games:.2} s, with corners {corners:.2} s, grids with into {into:.2} s"
    );
}
