//! The macros work in crates that are set up unlike this one.

use crate::scratch::{ROOT, Scratch};

/// Calls every macro, with `TTT` for the path to the macros and `TYPES` for that to the types.
const EVERY_MACRO: &str = include_str!("../fixtures/every_macro.rs");

fn write_every_macro(scratch: &Scratch, [macros, types]: [&str; 2], header: &str) {
    let module = EVERY_MACRO.replace("TTT", macros).replace("TYPES", types);
    let main = format!(
        "//! A user's crate.\n{header}\nmod hostile;\nfn main() {{\n    print!(\"{{:?}}\", hostile::values());\n}}\n"
    );
    scratch
        .write("src/hostile.rs", module)
        .write("src/main.rs", main)
        .write("src/font.bdf", "STARTFONT 2.1\nENDFONT\n")
        .write("src/board.txt", "X..\n.O.\n...\n");
}

const VALUES: &str = "(3, 2, 1, 2, 2, 5, true, 12)";

const LINTS: &str = "#![deny(warnings)]
#![allow(non_camel_case_types)]
#![forbid(missing_docs, unsafe_code, unused, unused_results, unused_qualifications, trivial_casts, trivial_numeric_casts)]
#![forbid(clippy::all, clippy::pedantic, clippy::nursery)]";

#[test]
fn a_renamed_dependency_in_every_edition() {
    for edition in ["2015", "2018", "2021", "2024"] {
        let dependency = format!("games = {{ package = \"ttt-literal\", path = {ROOT:?} }}");
        let scratch = Scratch::with(&format!("edition-{edition}"), edition, &dependency);
        let import = if edition == "2015" { "extern crate games;" } else { "" };
        write_every_macro(&scratch, ["::games"; 2], &format!("{LINTS}\n{import}"));
        assert_eq!(scratch.run(), VALUES);

        scratch.write("src/bin/wrong.rs", format!("#![no_implicit_prelude]\n{import}\nmod core {{}}\nfn main() {{ ::games::board!(X ? .; . . !).code(); }}"));
        let errors = scratch.errors();
        assert!(
            errors.contains("`?` in row 1") && errors.contains("due to 2 previous errors\n"),
            "{errors}"
        );
    }
}

#[test]
fn the_macro_crate_and_the_engine_without_the_facade() {
    let dependency = |name: &str| format!("{name} = {{ path = {:?} }}\n", format!("{ROOT}/{name}"));
    let scratch =
        Scratch::with("direct", "2024", &(dependency("ttt-core") + &dependency("ttt-macros")));
    write_every_macro(&scratch, ["::ttt_macros", "::ttt_core"], LINTS);
    assert_eq!(scratch.run(), VALUES);
}

#[test]
#[ignore = "needs clippy"]
fn pedantic_clippy() {
    let scratch = Scratch::new("pedantic");
    write_every_macro(&scratch, ["::ttt"; 2], LINTS);
    assert_eq!(scratch.cargo("clippy", &[]), Ok(String::new()));
}

