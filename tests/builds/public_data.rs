//! Public data sets, through the macros themselves. They are read from the folder `TTT_DATA` names.
//!
//! - `uci-endgames.csv`: David Aha's UCI Tic-Tac-Toe Endgame set, as in datasets/tic-tac-toe (PDDL).
//! - `exercism-state-of-tic-tac-toe.json`: Sascha Mann's exercise, from exercism/problem-specifications (MIT).
//! - `connect-four-endgames.txt`: Pascal Pons's end-game test set, as in benjaminrall/connect-four-ai (MIT).

use std::{env, fs, path::Path};

use crate::scratch::Scratch;
use serde_json::Value;

fn data(name: &str) -> String {
    let folder = env::var_os("TTT_DATA").expect("TTT_DATA names the folder of the public data");
    fs::read_to_string(Path::new(&folder).join(name)).unwrap()
}

#[test]
#[ignore = "needs TTT_DATA"]
fn uci_endgames() {
    let assertion = |line: &str| {
        let (cells, x_won) = line.rsplit_once(',').unwrap();
        format!(
            "const _: () = {{ let state = ttt::board!({cells:?}, marks = \"xob\"); assert!(state.to_move().is_none());
            assert!(matches!(state.status(), ttt::Status::Win(ttt::Player::X)) == {x_won}); }};\n"
        )
    };
    let assertions: Vec<String> = data("uci-endgames.csv").lines().skip(1).map(assertion).collect();
    assert_eq!(assertions.len(), 958);
    assert_eq!(
        Scratch::new("uci").write("src/lib.rs", assertions.concat()).cargo("check", &[]),
        Ok(String::new())
    );
}

#[test]
#[ignore = "needs TTT_DATA"]
fn exercism() {
    let file: Value = serde_json::from_str(&data("exercism-state-of-tic-tac-toe.json")).unwrap();
    let all: Vec<&Value> = file["cases"]
        .as_array()
        .unwrap()
        .iter()
        .flat_map(|group| group["cases"].as_array().unwrap())
        .collect();
    let live: Vec<&&Value> = all
        .iter()
        .filter(|case| !all.iter().any(|other| other["reimplements"] == case["uuid"]))
        .collect();
    assert_eq!(live.len(), 29);

    let (mut legal, mut illegal, mut expected) = (String::new(), String::new(), Vec::new());
    for case in live {
        let call = format!("ttt::board!({})", case["input"]["board"]);
        if let Some(error) = case["expected"]["error"].as_str() {
            illegal += &format!("const _: ttt::State = {call};\n");
            expected.push(match error {
                "Wrong turn order: X went twice" => {
                    ("error: wrong turn order", "X moved twice in a row")
                }
                "Wrong turn order: O started" => ("error: wrong turn order", "O started"),
                _ => ("error: play continued after a win", ""),
            });
        } else {
            let code = ["ongoing", "draw", "win"]
                .iter()
                .position(|&name| case["expected"] == name)
                .unwrap()
                + 1;
            legal += &format!("const _: () = assert!({call}.code() == {code});\n");
        }
    }
    assert_eq!(
        Scratch::new("exercism-legal").write("src/lib.rs", legal).cargo("check", &[]),
        Ok(String::new())
    );
    let report = Scratch::new("exercism-illegal").write("src/lib.rs", illegal).errors();
    let errors: Vec<&str> = report
        .lines()
        .filter(|line| line.starts_with("error") && !line.contains("could not compile"))
        .collect();
    assert_eq!(errors.len(), expected.len(), "{report}");
    for (error, (start, end)) in errors.iter().zip(expected) {
        assert!(error.starts_with(start) && error.ends_with(end), "{error}");
    }
}

#[test]
#[ignore = "needs TTT_DATA"]
fn connect_four_endgames() {
    let (mut games, mut grids) = (String::new(), String::new());
    for line in data("connect-four-endgames.txt").lines() {
        let (game, mut grid) = (line.split(' ').next().unwrap(), [['.'; 7]; 6]);
        for (turn, col) in game.bytes().map(|digit| usize::from(digit - b'1')).enumerate() {
            grid.iter_mut().rfind(|row| row[col] == '.').unwrap()[col] = ['X', 'O'][turn % 2];
        }
        games += &format!("{game}\n");
        grids += &(grid.map(String::from_iter).join("/") + "\n");
    }
    let main = r#"
        macro_rules! pack {
            ($($input:tt)*) => { ttt::positions!($($input)*, width = 7, height = 6, k = 4, gravity = true, into = ['X', 'O', '.']) };
        }
        static GAMES: [[[char; 7]; 6]; 1000] = pack!(moves = include_str!("games.txt"), corners = "1 7");
        static GRIDS: [[[char; 7]; 6]; 1000] = pack!(include_str!("grids.txt"));
        fn main() {
            assert_eq!(GAMES, GRIDS);
            GAMES.iter().for_each(|grid| println!("{}", grid.map(String::from_iter).join("/")));
        }"#;
    let scratch = Scratch::new("connect-four");
    scratch.write("src/main.rs", main).write("src/games.txt", games).write("src/grids.txt", &grids);
    assert_eq!(scratch.run(), grids);
}
