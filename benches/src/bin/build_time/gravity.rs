//! The search for an order of drops.

use std::path::Path;
use std::{env, fs};

use super::report;

pub fn run() {
    let board = |k| {
        format!(
            r#"pub const S: ttt::State = ttt::board!(include_str!("input.txt"), k = {k}, gravity = true);"#
        )
    };
    // Hill climbing on the positions that the search visits found no slower one. It has 139,398.
    let slowest = "OXOOOXO/XOXXXOX/XXXOXXX/XOXXXOX/OXOOOXO/OOOXOOO";
    report("the slowest 7×6 grid", &board(4), slowest);
    for side in [8, 16, 32] {
        // X has no first move, which a search from the top finds out last.
        let rows = (0..side).rev().map(|row| match row {
            0 | 1 => ["O", "X"][row].repeat(side - 1) + ".\n",
            _ => ["XXOO", "OOXX"][row % 2].repeat(8)[..side - 1].to_owned() + ".\n",
        });
        report(&format!("a hopeless {side}×{side} grid"), &board(side), &rows.collect::<String>());
    }

    let Some(folder) = env::var_os("TTT_DATA") else {
        return println!("NOT MEASURED: set TTT_DATA to the folder of connect-four-endgames.txt");
    };
    let (mut games, mut grids) = (String::new(), String::new());
    for line in
        fs::read_to_string(Path::new(&folder).join("connect-four-endgames.txt")).unwrap().lines()
    {
        let (game, mut columns) = (line.split(' ').next().unwrap(), [const { Vec::new() }; 7]);
        for (digit, mark) in game.bytes().zip("XO".chars().cycle()) {
            columns[usize::from(digit - b'1')].push(mark);
        }
        for row in (0..6).rev() {
            grids.extend(columns.iter().map(|column| column.get(row).unwrap_or(&'.')));
            grids.push('\n');
        }
        (games, grids) = (games + game + "\n", grids + "\n");
    }
    let pack = |start| {
        let call = format!(
            r#"{start} include_str!("input.txt"), width = 7, height = 6, k = 4, into = [1, 2, 0]"#
        );
        format!("pub static P: [[[u8; 7]; 6]; 1000] = ttt::positions!({call});")
    };
    report("1,000 endgames as grids", &pack("gravity = true,"), &grids);
    report("the same without gravity", &pack(""), &grids);
    report(
        "the same as lists of columns",
        &pack(r#"gravity = true, corners = "1 7", moves ="#),
        &games,
    );
}
