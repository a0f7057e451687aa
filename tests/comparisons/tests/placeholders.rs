//! The comparison of placeholders against `msgfmt --check-format`, for each flag that both know.

use std::collections::BTreeSet;
use std::fs;
use std::process::Command;

use fastrand::Rng;
use ttt_core::__host::Format;
use ttt_core::__host::messages::*;

fn pick<'a>(choices: &[&'a str], rng: &mut Rng) -> &'a str {
    choices[rng.usize(..choices.len())]
}

/// The pairs of a source and a translation that msgfmt refuses, by their index.
fn msgfmt(flag: &str, pairs: &[(String, String)]) -> BTreeSet<usize> {
    let entry = |(index, (source, text)): (usize, &(String, String))| {
        format!("#, {flag}\nmsgctxt \"{index}\" msgid \"{source}\" msgstr \"{text}\"\n")
    };
    let header = "msgid \"\"\nmsgstr \"Content-Type: text/plain; charset=UTF-8\\n\"\n";
    let file = format!("{}/{flag}-{}.po", env!("CARGO_TARGET_TMPDIR"), pairs.len());
    fs::write(&file, header.to_owned() + &pairs.iter().enumerate().map(entry).collect::<String>())
        .unwrap();
    let output =
        Command::new("msgfmt").args(["--check-format", "-o", "/dev/null", &file]).output().unwrap();
    let report = String::from_utf8_lossy(&output.stderr);
    let lines = report.lines().filter_map(|line| line.split(':').nth(1)?.parse::<usize>().ok());
    lines.map(|line| line / 2 - 2).collect()
}

fn we_refuse(flag: &str, style: Style, (source, text): &(String, String)) -> bool {
    let catalogue = |text: &String| {
        let flags = Flags { names: vec![flag.into()], id: source.clone() };
        let (key, content) = ("a".into(), Content::Text(text.clone()));
        let entries = vec![Entry { key, context: None, place: 0..0, content, flags }];
        Catalogue { format: Format::Po, file: None, file_number: 0, language: "de".into(), entries }
    };
    let none = || Patterns::new(Vec::new());
    let (call, fonts, displays, styles) = Default::default();
    let limits = Limits { call, fonts, patterns: none(), displays, style, styles };
    let mut check = TranslationCheck {
        limits,
        skip: none(),
        fallback: false,
        escapes: None,
        is_name: |_| true,
    };
    !check.check_languages(catalogue(source), vec![catalogue(text)])[1].errors.is_empty()
}

/// A C format string, which is now and then not valid.
fn format(conversions: &[String], rng: &mut Rng) -> String {
    let is_numbered = rng.u8(..3) == 0;
    let mut parts = Vec::from_iter(conversions.iter().enumerate().map(|(index, conversion)| {
        let number = if rng.u8(..25) == 0 { rng.usize(..4) } else { index + 1 };
        let number =
            if is_numbered != (rng.u8(..25) == 0) { format!("{number}$") } else { String::new() };
        let flags = pick(
            &["", "", "", "", "", "", "-", "+0", " ", "'#", "12", ".3", "08.", "*", ".*", "*1$"],
            rng,
        );
        format!(
            "%{number}{flags}{conversion}{}",
            pick(&["", " ", " ä", "", " ", "%%", "%m", "% %"], rng)
        )
    }));
    if is_numbered {
        rng.shuffle(&mut parts);
    }
    format!("a{}{}", parts.concat(), if rng.u8(..25) == 0 { "%" } else { "" })
}

