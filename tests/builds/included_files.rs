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

#[test]
fn a_path_that_std_would_follow_elsewhere_is_an_error() {
    let scratch = Scratch::new("elsewhere");
    scratch.write("src/main.rs", "#[macro_use] mod inner; fn main() { let _ = board!(); }");
    scratch.write(
        "src/inner/mod.rs",
        r#"macro_rules! board { () => { ttt::board!(include_str!("board.txt")) } }"#,
    );
    scratch.write("src/inner/board.txt", "X../.../...").write("src/board.txt", ".X./.../...");
    assert!(scratch.errors().contains("this path names one file where it is written and another"));
}

/// Source on standard input has no calling file, as in an editor.
#[test]
fn a_build_with_no_calling_file_never_passes_unchecked() {
    let scratch = Scratch::new("unlocated");
    scratch.write("src/lib.rs", "").write("board.txt", "X../.../...");
    let errors = scratch
        .compile_input(r#"fn _unused() -> i32 { ttt::board!(include_str!("board.txt")).code() }"#);
    assert!(errors.contains("a relative path cannot be followed from here"), "{errors}");
    assert!(errors.contains("due to 1 previous error"), "{errors}");
}
