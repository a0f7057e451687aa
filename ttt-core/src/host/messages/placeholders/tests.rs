//! The rules of `docs/translations.md`. `tests/comparisons` has msgfmt's verdicts.

use super::*;

/// For a string with this flag, whose catalogue also has the string `other`.
fn comparison(style: Style, flag: &str, source: &str, other: &str) -> Comparison {
    let flags = Flags { names: vec![flag.into()], id: source.into() };
    let uses = Uses::default().and(source, &flags).and(other, &Flags::default());
    Comparison::new(style, uses, &[&flags], DisplayCheck::default())
}

/// Each case is a source, the translations that pass, and those that do not.
#[track_caller]
fn assert_cases(flag: &str, other: &str, cases: &[(&str, &[&str], &[&str])]) {
    for &(source, passing, failing) in cases {
        let comparison = comparison(Style::Inferred, flag, source, other);
        for text in [&[source], passing, failing].concat() {
            let fault = comparison.difference(text, Some(source), None);
            assert_eq!(fault.is_some(), failing.contains(&text), "{source}: {text}: {fault:?}");
        }
    }
}

#[test]
fn a_style_belongs_to_the_catalogue() {
    let per_cent = ["100%ig", "%50 güç", "5 % der", "%", "%%", "a%ä"];
    assert_cases("", "", &[("a", &["%s %1 {a} }"], &[])]);
    assert_cases("", "%q", &[("a", &per_cent, &["%s", "1 %s", "%(a)s", "%q", "%H"])]);
    assert_cases("", "%d", &[("a", &["{a}", "%5 güç"], &[]), ("100% power", &["Voll"], &["%d"])]);
    assert_cases("", "%1", &[("a", &per_cent, &["%1", "%L2"])]);
    assert_cases("", "{}", &[("a", &["%s", "{{}}", "$a"], &["{a}", "{", "}", "{a b}"])]);
    assert_cases("", "", &[("{on | off}", &["{an | aus}"], &[])]);
}

#[test]
fn conversions_that_c_lacks_are_compared_as_written() {
    assert_cases(
        "",
        "",
        &[
            (
                "%q in %d",
                &["%q: %d%%"],
                &["%d in %q", "%s in %d", "%q in %i", "% q in %d", "%q %d %"],
            ),
            ("%@ of %1$@", &["%1$@ %@"], &["%@ %2$@"]),
            (
                "%(a)s %(b-c)5d",
                &["%(b-c)5d %(a)s %(a)s"],
                &["%(a)s", "%(a)s %(b-c)d", "%(a) %(b-c)5d"],
            ),
            ("%(a)r", &[], &["a"]),
            ("%d%", &["%d %", "%d%%", "%d 100%ig"], &["%s%", "%d %d"]),
            ("100% power, %d", &["%d, 100 % der Leistung"], &["100% Leistung"]),
            ("50%Rabatt, %d", &["%d: 50% off"], &["%s: 50% off"]),
            ("%2$s", &[], &["%1$s"]),
            ("%1 of %2", &["%2%1", "%2: %1 %"], &["%1", "%1%3", "%1 %2 %3", "1% %2"]),
            ("%1d %2h", &["%2 Std., %1 Tage"], &["%1d"]),
            ("%1% of %1's", &["%1 %"], &["%2%"]),
        ],
    );
}

#[test]
fn a_date_may_differ_but_has_a_conversion_and_no_string() {
    for source in ["%B %e", "%l:%M", "%m/%d/%y", "%-I %p", "%a %j", "%Z", "open: %w", "%b %Ey %%"] {
        for flag in ["", "c-format", "python-format"] {
            let failing = ["offen", "100%%", "%s %e", "%-9s"];
            assert_cases(flag, "", &[(source, &["%d.%m. %H", "%Y年%-m月", "%^b"], &failing)]);
        }
    }
}

#[test]
fn a_source_with_anything_that_strftime_lacks_is_no_date() {
    for source in
        ["%s: mask %b", "%.1f %RH", "%02d %b", "%(a)d %b", "%1$d %2$b", "%1 %b", "%ld %b", "%q %b"]
    {
        assert_cases("", "", &[(source, &[], &["%d %d %d", "%d %RH", "%H"])]);
    }
    assert_cases("", "", &[("%ld %jd %q", &[], &["%ld"])]);
}

