//! `include_str!` and `env!` behave as they do in std.

use crate::scratch::Scratch;

#[test]
fn editing_a_file_or_a_variable_rebuilds() {
    let scratch = Scratch::new("rebuild");
    let module = r#"pub const CODES: [i32; 2] = [ttt::board!(include_str!("board.txt")).code(), ttt::board!(env!("BOARD")).code()];"#;
    scratch.write("src/main.rs", r#"mod inner; fn main() { print!("{:?}", inner::CODES) }"#);
    scratch.write("src/inner/mod.rs", module).write("src/inner/board.txt", "X../.../...");
    let run = |board| scratch.cargo("run", &[("BOARD", board)]);
    assert_eq!(run(".../.../..."), Ok("[1, 1]".into()));
    assert_eq!(run("XOX/XXO/OXO"), Ok("[1, 2]".into()));
    scratch.write("src/inner/board.txt", "XXX/OO./...");
    assert_eq!(run("XOX/XXO/OXO"), Ok("[3, 2]".into()));
}

#[test]
fn every_checkout_gives_the_same_constants() {
    let scratch = Scratch::new("checkout");
    let main = r#"fn main() {
        let board = ttt::position!(concat!(include_str!("rows.txt"), include_str!("rows.txt")), k = 2);
        let text = ttt::text_stats!(concat!(include_str!("rows.txt"), "\r\n"));
        let font = ttt::text_stats!("..", allow = include_str!("rows.txt"));
        print!("{board:?} {:?} {}", text.frequencies(), font.total());
    }"#;
    scratch.write("src/main.rs", main).write("src/rows.txt", "\u{feff}..\r\n");
    assert_eq!(
        scratch.run(),
        r#"position!("../..", k = 2, first = X) [('.', 2), ('\n', 2), ('\r', 1)] 2"#
    );
}

/// std starts the path at the caller's folder, and a macro at the folder where it is written.
#[test]
fn a_path_that_std_would_follow_elsewhere_must_give_the_same_file() {
    let scratch = Scratch::new("elsewhere");
    let main = r#"#[macro_use] mod inner; fn main() { print!("{}", stats!().count('b')) }"#;
    let module = r#"macro_rules! stats { () => { ttt::text_stats!(include_str!("text.txt")) } }"#;
    // Longer than the part that one constant compares.
    let text = |odd_one: &str| "a".repeat(1_100_001) + odd_one + "aa";
    scratch.write("src/main.rs", main).write("src/inner/mod.rs", module);
    scratch.write("src/inner/text.txt", text("b")).write("src/text.txt", text("b"));
    assert_eq!(scratch.run(), "1");
    let errors = scratch.write("src/inner/text.txt", text("c")).cargo("run", &[]).unwrap_err();
    assert!(
        errors.contains("this path names one file where it is written and another"),
        "{errors}"
    );
    assert!(errors.contains("due to 1 previous error"), "{errors}");
}

#[test]
fn what_std_refuses_is_refused() {
    let refused = [
        "concat!(b'a')",
        "concat!(c\"a\")",
        "concat!(1f8)",
        "concat!(0b1f32)",
        "concat!(1.0i32)",
        "concat!(-'a')",
        "concat!(-true)",
        "concat!('a'x)",
        "concat!(\"a\",, \"b\")",
        "concat!(\"a\" \"b\")",
        "concat!(340282366920938463463374607431768211456)",
        "env!(b\"CARGO_PKG_NAME\")",
        "env!(\"CARGO_PKG_NAME\", 'a')",
        "env!(\"CARGO_PKG_NAME\", \"a\", \"b\")",
        "include_str!(b\"lib.rs\")",
        "include_str!(\"lib.rs\", \"lib.rs\")",
    ];
    let lines = refused.map(|call| {
        format!("const _: &str = {call};\nconst _: ttt::TextStats = ttt::text_stats!({call});\n")
    });
    let errors = Scratch::new("as-std").write("src/lib.rs", lines.concat()).errors();
    for line in 1..=2 * refused.len() {
        assert!(errors.contains(&format!("--> src/lib.rs:{line}:")), "line {line}:\n{errors}");
    }
}

#[test]
fn a_macro_that_hides_stds_is_refused() {
    let source = r#"
        mod defined {
            macro_rules! include_str { (in $folder:literal) => { "" } }
            const _: ttt::TextStats = ttt::text_stats!(include_str!("lib.rs"));
        }
        mod imported {
            use std::stringify as concat;
            const _: ttt::TextStats = ttt::text_stats!(concat!("a"));
        }
        pub use std::stringify as env;
        macro_rules! through_crate { () => { ttt::text_stats!($crate::env!("CARGO_PKG_NAME")) } }
        const _: ttt::TextStats = through_crate!();"#;
    let errors = Scratch::new("hidden").write("src/lib.rs", source).errors();
    for name in ["include_str", "concat", "env"] {
        assert!(errors.contains(&format!("`{name}` is ambiguous")), "{errors}");
    }
    assert!(errors.contains("due to 3 previous errors"), "{errors}");
}

/// Source on standard input has no folder.
#[test]
fn a_build_with_no_calling_file_never_passes_unchecked() {
    let scratch = Scratch::new("unlocated");
    scratch.write("src/lib.rs", "").write("board.txt", "X../.../...");
    let errors = scratch.compile_input(
        r#"fn _unused() -> i32 { ttt::board!(include_str!("board.txt")).code() }"#,
        None,
    );
    assert!(errors.contains("does not say which folder"), "{errors}");
    assert!(errors.contains("due to 1 previous error"), "{errors}");
}
