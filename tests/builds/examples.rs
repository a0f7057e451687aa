//! The examples that read input answer all of it without a panic.

use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::{Deserializer, Value};

/// Whether the example succeeds, and all that it prints.
fn run(example: &str, arguments: &[&str], input: &[u8]) -> (bool, String) {
    // The features and the profile are those of the usual test run, so nothing is built twice.
    let build = [
        "build",
        "--quiet",
        "--offline",
        "--workspace",
        "--profile=test",
        "--message-format=json",
        "--example",
    ];
    let messages = Command::new(env!("CARGO")).args(build).arg(example).output().unwrap().stdout;
    let executable = Deserializer::from_slice(&messages)
        .into_iter::<Value>()
        .find_map(|message| Some(message.ok()?["executable"].as_str()?.to_owned()));
    let mut child = Command::new(executable.expect("the example builds"))
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(input).unwrap();
    let output = child.wait_with_output().unwrap();
    (output.status.success(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

#[test]
fn check() {
    assert_eq!(
        run("check", &[], b"X  \r\n XO\r\nOX \r\n"),
        (true, "ongoing after 5 moves, O to move\n".into())
    );
    let spreadsheet = b"\xef\xbb\xbf;A;B;C\r\n1;1.0;0;0\r\n2;0;-1.0;0\r\n3;0;0;0\r\n";
    assert_eq!(
        run("check", &["-", "marks=1,-1,0", "height=3"], spreadsheet),
        (true, "ongoing after 2 moves, X to move\n".into())
    );
    let (succeeds, output) = run("check", &["width=wide"], b"");
    assert!(!succeeds && output.starts_with("usage:"), "{output}");
    for (file, cause) in [
        ("impossible.txt", "play continued"),
        ("zero.txt", "line 2"),
        ("latin1.txt", "not UTF-8"),
        ("missing.txt", "os error"),
    ] {
        let (succeeds, output) = run("check", &[&format!("ui/files/{file}")], b"");
        assert!(!succeeds && output.contains(file) && output.contains(cause), "{output}");
    }
}

#[test]
fn play() {
    let (succeeds, output) =
        run("play", &[], b"one\n\xff\n\n0 0\n4 4\n1 1\n1,1\n12\n13\n21\n23\n31\n32\n33\n");
    assert!(
        succeeds && output.contains("off the board") && output.contains("is taken"),
        "{output}"
    );
    assert_eq!(output.matches("Type two numbers").count(), 4);
    assert!(output.ends_with("O wins after 6 moves\n"), "{output}");
    assert!(run("play", &[], b"").0);
}

#[test]
fn play_has_levels_a_hint_undo_and_two_sizes() {
    let top_row = b"11\n12\n13\n14\n";
    assert!(run("play", &["easy"], top_row).1.ends_with("X wins after 5 moves\n"));
    assert!(run("play", &["4", "easy"], top_row).1.ends_with("X wins after 7 moves\n"));
    assert!(run("play", &["medium"], top_row).1.contains("I play row 1, column 3."));
    assert!(run("play", &["hard", "4"], top_row).1.contains("is taken"));

    let (_, output) = run("play", &["easy"], b"undo\n11\n12\nhint\nUNDO\nu\nh\n");
    let answers = output.lines().filter_map(|line| line.strip_prefix("Your move: "));
    assert_eq!(
        Vec::from_iter(answers.filter(|answer| !answer.starts_with("I play"))),
        [
            "There is nothing to undo.",
            "Try row 1, column 3: it wins.",
            "Undone.",
            "Undone.",
            "Try row 2, column 2: best play is a draw.",
            ""
        ]
    );
    assert!(output.ends_with(". . .\n. . .\n. . .\nYour move: \n"), "{output}");
    assert_eq!(
        run("play", &["5"], b""),
        (false, "usage: play [3 | 4] [easy | medium | hard]\n".into())
    );
}

#[test]
fn lcd() {
    let (succeeds, output) = run("lcd", &[], b"");
    let lines = Vec::from_iter(output.lines().map(str::trim_end));
    assert!(succeeds);
    assert_eq!(
        lines,
        [
            r"00: \x00 Die T\xf5r ist offen,",
            "40: bitte zumachen",
            "14:",
            r"54: K\xf5hlraum -18\xdfC"
        ]
    );
}