#[test]
fn pythons_repr_is_not_lost() {
    assert_cases("", "", &[("Got %r in %s", &["%r: %s"], &["Nichts", "In %s", "%s: %r"])]);
    assert_cases("", "", &[("No key %r", &["%r fehlt"], &["Nichts", "Kein %s"])]);
    let failing = ["Kein %d", "Kein %1$r"];
    assert_cases("python-format", "", &[("No key %r", &["%r fehlt"], &failing)]);
}

#[test]
fn where_the_source_has_no_conversion_more_signs_are_per_cent() {
    let failing = ["{n} %i", "{n} %-3d", "{n}%ig %s"];
    assert_cases("", "%d", &[("{n}% sure", &["{n}%ig sicher", "%-Wert {n}"], &failing)]);
    assert_cases("", "", &[("%1% sure", &["%1%ig sicher", "%-Wert %1"], &["%1%2", "%1 %i"])]);
    assert_cases("", "", &[("{n}% of %d", &[], &["{n}%ig %d", "{n} %-Wert %d"])]);
}

#[test]
fn a_placeholder_with_no_name_counts_as_its_number() {
    assert_cases(
        "",
        "",
        &[
            ("{} of {}", &["{1}: {0}", "{0} {1} {0}"], &["{1}: {1}", "{1}: {2}", "{1}: {}"]),
            ("{0} of {1:d}", &["{} von {:d}"], &["{:d}: {}"]),
            ("{:d} by {:s}", &["{1:s}: {0:d}"], &["{0:s}: {1:d}"]),
            ("%@ beats %@", &["%2$@ < %1$@"], &["%2$@ < %2$@", "%2$@ < %@"]),
            ("%@ has %d", &["%2$d: %1$@"], &["%1$d: %2$@"]),
        ],
    );
}

#[test]
fn a_sign_before_the_sources_braces_belongs_to_them() {
    assert_cases(
        "",
        "%d",
        &[
            ("Open %{door}", &["%{door} auf"], &["Öffne {door}", "%{door} {door}", "% {door}"]),
            ("{n}% left", &["%{n} kaldı"], &[]),
            ("%{n}% left", &["%%{n} kaldı", "%{n}%ig"], &["{n}%"]),
        ],
    );
}

#[test]
fn qt_has_no_doubled_sign() {
    for flag in ["", "qt-format"] {
        assert_cases(flag, "", &[("%1%", &["%%1"], &["%%2"]), ("%1%%2", &["%2%%1"], &["%1%"])]);
    }
}

#[test]
fn braces_are_compared_as_written() {
    assert_cases(
        "",
        "",
        &[
            (
                "{a:3} {0} {}",
                &["{} {0}{0} {a:3}"],
                &["{a} {0} {}", "{a:3} {0} {} {}", "{a:3} {0}} {}"],
            ),
            ("{:d} {:s}", &[], &["{:s} {:d}"]),
            ("{{- a }}", &[], &["{a}", "{{a}}", "{{- a }"]),
            ("{{name}}", &["{{ name }}"], &["{{na me}}", "{ {name} }"]),
            ("{{ n, number }}", &["{{n,number}}"], &["{{n}}"]),
            ("{a} :-{", &["{a}", "{ {a}"], &["{a} }", "{a} { {"]),
            ("{näme}", &["{na\u{308}me}"], &["{ näme }"]),
        ],
    );
}

#[test]
fn gettexts_flags() {
    assert_cases(
        "c-format",
        "",
        &[
            ("a", &["100%ig"], &["%s", "a % d"]),
            ("T=% .1f", &["%g"], &["%s", "T"]),
            ("100% power", &["100 % Leistung", "100% de"], &["%s"]),
        ],
    );
    assert_cases("no-c-format", "%d", &[("50%off", &["%s"], &[])]);
    assert_cases("python-format", "", &[("%r", &[], &["%d"]), ("% d", &[], &["a"])]);
    assert_cases("qt-format", "", &[("%1s", &["%1 s"], &["%2s"]), ("a", &[], &["%1"])]);
    assert_cases("python-brace-format", "", &[("a", &[], &["{a}"])]);
    assert_cases("no-python-format", "%d", &[("%-encoding", &["Prozentkodierung"], &[])]);
    assert_cases(
        "no-qt-format",
        "%1",
        &[("%1 off", &["a", "%2"], &[]), ("%1, %d", &["%d"], &["%1"])],
    );
    assert_cases("no-python-brace-format", "{}", &[("{a}", &["{b"], &[])]);
}

