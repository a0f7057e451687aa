//! What a program has without a feature, and what it is told when it needs one.

use crate::scratch::{ROOT, Scratch};

fn with_only(name: &str, features: &[&str]) -> Scratch {
    let dependency = format!(
        "ttt-literal = {{ path = {ROOT:?}, default-features = false, features = {features:?} }}"
    );
    Scratch::with(name, "2024", &dependency)
}

#[test]
fn both_exercises_need_no_feature() {
    let scratch = with_only("lean", &[]);
    let main = r#"fn main() {
        let played = ttt::Board::from_moves("b2 a1", ttt::Player::X) == Ok(lean::START);
        print!("{} {:?} {played}", lean::WON.code(), lean::TEXT.vowels());
    }"#;
    scratch
        .write("src/lib.rs", include_str!("../fixtures/exercises.rs"))
        .write("src/main.rs", main);
    assert_eq!(scratch.run(), "3 [('õ', 1), ('i', 1), ('a', 3)] true");
    assert!(!scratch.cargo("tree", &[]).unwrap().contains("unicode-linebreak"));

    let main = r#"fn main() {
        ttt::solve!("XO./.../...").plies();
        ttt::puzzles!("XO.......");
        ttt::strategy!("XO.......");
        ttt::text!("a", font = ASCII).len();
    }"#;
    let errors = scratch.write("src/main.rs", main).errors();
    for expected in [
        "`solve!` needs the feature `solver`",
        "`puzzles!` needs the feature `solver`",
        "`strategy!` needs the feature `solver`",
        "`text!` needs the feature `display`",
        "due to 4 previous errors",
    ] {
        assert!(errors.contains(expected), "{errors}");
    }

    let main = "use ttt::{Charset, Lcd, Rules, Solution, Strategy, analyze, check};\nfn main() {}";
    let errors = scratch.write("src/main.rs", main).errors();
    let gates = ["display", "reader", "solver", "alloc"]
        .map(|feature| errors.matches(&format!("gated behind the `{feature}` feature")).count());
    assert_eq!(gates, [2, 2, 2, 1], "{errors}");
}

#[test]
#[ignore = "slow, since it builds the macros once more"]
fn a_title_needs_display_only_for_its_checks() {
    let scratch = with_only("titles", &["solver"]);
    let main = r##"fn main() { print!("{}", ttt::puzzles!("# Vo\u{303}it\nXO.......", OPTIONS)[0].title()) }"##;
    let with = |options| scratch.write("src/main.rs", main.replace("OPTIONS", options));
    assert_eq!(with("").run(), "Võit");
    assert_eq!(with("normalize = false").run(), "Vo\u{303}it");
    let errors = with("font = ASCII, columns = 9").errors();
    assert!(
        errors.contains("`font` needs the feature `display`")
            && errors.contains("due to 1 previous"),
        "{errors}"
    );
}

#[test]
fn messages_without_its_feature() {
    let scratch = Scratch::new("no-json");
    let source = r#"ttt::messages! { pub struct Json, "{}", languages = ["en"] }
        ttt::messages! { pub struct Table, include_str!("a.TSV"), languages = ["en"] }
        ttt::messages! { pub struct Texts, include_str!("a.po"), languages = ["en"] }
        pub const UNDO: &str = Texts::EN.undo;"#;
    let errors =
        scratch.write("src/a.TSV", "").write("src/a.po", "").write("src/lib.rs", source).errors();
    for feature in ["json", "csv", "po"] {
        assert!(errors.contains(&format!("`messages!` needs the feature `{feature}`")), "{errors}");
    }
    assert!(errors.contains("due to 3 previous errors"), "{errors}");
    // A line is a crate's name and then its folder, which may hold any word.
    let crates = scratch.cargo("tree --prefix=none", &[]).unwrap();
    let has = |name: &str| crates.lines().any(|line| line.starts_with(name));
    assert!(has("ttt-macros") && !["serde", "csv", "heck"].into_iter().any(has), "{crates}");
}

#[test]
#[ignore = "slow, since it builds serde_json once more"]
fn u8g2_fonts_without_their_feature() {
    let dependency = format!("ttt-literal = {{ path = {ROOT:?}, features = [\"json\"] }}");
    let source = r#"pub const A: &str = ttt::text!("L", font = include_bytes!("a.u8g2font"));
        ttt::messages!(pub struct M, languages = ["en" => "{}"], font = "STARTFONT 2.1\nENDFONT", subset = "");"#;
    let scratch = Scratch::with("no-u8g2", "2024", &dependency);
    let errors = scratch.write("src/lib.rs", source).write("src/a.u8g2font", [0; 31]).errors();
    assert!(
        errors.matches("needs the feature `u8g2`").count() == 2
            && errors.contains("due to 2 previous"),
        "{errors}"
    );
}
