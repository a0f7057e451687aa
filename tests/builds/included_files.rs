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

/// A dependency with macros that include a file, compiled with a flag, and a crate that calls one.
fn call_into_a_dependency(name: &str, flag: &str, source: &str) -> String {
    let macros = r#"
        #[macro_export] macro_rules! state { () => { ttt::board!(include_str!("board.txt")) } }
        #[macro_export] macro_rules! board {
            () => { ttt::position!(include_str!("board.txt")) };
            ($path:literal) => { ttt::position!(include_str!($path)) };
        }"#;
    let scratch = Scratch::new(name);
    scratch.write("src/macros.rs", macros).write("src/board.txt", "X../.../...");
    assert_eq!(scratch.write("src/lib.rs", source).rustc(&["src/macros.rs", flag], None), "");
    scratch.rustc(&["src/lib.rs", "--extern=macros"], None)
}

#[test]
fn a_relative_path_in_a_remapped_dependency_is_one_error() {
    let compile =
        |source| call_into_a_dependency("remap", "--remap-path-prefix=src=/hidden", source);
    for source in [
        "pub const S: ttt::State = macros::state!();",
        "pub fn code() -> i32 { macros::board!().state().code() }",
    ] {
        let errors = compile(source);
        assert!(errors.contains("cannot read `board.txt`: the compiler does not say"), "{errors}");
        assert!(errors.contains("due to 1 previous error"), "{errors}");
    }
    // The fix that the error names.
    assert_eq!(
        compile(r#"const _: () = assert!(macros::board!("board.txt").state().moves() == 1);"#),
        ""
    );
}

/// With its whole name remapped away, a file looks to a macro as it does in an editor.
#[test]
fn an_editors_placeholder_never_builds() {
    let source = "fn _unused() -> i32 { macros::state!().code() }";
    let errors = call_into_a_dependency("unnamed", "--remap-path-prefix=src/macros.rs=", source);
    assert!(errors.contains("a relative path cannot be followed from here"), "{errors}");
    assert!(errors.contains("due to 1 previous error"), "{errors}");
}