#[test]
#[ignore = "needs rust-analyzer and rust-src"]
fn rust_analyzer_shows_no_false_error() {
    let scratch = Scratch::new("editor");
    write_every_macro(&scratch, ["::ttt"; 2], "");
    let names_files = [("RUST_ANALYZER_USE_POSTCARD", "1")];
    for env in [&[][..], &names_files] {
        let (is_clean, report) = scratch.diagnostics(env);
        assert!(is_clean, "{report}");
    }
    // The same run must see a true error, or it proves nothing.
    scratch.write("src/main.rs", "fn main() { let _ = ttt::board!(X X .; . . .; . . .); }");
    let (is_clean, report) = scratch.diagnostics(&[]);
    assert!(!is_clean && report.contains("wrong turn order"), "{report}");
    // It checks an included file only with the setting that docs/notations.md gives.
    scratch
        .write("src/main.rs", r#"fn main() { let _ = ttt::board!(include_str!("board.txt")); }"#);
    scratch.write("src/board.txt", "XX./.../...");
    assert!(scratch.diagnostics(&[]).0);
    let (is_clean, report) = scratch.diagnostics(&names_files);
    assert!(!is_clean && report.contains("wrong turn order"), "{report}");
}

#[test]
fn a_type_error_points_at_its_expression_of_into() {
    let source =
        "pub const G: [[u8; 3]; 1] = ttt::position!(\"XO./\", k = 3, into = [1,\n'o',\n0]);";
    let errors = Scratch::new("into").write("src/lib.rs", source).errors();
    assert!(
        errors.contains("--> src/lib.rs:2:1") && errors.contains("due to 1 previous"),
        "{errors}"
    );
}

#[test]
#[ignore = "slow, since it builds serde_json once more"]
fn a_letter_that_the_compiler_does_not_know_is_left_out_of_a_name() {
    let dependency = format!("ttt-literal = {{ path = {ROOT:?}, features = [\"json\"] }}");
    // U+0558 is a letter from Unicode 18 on, so an older compiler takes no name with it.
    let field = if char::UNICODE_VERSION.0 >= 18 { "a\u{558}" } else { "a" };
    let source = format!(
        r##"ttt::messages!(pub struct M, languages = ["en" => r#"{{"a\u0558": ""}}"#]); pub const A: &str = M::EN.{field};"##
    );
    let scratch = Scratch::with("keys", "2024", &dependency);
    assert_eq!(scratch.write("src/lib.rs", source).cargo("check", &[]), Ok(String::new()));
}

#[test]
#[ignore = "slow, since it builds serde_json once more"]
fn a_type_with_no_display_is_one_error() {
    let dependency = format!("ttt-literal = {{ path = {ROOT:?}, features = [\"json\"] }}");
    let source = r##"pub struct Score;
        ttt::messages!(pub struct M, languages = ["en" => r#"{"a": "{n}", "b": "{n}!"}"#, "de" => "{}"], fallback = true,
        values = [n: Score = "9"]);"##;
    let errors =
        Scratch::with("no-display", "2021", &dependency).write("src/lib.rs", source).errors();
    assert!(
        errors.contains("--> src/lib.rs:3:") && errors.contains("due to 1 previous"),
        "{errors}"
    );
}

/// A `no_std` library that declares structs where an expansion can lean on nothing.
fn declaring_crate(name: &str) -> Scratch {
    let dependency =
        format!("games = {{ package = \"ttt-literal\", path = {ROOT:?}, features = [\"json\"] }}");
    let scratch = Scratch::with(name, "2024", &dependency);
    let source = include_str!("../fixtures/declared.rs");
    scratch.write(
        "src/lib.rs",
        format!("//! A user's crate.\n#![no_std]\n{LINTS}\n/// Texts.\npub mod hostile;\n"),
    );
    scratch
        .write("src/hostile.rs", source)
        .write("src/en.json", include_str!("../fixtures/declared.json"));
    scratch
}

#[test]
#[ignore = "needs clippy"]
fn declared_items_pass_every_lint_and_their_docs_stay_text() {
    let scratch = declaring_crate("declared");
    assert_eq!(scratch.cargo("clippy", &[]), Ok(String::new()));
    assert!(scratch.cargo("test --doc", &[]).unwrap().contains("running 0 tests"));
    scratch.cargo("doc --no-deps", &[]).unwrap();
    let page = concat!(
        env!("CARGO_TARGET_TMPDIR"),
        "/scratch/target/doc/declared/hostile/struct.Texts.html"
    );
    let page = std::fs::read_to_string(page).unwrap();
    for text in [
        "&lt;b&gt;[Texts]&lt;/b&gt; https://example.com *a_b* &amp;amp;",
        "```<br",
        "Write</a>, n: ",
    ] {
        assert!(page.contains(text), "{text}");
    }
}

#[test]
#[ignore = "slow, since it builds serde_json once more"]
fn no_string_becomes_code_or_markup_in_the_docs() {
    let parts = [
        " ",
        "    ",
        "\t",
        "\n",
        "\n\n",
        "\r",
        "\u{1}",
        "\u{85}",
        "\u{a0}",
        "\u{2028}",
        "\u{202e}",
        "\u{feff}",
        "```",
        "~~~",
        "#",
        "- ",
        "1. ",
        "> ",
        "===",
        "[a]",
        "<b>",
        "*",
        "|",
        "\\",
        "Menu",
        "http://a.b",
    ];
    let mut rng = fastrand::Rng::with_seed(1);
    let mut text = || String::from_iter((0..rng.usize(1..8)).map(|_| rng.choice(parts).unwrap()));
    let texts = (0..1500).map(|_| text()).chain(["\u{1}   Menu\nStart".into()]);
    let json = serde_json::Value::from_iter(
        texts.enumerate().map(|(key, text)| (format!("k{key}"), text)),
    );
    let scratch = declaring_crate("generated-docs");
    let source = r#"#![deny(warnings)] games::messages!(pub struct M, languages = ["en" => include_str!("en.json")], escapes = false);"#;
    scratch.write("src/lib.rs", source).write("src/en.json", json.to_string());
    assert!(scratch.cargo("test --doc", &[]).unwrap().contains("running 0 tests"));
    scratch.cargo("doc --no-deps", &[]).unwrap();
    let page =
        concat!(env!("CARGO_TARGET_TMPDIR"), "/scratch/target/doc/generated_docs/struct.M.html");
    let page = std::fs::read_to_string(page).unwrap();
    let fields = page.split("id=\"implementations\"").next().unwrap();
    let docs = Vec::from_iter(
        fields
            .split("<div class=\"docblock\">")
            .skip(2)
            .map(|it| it.split("</div>").next().unwrap()),
    );
    assert_eq!(docs.len(), 1501);
    for doc in docs {
        assert!(
            !doc.replace("<br />", "").replace("<p>", "").replace("</p>", "").contains('<'),
            "{doc:?}"
        );
    }
}

#[test]
#[ignore = "needs rust-analyzer and rust-src"]
fn rust_analyzer_shows_no_false_error_in_declared_items() {
    let scratch = declaring_crate("declared-editor");
    for env in [&[][..], &[("RUST_ANALYZER_USE_POSTCARD", "1")]] {
        let (is_clean, report) = scratch.diagnostics(env);
        assert!(is_clean, "{report}");
    }
}
