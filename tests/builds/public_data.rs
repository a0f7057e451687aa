//! Public data sets, through the macros themselves. They are read from the folder `TTT_DATA` names.
//!
//! - `uci-endgames.csv`: David Aha's UCI Tic-Tac-Toe Endgame set, as in datasets/tic-tac-toe (PDDL).
//! - `exercism-state-of-tic-tac-toe.json`: Sascha Mann's exercise, from exercism/problem-specifications (MIT).
//! - `connect-four-endgames.txt`: Pascal Pons's end-game test set, as in benjaminrall/connect-four-ai (MIT).
//! - `catalogues/`: the translations of IronOS and Prusa-Firmware-Buddy (GPL 3), of PebbleOS (Apache 2.0), and
//!   of Krux, Slint's printer demo, BusPirate5-firmware, evcc and CircuitPython (MIT).

use std::path::PathBuf;
use std::{env, fs};

use crate::scratch::{ROOT, Scratch};
use serde_json::Value;

fn folder() -> PathBuf {
    env::var_os("TTT_DATA").expect("TTT_DATA names the folder of the public data").into()
}

fn data(name: &str) -> String {
    fs::read_to_string(folder().join(name)).unwrap()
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

/// A crate with one call for a folder of `catalogues`, whose files are given by tag.
fn catalogue(name: &str, files: &[(&str, &str)], options: &str) -> Scratch {
    let dependency = format!("ttt-literal = {{ path = {ROOT:?}, features = [\"json\", \"po\"] }}");
    let path = |file| folder().join("catalogues").join(name).join(file);
    let languages: String = files
        .iter()
        .map(|(tag, file)| format!("{tag:?} => include_str!({:?}),", path(file)))
        .collect();
    let main = format!(
        r#"ttt::messages! {{ #[derive(Debug)] struct Texts, languages = [{languages}], {options} }}
        fn main() {{ print!("{{}}", format!("{{:#?}}", Texts::LANGUAGES[1].1).lines().count() - 2) }}"#
    );
    let scratch = Scratch::with(&format!("{name}-{}", options.len()), "2024", &dependency);
    scratch.write("src/main.rs", main);
    scratch
}

const BUDDY: [(&str, &str); 3] = [
    ("en", "Prusa-Firmware-Buddy_de.po"),
    ("de", "Prusa-Firmware-Buddy_de.po"),
    ("es", "Prusa-Firmware-Buddy_es.po"),
];

/// Each catalogue in one call. Buddy's and Krux's get further options.
fn every_catalogue(buddy: &str, krux: &str) -> [Scratch; 5] {
    let ironos = [
        ("en", "translation_EN.json"),
        ("de", "translation_DE.json"),
        ("ja", "translation_JA_JP.json"),
        ("ru", "translation_RU.json"),
        ("zh-CN", "translation_ZH_CN.json"),
    ];
    let notes =
        r#"skip = ["*_comments", "*_data_types", "*_en_us"], fallback = true, escapes = true"#;
    [
        catalogue("buddy", &BUDDY, buddy),
        catalogue("buspirate", &[("en", "en-us.json"), ("pl", "pl-pl.json")], notes),
        catalogue("ironos", &ironos, r#"skip = "temp_unit_fahrenheit""#),
        catalogue("krux", &[("ja", "ja-JP.json"), ("de", "de-DE.json")], krux),
        catalogue("slint", &[("en", "printerdemo.po"), ("fr", "printerdemo.po")], ""),
    ]
}

#[test]
#[ignore = "needs TTT_DATA"]
fn with_no_option_the_catalogues_have_two_wrong_placeholders() {
    let reports =
        every_catalogue("", "").map(|it| it.cargo("check", &[]).err().unwrap_or_default());
    let errors = Vec::from_iter(
        reports.iter().flat_map(|it| it.lines()).filter(|it| it.starts_with("error: in ")),
    );
    assert!(
        matches!(errors[..], [buddy, krux] if buddy.starts_with("error: in es, `Tool %d offset %c") && krux.starts_with("error: in de, ") && krux.contains("`%S`")),
        "{reports:#?}"
    );
    for report in reports.iter().filter(|it| !it.is_empty()) {
        assert!(
            report.contains("`placeholders = none` in `keys`")
                && report.contains("due to 1 previous"),
            "{report}"
        );
    }
}

/// The errors of one more catalogue, which has a key that its source has dropped, or blank `msgid`s.
fn faults(name: &str, files: [(&str, &str); 2]) -> Vec<String> {
    let report = catalogue(name, &files, "fallback = true").cargo("check", &[]).err();
    let lines = report.iter().flat_map(|it| it.lines()).filter(|it| it.starts_with("error"));
    lines.filter(|it| !it.contains("could not compile")).map(String::from).collect()
}

#[test]
#[ignore = "needs TTT_DATA"]
fn with_fallback_alone_only_real_faults_are_refused() {
    assert_eq!(faults("pebble", [("en", "it_IT.po"), ("it", "it_IT.po")]), [""; 0]);
    let evcc = faults("evcc", [("en", "en.json"), ("fr", "fr.json")]);
    assert!(matches!(&evcc[..], [only] if only.contains("has `{duration}`, which")), "{evcc:#?}");
    let swedish = faults("circuitpython", [("en", "sv.po"), ("sv", "sv.po")]);
    let are_of_q = swedish.iter().all(|it| it.starts_with("error: in sv, `%q"));
    assert!(swedish.len() == 2 && are_of_q, "{swedish:#?}");
}

#[test]
#[ignore = "needs TTT_DATA"]
fn every_catalogue_compiles_whole_in_one_call() {
    let unchecked = |pattern| format!("keys = [{pattern:?} => [placeholders = none]]");
    let fields =
        every_catalogue(&unchecked("tool_d_offset_c*"), &unchecked("value_s_out_of_range_s_s"));
    let keys = serde_json::from_str::<Value>(&data("catalogues/buspirate/en-us.json"))
        .unwrap()
        .as_object()
        .unwrap()
        .len();
    assert_eq!(
        fields.map(|scratch| scratch.run().parse::<usize>().unwrap()),
        [1466, keys, 160, 376, 99]
    );
}

/// The lines are those that `msgfmt --check-format` names. It finds two more in the German.
#[test]
#[ignore = "needs TTT_DATA"]
fn buddys_spanish_has_three_faults() {
    let scratch = catalogue("buddy", &BUDDY, "placeholders = printf");
    let errors = scratch.errors();
    assert!(
        errors.contains("due to 5 previous errors")
            && errors.matches("error: in es, ").count() == 3,
        "{errors}"
    );
    for line in [3477, 3558, 3564] {
        assert!(errors.contains(&format!("_es.po:{line}:")), "{errors}");
    }
}
