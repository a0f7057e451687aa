//! The values of options, from their source text.

use std::ops::RangeInclusive;

use ttt_core::__host::allow::ALLOW;
use ttt_core::__host::allow::AllowItem::{Range, Symbols};
use ttt_core::__host::display::Font;
use ttt_core::Player;

use crate::allow;
use crate::input::options::OptionValue;
use crate::input::tokens::{self, Token};
use crate::input::{Context, literals};
use crate::report::Result;

/// The value, or `None` if it is refused.
fn parse<T: OptionValue>(source: &str) -> Option<T> {
    parse_by(source, T::parse)
}

fn parse_by<T>(source: &str, parse: fn(&[Token], &Context) -> Option<Result<T>>) -> Option<T> {
    let cx = Context::default();
    let tokens = tokens::read(source.parse().unwrap(), &cx.errors).ok()?;
    parse(&tokens, &cx)?.ok()
}

#[test]
fn a_number_is_any_integer_literal_that_fits() {
    for source in ["16", "1_6", "0x10", "0b1_0000u8", "16usize", "(16)"] {
        assert_eq!(parse::<usize>(source), Some(16), "{source}");
    }
    for source in ["", "-1", "16.", "1e1", "16x", "4 * 4", "N", "'4'", "18446744073709551616"] {
        assert_eq!(parse::<usize>(source), None, "{source}");
    }
}

#[test]
fn ranges_of_numbers() {
    for (source, range) in
        [("2", 2..=2), ("2..=3", 2..=3), ("2..4", 2..=3), ("..=3", 1..=3), ("2..", 2..=usize::MAX)]
    {
        assert_eq!(parse(source), Some(range), "{source}");
    }
    for source in ["2..=", "2...3", "-1..3", "1..N", "1..2..3", "'a'..='z'"] {
        assert_eq!(parse::<RangeInclusive<usize>>(source), None, "{source}");
    }
}

#[test]
fn symbols_to_allow() {
    let expected = vec![Symbols("õä".into()), Range('\n', '\n'), Range('a', 'y'), Range('0', '9')];
    let parse = |source| parse_by(source, |tokens, cx| allow::parse(ALLOW.name, tokens, "", cx));
    assert_eq!(parse(r#"["õä", '\n', 'a'..'z', b'0'..=b'9']"#), Some(expected));
    for source in ["'a'..", "..='z'", "'z'..='a'", r"'\0'..'\0'", "1..=9", "'a'x", "ASCII"] {
        assert_eq!(parse(source), None, "{source}");
    }
}

#[test]
fn a_path_must_go_through_the_values_own_type() {
    for source in ["O", "Player::O", "::ttt::Player::O"] {
        assert_eq!(parse(source), Some(Player::O), "{source}");
    }
    for source in ["o", "Mine::O", "Player:O", "Player::", "Player::O::X"] {
        assert_eq!(parse::<Player>(source), None, "{source}");
    }
    let fonts = ["ASCII", "ttt::Charset::ASCII", "mine::ASCII"].map(parse::<Font>);
    assert!(matches!(fonts, [Some(Font::Named("ASCII", _)), Some(Font::Named("ASCII", _)), None]));
}

#[test]
fn marks_are_a_string_or_any_cells() {
    let marks =
        |source| parse::<[Vec<String>; 3]>(source).map(|it| it.map(|it| it.join("|")).join(","));
    assert_eq!(marks(r#""xo ""#).unwrap(), "x,o, ");
    assert_eq!(marks("[Some('x'), -0x1, None]").unwrap(), "x,-1,None");
    assert_eq!(marks("[[r, R], [y], ['.', 0]]").unwrap(), "r|R,y,.|0");
    assert_eq!(["[1, 2]", "[1, 2, []]", "[1, 2, [[0]]]"].map(marks), [None, None, None]);
}

/// A token stream splits such a literal, so only an editor can hand one to a macro.
#[test]
fn a_negative_number_may_be_one_literal() {
    let literal = syn::Lit::new("-0x1_0i8".parse().unwrap());
    assert_eq!(literals::number(&literal).as_deref(), Some("-16"));
    assert_eq!(literals::spelling(&literal).as_deref(), Some("-0x1_0i8"));
    assert_eq!(literals::count(&literal), None);
}