#[test]
fn the_option_picks_the_styles() {
    // With no option, as `printf`, as `braces` and as `none`.
    for (source, text, expected) in [
        ("%d", "%s", "xx.."),
        ("%q", "%s", "xx.."),
        ("%d = %b", "%b", ".x.."),
        ("5%% a", "5% a", "xx.."),
        ("100% power", "Voll", ".x.."),
        ("100%", "100 % der", "...."),
        ("a", "%d {a}", ".xx."),
        ("{}", "{} {}", "x.x."),
        ("{a b}", "{a}", "..x."),
    ] {
        let found = [Style::Inferred, Style::Printf, Style::Braces, Style::Plain].map(|style| {
            comparison(style, "", source, "")
                .difference(text, Some(source), None)
                .map_or('.', |_| 'x')
        });
        assert_eq!(String::from_iter(found), expected, "{source}");
    }
}

#[test]
fn placeholders_that_no_program_could_fill() {
    for (text, expected) in [
        ("a %<PRIu32> b", Some("%<PRIu32>")),
        ("%1$08<PRIx8>", Some("%1$08<PRIx8>")),
        ("%d %Id.", Some("%Id")),
        ("%-I5.2f a", Some("%-I5.2f")),
        ("{n, plural, one{a}}", Some("plural")),
        ("a {x,select,other{a}}", Some("select")),
        ("%%Id 5%Ist %I:%M %<b> %<PRI {a}, plural, b {n, number, x}", None),
    ] {
        let found = comparison(Style::Inferred, "", "", "").unsupported(text);
        assert_eq!(found.as_ref().map(|(cause, _)| cause.split('`').nth(1).unwrap()), expected);
        assert!(comparison(Style::Plain, "", "", "").unsupported(text).is_none());
    }
    assert!(comparison(Style::Inferred, "no-c-format", "", "").unsupported("%Id").is_none());
}

#[test]
fn any_text_is_scanned_and_agrees_with_itself() {
    let (rng, parts) = (&mut fastrand::Rng::with_seed(1), ["%", "%", "{", "}", "<PRI", "ä", " "]);
    let parts = Vec::from_iter(parts.into_iter().chain("(,),1,0,$,*,.,l,L,I,d,q,>,:".split(',')));
    for _ in 0..20_000 {
        let text = String::from_iter((0..rng.usize(..9)).map(|_| *rng.choice(&parts).unwrap()));
        let flag = *rng.choice(&["", "c-format", "python-format", "qt-format"]).unwrap();
        assert_cases(flag, "%1 {}", &[(&text, &[], &[])]);
    }
}

/// Each example in the two tables of the manual gets the verdict of its column.
#[test]
fn the_manuals_tables_are_true() {
    let manual = std::fs::read_to_string("../docs/translations.md").unwrap();
    let tables =
        manual.split_once("### Conversions").unwrap().1.split_once("### Choosing").unwrap().0;
    let examples =
        |cell: &'_ str| Vec::from_iter(cell.split('`').skip(1).step_by(2).map(String::from));
    let rows = tables.lines().filter(|line| line.starts_with('|') && line.contains('`'));
    let rows = Vec::from_iter(rows.map(|row| Vec::from_iter(row.split('|').map(examples))));
    assert_eq!(rows.len(), 12);
    for (index, cells) in rows.iter().enumerate() {
        let source = &cells[if index < 7 { 1 } else { 2 }][0];
        let [passing, failing] = [3, 4].map(|at| Vec::from_iter(cells[at].iter().map(|it| &**it)));
        assert_cases("", if index == 0 { "" } else { "%d" }, &[(source, &passing, &failing)]);
    }
}
