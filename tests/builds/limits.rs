//! The limits whose inputs are too large for `tests/ui`.

use crate::scratch::Scratch;

/// More boards than one part of an expansion holds, and more moves than one byte does.
#[test]
fn a_long_pack_keeps_its_order() {
    let board = |number: usize| {
        let cells =
            (0..18 * 18).map(|cell| if cell < number % 300 { ["X", "O"][cell % 2] } else { "." });
        cells.collect::<String>() + "\n"
    };
    let main = r#"
        static PACK: [ttt::Board<18, 18, 18>; 2001] = ttt::positions!(include_str!("pack.txt"), width = 18, k = 18);
        fn main() {
            let rules = ttt::Rules::new().width(18);
            let expected = include_str!("pack.txt").lines().map(|line| rules.board(line).unwrap());
            print!("{}", expected.eq(PACK.iter().copied()));
        }"#;
    let scratch = Scratch::new("long-pack");
    scratch
        .write("src/main.rs", main)
        .write("src/pack.txt", (0..2001).map(board).collect::<String>());
    assert_eq!(scratch.run(), "true");
}

/// More puzzles than one part of an expansion holds.
#[test]
fn a_long_pack_of_puzzles_keeps_its_titles_and_solutions() {
    let boards = ["XX./OO./...", "X.O/.O./..X", ".../.../..."];
    let pack: String =
        (0..1001).map(|number| format!("# №{number}\n{}\n", boards[number % 3])).collect();
    let main = r#"
        use ttt::{Puzzle, Solution, puzzles, solve};
        static PACK: &[Puzzle<3, 3>] = &puzzles!(include_str!("pack.txt"));
        const SOLUTIONS: [Solution; 3] = [solve!("XX./OO./..."), solve!("X.O/.O./..X"), solve!(".../.../...")];
        fn main() {
            let is_right = |&n: &usize| PACK[n].title() == format!("№{n}") && PACK[n].solution() == SOLUTIONS[n % 3];
            print!("{}", (0..PACK.len()).filter(is_right).count());
        }"#;
    let scratch = Scratch::new("long-puzzles");
    assert_eq!(scratch.write("src/main.rs", main).write("src/pack.txt", pack).run(), "1001");
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "slow, since it fills the 200 MB that it is given"]
fn a_search_that_runs_out_of_memory_is_an_error() {
    let scratch = Scratch::new("memory");
    let call =
        r#"ttt::strategy!("...../...../...../...../.....", k = 5, budget = 1_000_000_000_000)"#;
    let source = format!("pub const HUGE: ttt::Strategy<5, 5, 5> = {call};");
    let errors = scratch.write("src/lib.rs", source).rustc(&["src/lib.rs"], Some(200_000));
    assert!(errors.contains("the search ran out of memory within its `budget`"), "{errors}");
    assert!(errors.contains("due to 1 previous error"), "{errors}");
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "slow, since it uses up the budget"]
fn a_hopeless_stack_of_the_largest_size_ends_at_the_budget() {
    // X has no first move, since the bottom row is O's. A search from the top finds that out last.
    let rows = (0..32).map(|row| match row {
        30 => "X".repeat(31) + ".",
        31 => "O".repeat(31) + ".",
        _ => ["XXOO", "OOXX"][row % 2].repeat(8)[..31].to_owned() + ".",
    });
    let grid = Vec::from_iter(rows).join("/");
    let source =
        format!("pub const S: ttt::State = ttt::board!({grid:?}, k = 32, gravity = true);");
    let errors =
        Scratch::new("stack").write("src/lib.rs", source).rustc(&["src/lib.rs"], Some(300_000));
    assert!(
        errors.contains("past its `budget` of 2000000 positions, so it is not known"),
        "{errors}"
    );
}

#[test]
fn each_limit_is_named() {
    let scratch = Scratch::new("limits");
    let source = r#"
        pub const FILE: ttt::TextStats = ttt::text_stats!(include_str!("large.txt"));
        pub const JOINED: ttt::TextStats = ttt::text_stats!(concat!(include_str!("half.txt"), include_str!("half.txt"), "!"));
        pub const ALL: ttt::TextStats = ttt::text_stats!(include_str!("all.txt"));
        pub const PACK: [ttt::Board<3, 3>; 1] = ttt::positions!(include_str!("pack.txt"));
        pub const FILLED: &str = ttt::text!(include_str!("values.txt"), values = [n = include_str!("half.txt")]);
        pub const CELLS: &[[[u8; 19]; 19]] = &ttt::positions!(moves = include_str!("games.txt"), width = 19, k = 5, into = [1, 2, 0]);
        pub const DIGITS: ttt::State = ttt::board!(moves = include_str!("digits.txt"), corners = "1 3 / 7 9");"#;
    scratch.write("src/games.txt", "a1\n".repeat(6926)).write("src/digits.txt", "1".repeat(20_000));
    scratch.write("src/values.txt", "{n}".repeat(5000));
    scratch.write("src/lib.rs", source).write("src/pack.txt", "X........\n".repeat(100_001));
    scratch
        .write("src/large.txt", vec![b'a'; (16 << 20) + 1])
        .write("src/all.txt", ('\0'..=char::MAX).take(200_001).collect::<String>())
        .write("src/half.txt", vec![b'a'; 8 << 20]);
    let errors = scratch.errors();
    for expected in [
        "large.txt`: the text is too long: the limit is 16 MiB",
        "the text is too long: the limit is 16 MiB",
        "the pack has too many boards: the limit is 100000",
        "too many distinct symbols: the limit is 200000",
        "with its widest values, the text is too long: the limit is 16 MiB",
        "`into` would write out 2500286 cells: the limit is 2500000",
        "move 2, `1`, is taken",
        "due to 7 previous errors",
    ] {
        assert!(errors.contains(expected), "{errors}");
    }
}

#[test]
fn a_large_board_does_not_build_without_its_k() {
    let main = r#"use ttt::{Board, Player::X};
    fn main() {
        let _ = Board::<15, 15>::new();
        let _ = Board::<7, 6>::default();
        let _ = Board::<3, 7>::starting_with(X);
        let _ = Board::<7, 1>::from_cells([[None; 7]], X);
        let _ = Board::<8, 8>::from_moves("", X);
        let _ = "".parse::<Board<9, 9>>();
        let _ = (Board::<6, 6>::new(), Board::<7, 7, 2>::new());
    }"#;
    let scratch = Scratch::new("default-k");
    scratch.write("src/main.rs", main);
    // An optimised build inlines calls before it finds the error.
    for command in ["build", "build --config profile.dev.package.default-k.opt-level=3"] {
        let errors = scratch.cargo(command, &[]).unwrap_err();
        let mut expected = Vec::from_iter((3..=7).map(|line| format!("--> src/main.rs:{line}:")));
        // The call of `from_str` is in std's `parse`, so only the type can be named.
        expected.push("Board::<9, 9>".into());
        expected.push("needs its `K`, as in `Board<15, 15, 5>`; for three in a row, start".into());
        expected.push("due to 6 previous errors".into());
        assert!(expected.iter().all(|part| errors.contains(part)), "{command}: {errors}");
    }
}
