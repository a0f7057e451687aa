//! The option `values`: what its closures write, and how wide that is taken to be.

use core::fmt::{Arguments, Result, Write};

use ttt::{messages, text};

/// What a text of one value writes. The compiler has checked it against `columns`.
macro_rules! written {
    ($text:literal, $value:expr, $type:ty $(= $widest:literal)?, $($options:tt)*) => {{
        const WRITE: fn(&mut dyn Write, $type) -> Result = text!($text, values = [n: $type $(= $widest)?], $($options)*);
        let mut text = String::new();
        WRITE(&mut text, $value).unwrap();
        text
    }};
}

#[test]
fn an_integer_of_a_fixed_width_is_its_own_widest_text() {
    assert_eq!(written!("{n}", u8::MAX, u8, columns = 3), "255");
    assert_eq!(written!("{n}", i8::MIN, core::primitive::i8, columns = 4), "-128");
    assert_eq!(written!("{n}", u128::MAX, u128, columns = 39).len(), 39);
    assert_eq!(written!("{n}", i64::MIN, i64, columns = 20).len(), 20);
}

#[test]
fn a_number_may_have_a_width_and_a_float_a_precision() {
    assert_eq!(written!("3:{n:02}", 5, u8 = "59", columns = 4), "3:05");
    assert_eq!(written!("{n:3}|{n}", -5, i8 = "-9", columns = 6), " -5|-5");
    assert_eq!(written!("{n:.1}°C", 21.300_001, f32 = "-99.999", columns = 8), "21.3°C");
    assert_eq!(written!("{n:06.2}", -1.5, f64 = "-9", columns = 6), "-01.50");
    assert_eq!(written!("{n:.0}", 99.9, f32 = "99.9", columns = 3), "100");
}

#[test]
fn a_decimal_point_makes_a_float_of_any_type_but_a_string() {
    type Celsius = f32;
    assert_eq!(written!("{n:.1}C", 21.300_001, Celsius = "-99.9", columns = 6), "21.3C");
    assert_eq!(written!("v{n}", "1.2", &str = "9.9",), "v1.2");
}

#[test]
fn doubled_braces_around_a_value_are_a_placeholder() {
    assert_eq!(written!("{{n}} {{ n }} {{- n}} {{n:02}}", 7, u8,), "7 7 7 07");
    assert_eq!(written!("{{{n}}} {{m}} {{n m}}", 7, u8,), "{7} {m} {n m}");
}

#[test]
fn a_value_may_have_any_name_and_may_borrow() {
    messages! {
        struct M,
        languages = ["en" => r#"{"a": "{out} {type} {self} {rest}"}"#],
        values = [out: u8, r#type: &str = "W", self = "W", rest: Arguments = "W"],
    }
    let mut text = String::new();
    (M::EN.a)(&mut text, 1, "a", &'b', format_args!("{}", 2)).unwrap();
    assert_eq!(text, "1 a b 2");
}