#[test]
fn printf_placeholders_differ_just_where_msgfmt_says() {
    let conversion = |rng: &mut Rng| {
        let size = pick(
            &["", "", "", "", "", "", "h", "hh", "l", "ll", "L", "q", "j", "z", "Z", "t"],
            rng,
        );
        format!(
            "{size}{}",
            rng.choice("diuxXofFeEgGaAcCssSpny".chars().collect::<Vec<_>>()).unwrap()
        )
    };
    let rng = &mut Rng::with_seed(2);
    let pairs = Vec::from_iter((0..20_000).map(|_| {
        let mut conversions = Vec::from_iter((0..rng.usize(..4)).map(|_| conversion(rng)));
        let source = format(&conversions, rng);
        match rng.u8(..4) {
            0 => conversions.push(conversion(rng)),
            1 if conversions.pop().is_some() => conversions.push(conversion(rng)),
            _ => {}
        }
        (source, format(&conversions, rng))
    }));
    let faults = msgfmt("c-format", &pairs);
    assert!((5000..15_000).contains(&faults.len()), "{}", faults.len());
    // msgfmt checks nothing against a source that is no format, which it refuses as a translation.
    let invalid = Vec::from_iter(pairs.iter().map(|pair| (pair.0.clone(), pair.0.clone() + "%")));
    let valid = msgfmt("c-format", &invalid);
    for (index, pair) in pairs.iter().enumerate() {
        let is_refused = we_refuse("c-format", Style::Printf, pair);
        if valid.contains(&index) {
            assert_eq!(is_refused, faults.contains(&index), "{pair:?}");
        }
        // With no option, a per cent sign after a digit, or in a source with no conversion, is text.
        if valid.contains(&index) && pair.0.contains('%') {
            assert_eq!(we_refuse("c-format", Style::Inferred, pair), is_refused, "{pair:?}");
        }
    }
}

/// A source of some of these placeholders, and a translation that may shuffle, drop, add or change one.
fn assert_agree(flag: &str, placeholders: &[&str], may_shuffle: bool) {
    let rng = &mut Rng::with_seed(3);
    let pairs = Vec::from_iter((0..3000).map(|_| {
        let mut all = placeholders.to_vec();
        rng.shuffle(&mut all);
        let (source, spare) = all.split_at(rng.usize(1..all.len()));
        let mut text = source.to_vec();
        match rng.u8(..6) {
            0 => _ = text.pop(),
            1 => text.push(spare[0]),
            2 => text[0] = spare[0],
            3 if may_shuffle => text.push(source[0]),
            3 | 4 => rng.shuffle(&mut text),
            _ => {}
        }
        [source, &text]
            .map(|parts| format!("a {}.", parts.join(pick(&[" ", ", ä", ""], rng))))
            .into()
    }));
    let faults = msgfmt(flag, &pairs);
    assert!((500..2500).contains(&faults.len()), "{flag}: {}", faults.len());
    for (index, pair) in pairs.iter().enumerate() {
        assert_eq!(we_refuse(flag, Style::Inferred, pair), faults.contains(&index), "{pair:?}");
    }
}

#[test]
fn python_and_qt_placeholders_differ_just_where_msgfmt_says() {
    assert_agree("python-format", &["%(a)s", "%(b)d", "%(c d)5.1f", "%(e)r", "%(f)-3c"], true);
    assert_agree("python-format", &["%r", "% d", "%.2f", "%c"], false);
    assert_agree("python-brace-format", &["{0}", "{1}", "{a}", "{b.c}", "{d:>3}", "{e[0]}"], true);
    assert_agree("qt-format", &["%1", "%2", "%3", "%L4", "%9"], true);
}

#[test]
fn where_we_differ_on_purpose() {
    for (flag, source, text, are_we_stricter) in [
        // msgfmt checks nothing against a source that it cannot read.
        ("c-format", "%q", "%s", true),
        ("c-format", "%d%", "%s%", true),
        ("python-brace-format", "{} {}", "{}", true),
        // We know no language's types but C's, so a placeholder stays as it is written.
        ("python-format", "%(a)d", "%(a)x", true),
        ("python-format", "%s", "%r", true),
        // `str.format` fails on this brace.
        ("python-brace-format", "{a}", "{a} }", true),
        // In i18next, doubled braces are a placeholder.
        ("python-brace-format", "{a} {{b}}", "{a} {{c}}", true),
        // xgettext marks these as formats, but they are per cent signs.
        ("c-format", "100% power", "Volle Leistung", false),
        ("c-format", "Quite sure", "100%ig sicher", false),
        ("qt-format", "Half of %1", "%1: %50", false),
    ] {
        let pair = (source.into(), text.into());
        assert_eq!(we_refuse(flag, Style::Inferred, &pair), are_we_stricter, "{pair:?}");
        assert_eq!(msgfmt(flag, &[pair]).is_empty(), are_we_stricter, "{source} {text}");
    }
}
