//! Catalogues with a source, in which every string is wrapped and every tenth has a value.

use benches::{Crate, medians};

const OPTIONS: &str = r#"languages = ["en", "de"], font = ISO_8859_1,
    columns = 20, lines = 2, wrap = true, values = [n: u8 = "99"]"#;

/// A call that reads the file `input` with this extension.
pub fn one_language(extension: &str, options: &str) -> String {
    format!(
        r#"ttt::messages!(pub struct M, languages = ["en" => include_str!("input.{extension}")], {options});"#
    )
}

pub fn run() {
    for keys in [2000, 20_000] {
        catalogues(keys);
    }
    languages_in_one_file();
    let at = format!("at = {:?}", "/a".repeat(10_000));
    super::report(
        "`at` with 10,000 steps",
        &one_language("txt", &at),
        &("{\"a\":".repeat(10_000) + "{}" + &"}".repeat(10_000)),
    );
    let call = &one_language("txt", "");
    for children in [1000, 10_000] {
        let members = Vec::from_iter((0..children).map(|key| format!("\"k{key}\": 0")));
        let json = format!("{{\"{}\": {{{}}}}}", "a".repeat(100 * children), members.join(","));
        super::report(
            &format!("a key of {} bytes above {children} others", 100 * children),
            call,
            &json,
        );
    }
    let deep = "{\"a\":".repeat(1_000_000) + "0" + &"}".repeat(1_000_000);
    super::report("6 MB of JSON nested past the limit", call, &deep);
    for keys in [1000, 10_000] {
        let all = |item: fn(usize) -> String| Vec::from_iter((0..keys).map(item)).join(",\n");
        let patterns = all(|key| format!("\"k{key}_{}\" => [columns = 8]", ["a", "*"][key % 2]));
        let source = one_language("txt", &format!("keys = [{patterns}]"));
        super::report(
            &format!("a pattern for each of {keys} fields"),
            &source,
            &format!("{{{}}}", all(|key| format!("\"k{key}_a\": \"Undo\""))),
        );
    }
    let plurals: String = (0..15_000)
        .map(|key| format!("msgid \"{key}\"\nmsgid_plural \"b\"\nmsgstr[9999] \"c\"\n"))
        .collect();
    Crate::with_formats("large", "", "").write("src/input.po", &plurals);
    super::report("15,000 entries with msgstr[9999]", &call.replace(".txt", ".po"), "");
}

/// One file of 500 keys, in 10 languages and in 100.
fn languages_in_one_file() {
    type Layout = fn(&[String]) -> String;
    fn join(items: impl Iterator<Item = String>) -> String {
        Vec::from_iter(items).join(",")
    }
    fn object(members: impl Iterator<Item = (String, String)>) -> String {
        format!("{{{}}}", join(members.map(|(key, value)| format!("{key:?}: {value}"))))
    }
    fn keys() -> impl Iterator<Item = String> {
        (0..500).map(|key| format!("k{key}"))
    }
    fn text(key: &str, tag: &str) -> String {
        format!("\"Text {key} in {tag}\"")
    }
    let layouts: [(&str, &str, Layout); 3] =
        [
            ("csv", "a spreadsheet", |tags| {
                let rows = keys()
                    .map(|key| format!("{key},{}\n", join(tags.iter().map(|tag| text(&key, tag)))));
                format!("key,{}\n{}", tags.join(","), rows.collect::<String>())
            }),
            ("json", "JSON with the languages inside each key", |tags| {
                object(keys().map(|key| {
                    (key.clone(), object(tags.iter().map(|tag| (tag.clone(), text(&key, tag)))))
                }))
            }),
            ("json", "JSON with the languages around the keys", |tags| {
                object(tags.iter().map(|tag| {
                    (tag.clone(), object(keys().map(|key| (key.clone(), text(&key, tag)))))
                }))
            }),
        ];
    for (extension, name, layout) in layouts {
        let [few, many] = [10, 100].map(|count| {
            let tags = Vec::from_iter((0..count).map(|number| format!("en-{number:03}")));
            let call = format!(r#"ttt::messages!(pub struct M, include_str!("input.{extension}"), languages = {tags:?});"#);
            let this = Crate::with_formats(&format!("languages-{count}"), "", &call);
            this.write(&format!("src/input.{extension}"), &layout(&tags));
            this
        });
        let [few, many] = medians([&few, &many], 5, Crate::check);
        println!("{name}: 10 languages {few:.2} s, 100 languages {many:.2} s; {:.1}×", many / few);
    }
}

fn catalogues(keys: usize) {
    let rows = Vec::from_iter((0..keys).map(|key| {
        let value = if key % 10 == 0 { "{n}" } else { "1" };
        [
            format!("k{key}"),
            format!("Press knob {value} to start game {key}"),
            format!("Drücke Knopf {value} für Spiel {key}"),
        ]
    }));
    let all = |line: fn(&[String; 3]) -> String, separator| {
        Vec::from_iter(rows.iter().map(line)).join(separator)
    };
    let fields = all(
        |[key, _, de]| match de.contains('{') {
            true => format!("pub {key}: fn(&mut dyn core::fmt::Write, u8) -> core::fmt::Result"),
            false => format!("pub {key}: &'static str"),
        },
        ",",
    );
    let measure = |name: &str, source: String, text: &str| {
        let [usual, not_incremental] = ["", "[profile.dev.package.large]\nincremental = false"]
            .map(|settings| {
                let this = Crate::with_formats("large", settings, &source);
                let rounds = if keys > 2000 { 1 } else { 5 };
                medians([this.write(&format!("src/input.{name}"), text)], rounds, Crate::check)[0]
            });
        println!("{keys} keys, {name}: {usual:.2} s; not incremental: {not_incremental:.2} s");
    };
    let json = all(|[key, en, de]| format!(r#""{key}": {{"en": "{en}", "de": "{de}"}}"#), ",\n");
    for (format, text) in [
        ("json", format!("{{{json}}}")),
        ("csv", format!("key,en,de\n{}", all(|row| row.join(","), "\n"))),
        (
            "po",
            all(|[key, en, de]| format!("msgctxt {key:?}\nmsgid {en:?}\nmsgstr {de:?}\n"), "\n"),
        ),
    ] {
        measure(
            format,
            format!(r#"ttt::messages!(pub struct M, include_str!("input.{format}"), {OPTIONS});"#),
            &text,
        );
    }
    let typed = all(
        |[key, _, de]| match de.contains('{') {
            true => format!("{key}: |out, n| write!(out, {de:?})"),
            false => format!("{key}: {de:?}"),
        },
        ",",
    );
    measure(
        "typed",
        format!(
            "pub struct M {{ {fields} }} pub static EN: M = M {{ {typed} }}; pub static DE: M = M {{ {typed} }};"
        ),
        "",
    );
}
