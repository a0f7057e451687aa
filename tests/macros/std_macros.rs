//! `concat!`, `env!` and `include_str!` give a macro the string that std gives.
#![expect(clippy::useless_concat, reason = "the spelling of each literal is what is tested")]

use ttt::{TextRules, text_stats};

macro_rules! assert_same {
    ($($call:expr),* $(,)?) => {$(
        let by_std = TextRules::new().normalize(false).analyze($call).unwrap();
        assert_eq!(by_std, text_stats!($call, normalize = false), "{}", $call);
    )*};
}

#[test]
fn floats_keep_their_spelling() {
    assert_same!(
        concat!(1e+3, 007f32),
        concat!(1E3),
        concat!(1.),
        concat!(1_0.50_f64),
        concat!(-2.5e-0_7)
    );
}

#[test]
fn integers_are_decimal() {
    assert_same!(
        concat!(0x1f32, 0o17, 0b11u8),
        concat!(007, 1_000i64),
        concat!(-0),
        concat!(340282366920938463463374607431768211455u128)
    );
}

#[test]
fn strings_characters_and_truth_values() {
    assert_same!(
        concat!(),
        concat!(
            '\n',
            '\u{e9}',
            true,
            r"\",
            "\x41\
        b",
        ),
        concat!(concat!("a", 1), core::concat!(false))
    );
}

#[test]
fn variables_and_files() {
    assert_same!(
        env!("CARGO_PKG_NAME"),
        ::std::env!(concat!("CARGO_PKG", "_NAME"), "a message",),
        include_str!("main.rs"),
        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/Cargo.toml"),),
    );
}

/// A crate's own macros reach std's in this way.
#[test]
fn std_through_a_crates_own_path() {
    macro_rules! through_crate {
        () => {
            $crate::std_macros::exports::concat!("a", 1)
        };
    }
    macro_rules! total {
        () => {
            text_stats!($crate::std_macros::exports::concat!("a", 1)).total()
        };
    }
    assert_eq!((through_crate!(), total!()), ("a1", 2));
}

mod exports {
    pub(crate) use std::concat;
}

#[test]
fn each_kind_of_literal_has_the_value_that_the_compiler_gives_it() {
    macro_rules! same {
        ($as_bytes:ident: $($literal:literal),*) => {$(
            assert_eq!(ttt::text!($literal, normalize = false).as_bytes(), $literal.$as_bytes());
        )*};
    }
    same!(as_bytes: "", "\n\r\t\0\\\'\"'", "\x00\x41\x7f", "é\u{e9}\u{0}\u{1_F6_00}\u{10ffff}", "\\n\\\\u{41}");
    same!(as_bytes: r"", r"\n\", r#""'""#, r##"r#"a"#"##, "a\
        \tb\
        c");
    same!(as_slice: b"a\n\xc3\xa9\"", br"\x41", br#"""#);
    same!(to_bytes: c"é\u{e9}\xc3\xa9", cr"\0", cr#"""#);
    assert_same!(concat!('\'', '"', '\\', '\x41', 'é', '\u{1f600}', '\0', 0xAb_u8, 0b1_0, 1e1_0));
}
