//! The small rules of translations, one by one. `tests/` has whole calls.

use super::catalogue::Content;
use super::escapes::read_escapes;
use super::language::{is_language_tag, is_same_language};
use super::pattern::Patterns;
use super::selection::Selection;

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
    for (is_source, first, is_template, expected) in [
        (true, Some("de"), false, [Some(true), Some(true), Some(true)]),
        (true, None, true, [Some(false), Some(true), Some(true)]),
        (true, None, false, [Some(false), None, None]),
        (false, Some("cs"), false, [Some(false), None, Some(false)]),
        (false, Some("de"), false, [Some(false), None, None]),
    ] {
        let selection = Selection { tag: "cs", is_source, ..Selection::default() };
        let takes_ids = |own| selection.takes_ids(own, first, is_template).ok();
        assert_eq!([Some("cs_CZ"), Some("de"), None].map(takes_ids), expected);
    }
    let selection = Selection { tag: "cs", ..Selection::default() };
    assert_eq!(
        ["cs_CZ", "", "de"].map(|locale| selection.check_locale(locale, 0..0).is_ok()),
        [true, true, false]
    );
}
