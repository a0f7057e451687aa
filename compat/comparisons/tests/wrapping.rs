//! `wrap`, against the textwrap crate and against an earlier release.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use ttt_core::__host::texts::{DisplayCheck, Prepared};

const WIDTHS: [usize; 5] = [6, 10, 16, 20, 32];

fn wrap(text: &str, columns: usize) -> Option<String> {
    let display = DisplayCheck { columns: Some(columns), wrap: true, ..DisplayCheck::default() };
    let Ok(Prepared::Text(text)) = display.prepare(text) else { return None };
    Some(text)
}

#[test]
fn plain_words_wrap_as_in_textwrap() {
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..5000 {
        let columns = rng.usize(8..30);
        let mut text = String::from("a");
        for _ in 0..rng.usize(..40) {
            text.push(if rng.u8(..10) == 0 { '\n' } else { ' ' });
            text.extend((0..rng.usize(1..=8)).map(|_| rng.alphanumeric()));
        }
        assert_eq!(wrap(&text, columns), Some(textwrap::fill(&text, columns)));
    }
}

/// Every string of every catalogue, keys included.
fn catalogue_strings() -> Vec<String> {
    let files = |folder| fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let mut strings = Vec::new();
    for file in files(Path::new(&env::var("TTT_DATA").unwrap()).join("catalogues")).flat_map(files)
    {
        // In these files, a string of gettext's is one of JSON's too, once its lines are joined.
        let text = fs::read_to_string(file).unwrap().replace("\"\n\"", "");
        for line in text.lines().filter(|line| !line.starts_with('#')) {
            let mut rest = line;
            while let Some(start) = rest.find('"') {
                let mut reader = serde_json::Deserializer::from_str(&rest[start..]).into_iter();
                strings.push(reader.next().unwrap().unwrap());
                rest = &rest[start + reader.byte_offset()..];
            }
        }
    }
    strings.sort();
    strings.dedup();
    strings
}

/// Each text at each width as that release wrapped it, or nothing if it refused, and then a NUL.
fn wrapped_by_815b1eb(texts: &[String]) -> String {
    let release = Path::new(env!("CARGO_TARGET_TMPDIR")).join("815b1eb");
    fs::create_dir_all(release.join("ttt-core/examples")).unwrap();
    let main = format!(
        r#"use ttt_core::__host::texts::{{DisplayCheck, Prepared}};
        fn main() {{
            for text in include_str!("texts.txt").split('\0') {{
                for columns in {WIDTHS:?} {{
                    let display = DisplayCheck {{ columns: Some(columns), wrap: true, ..Default::default() }};
                    if let Ok(Prepared::Text(text)) = display.prepare(text) {{ print!("{{text}}") }}
                    print!("\0");
                }}
            }}
        }}"#
    );
    fs::write(release.join("ttt-core/examples/wrap.rs"), main).unwrap();
    fs::write(release.join("ttt-core/examples/texts.txt"), texts.join("\0")).unwrap();
    let script = r#"git -C "$CARGO_MANIFEST_DIR/../.." archive 815b1eb | tar -x &&
        cargo run --quiet --target-dir target --package ttt-core --features __host --example wrap"#;
    let output = Command::new("sh").args(["-c", script]).current_dir(release).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[test]
#[ignore = "needs TTT_DATA, and the history of the repository"]
fn what_815b1eb_wrapped_well_keeps_its_breaks() {
    let texts = catalogue_strings();
    let old = wrapped_by_815b1eb(&texts);
    let bad_lines = |text: &str| {
        let starts_badly = |line: &str| {
            line.starts_with(|first| {
                "!?.,:;)]}。、，：！？）」・ーァィェォッャュョっゃゅょ".contains(first)
            })
        };
        text.lines()
            .filter(|line| starts_badly(line) || line.ends_with(['(', '[', '（', '「', '¿', '¡']))
            .count()
    };
    let mut kept = 0;
    let cases = texts.iter().flat_map(|text| WIDTHS.map(|columns| (text, columns)));
    for (old, (text, columns)) in old.split('\0').zip(cases).filter(|(old, _)| !old.is_empty()) {
        let new = &wrap(text, columns).unwrap_or_default();
        assert!(old == new || bad_lines(new) < bad_lines(old), "{old:?} became {new:?}");
        kept += usize::from(old == new && old.contains('\n'));
    }
    assert!(kept > 10_000, "{kept}");
}
