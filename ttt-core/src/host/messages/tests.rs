//! The small rules of translations, one by one. `tests/` has whole calls.

use super::catalogue::Content;
use super::escapes::read_escapes;
use super::language::{is_language_tag, is_same_language};
use super::pattern::Patterns;
use super::placeholders::{Comparison, Style};
use super::selection::Selection;
use crate::host::display::DisplayCheck;

#[test]
fn tags_agree_unless_both_name_a_region_or_a_script() {
    for (one, other) in [
        ("pt", "pt_BR"),
        ("PT-br", "pt_BR.UTF-8"),
        ("zh-Hans", "zh_CN"),
        ("sr-Latn", "sr_RS@latin"),
        ("ca_ES@valencia", "ca-ES"),
    ] {
        assert!(is_same_language(one, other) && is_same_language(other, one), "{one}");
    }
    for (one, other) in [
        ("de", "da"),
        ("zh_CN", "zh_TW"),
        ("zh-Hans", "zh_TW"),
        ("pt-PT", "pt_BR"),
        ("sr-Cyrl", "sr@latin"),
        ("es-419", "es_ES"),
    ] {
        assert!(!is_same_language(one, other) && !is_same_language(other, one), "{one}");
    }
}

#[test]
fn a_tag_is_a_code_with_any_script_or_region() {
    assert!(["no", "DE", "pt-br", "zh_Hans", "es-419"].into_iter().all(is_language_tag));
    assert!(!["ok", "no_save", "deu", "e ", ""].into_iter().any(is_language_tag));
}

#[test]
fn the_first_pattern_matches_as_trying_every_run_does() {
    fn by_trying(pattern: &[u8], name: &[u8]) -> bool {
        match pattern {
            [] => name.is_empty(),
            [b'*', rest @ ..] => (0..=name.len()).any(|run| by_trying(rest, &name[run..])),
            [first, rest @ ..] => name.first() == Some(first) && by_trying(rest, &name[1..]),
        }
    }
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..20_000 {
        let [patterns @ .., name] = [&b"ab*"[..], b"ab*", b"ab*", b"ab"].map(|letters| -> String {
            (0..random.usize(..7)).map(|_| char::from(*random.choice(letters).unwrap())).collect()
        });
        let expected = patterns.iter().position(|it| by_trying(it.as_bytes(), name.as_bytes()));
        assert_eq!(Patterns::new(patterns.to_vec()).find(&name), expected, "{patterns:?} {name}");
    }
}

fn with<T>(style: Style, is_no_format: bool, ask: impl Fn(Comparison<'_>) -> T) -> T {
    ask(Comparison { style, display: &DisplayCheck::default(), is_no_format })
}

#[test]
fn the_styles_in_which_a_translation_differs() {
    // With no option, as `printf`, as `braces`, as `none`, and with no option in a `no-c-format` entry.
    for (source, text, expected) in [
        ("%d", "%s", "xx..."),
        ("5%% a", "5% a", "xx..."),
        ("100% power", "Voll", ".x..."),
        ("100% power, %d", "%d", "xx..."),
        ("100%", "%d", "....."),
        ("a", "%d {a}", ".xx.."),
        ("{}", "{} {}", "x.x.x"),
        ("{a_b.c-1}", "{a}", "x.x.x"),
        ("{{- a }}", "{a}", "x.x.x"),
        ("{a b}", "{a}", "..x.."),
        ("{{}} {{a} {a", "", "....."),
        ("{a:3} {0} {}", "{} {0}{0} {a}", "....."),
    ] {
        let styles = [Style::Inferred, Style::Printf, Style::Braces, Style::Plain, Style::Inferred];
        let found = styles.iter().enumerate().map(|(index, &style)| {
            if with(style, index == 4, |it| it.difference(text, Some(source), None).is_some()) {
                'x'
            } else {
                '.'
            }
        });
        assert_eq!(String::from_iter(found), expected, "{source}");
    }
    assert!(with(Style::Printf, true, |it| it.difference("%s", Some("%d"), None).is_none()));
    let third = with(Style::Braces, false, |it| it.difference("{} {}", Some("{} {} {}"), None));
    assert_eq!(third.unwrap().0, "lacks `{}` number 3, which the source has");
    let first = with(Style::Braces, false, |it| it.difference("", Some("{}"), None));
    assert_eq!(first.unwrap().0, "lacks `{}`, which the source has");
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
        ("%%Id 5%Ist %<b> %<PRI {a}, plural, b {n, number, x}", None),
    ] {
        let found = with(Style::Inferred, false, |it| it.unsupported(text));
        assert_eq!(found.as_ref().map(|(cause, _)| cause.split('`').nth(1).unwrap()), expected);
        assert!(with(Style::Plain, false, |it| it.unsupported(text).is_none()));
    }
    assert!(with(Style::Inferred, true, |it| it.unsupported("%Id").is_none()));
}

#[test]
fn the_strings_that_a_program_fills() {
    for (text, style, is_no_format, expected) in [
        ("%d", Style::Plain, false, true),
        ("%d", Style::Inferred, true, false),
        ("{0}", Style::Inferred, true, true),
        ("5%% 100% power", Style::Inferred, false, false),
        ("% d", Style::Printf, false, true),
        ("5%%", Style::Printf, false, false),
    ] {
        assert_eq!(
            with(style, is_no_format, |it| it.is_filled_by_the_program(text)),
            expected,
            "{text}"
        );
    }
}

#[test]
fn escapes_are_read_from_the_left() {
    let read = |text: &str, option| {
        let mut content = Content::Text(text.into());
        read_escapes(&mut content, option);
        if let Content::Text(text) = content { Some(text) } else { None }
    };
    assert_eq!(read(r"\n\\n\\\n\t", Some(true)).unwrap(), "\n\\n\\\n\\t");
    assert_eq!(read(r"\n\\", Some(false)).unwrap(), r"\n\\");
    assert_eq!([read(r"a\n", None), read(r"\\t", None)], [None, Some(r"\\t".into())]);
}

#[test]
fn when_a_gettext_file_gives_its_ids() {
    // For a header with the call's language, with another, and with none.
    for (is_source, may_give_ids, expected) in [
        (true, true, [Some(false), Some(true), Some(true)]),
        (true, false, [Some(false), None, None]),
        (false, true, [Some(false), None, Some(false)]),
    ] {
        let selection = Selection { tag: "cs", is_source, ..Selection::default() };
        assert_eq!(
            [Some("cs_CZ"), Some("de"), None]
                .map(|own| selection.takes_ids(own, may_give_ids).ok()),
            expected
        );
    }
    let selection = Selection { tag: "cs", ..Selection::default() };
    assert_eq!(
        ["cs_CZ", "", "de"].map(|locale| selection.check_locale(locale, 0..0).is_ok()),
        [true, true, false]
    );
}
