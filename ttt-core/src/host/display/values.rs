//! The option `values`: what each value can show.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;

use super::hints::HINTS;
use crate::host::diagnostic::{Diagnostic, Location};

/// One item of the option.
pub struct NamedValue {
    /// What stands between the braces.
    pub name: String,
    pub(super) widest: String,
    /// If its type is one of Rust's numbers, or its widest text is a float.
    pub(super) number: Option<Number>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Number {
    Unsigned,
    Signed,
    Float,
}

impl NamedValue {
    /// `type_name` is its type's name, without a path or arguments. It fails if the value cannot be measured as one piece of
    /// a line, or its name is taken.
    pub fn new(
        name: &str,
        type_name: Option<&str>,
        widest: Option<String>,
        earlier: &[Self],
    ) -> Result<Self, Diagnostic> {
        let refuse = |cause: &str, fix: &str| {
            Err(Diagnostic::new(Location::Input, format!("the value `{name}` {cause}"), fix))
        };
        let (number, own_widest) = type_name.and_then(number_type).unzip();
        let Some(widest) = widest.or(own_widest.flatten()) else {
            let fix = "write `= \"…\"` after it; only an integer of a fixed width, such as `u8`, needs none";
            return refuse("needs its widest text", fix);
        };
        let is_number = widest.parse::<f64>().is_ok() && !widest.contains(char::is_alphabetic);
        if earlier.iter().any(|value| value.name == name) {
            refuse("is given twice", "remove one")
        } else if widest.is_empty() || widest.contains('\n') || widest.contains(HINTS) {
            let cause = "must be some text with no line feed, soft hyphen or zero-width space";
            refuse(cause, "give its widest text, such as \"999\"")
        } else if number == Some(Number::Float) && !is_number {
            let fix = "write just its digits, with any `-` and `.`";
            refuse("is a float, so its widest text must be a number", fix)
        } else {
            // A macro cannot see what `Celsius` stands for.
            let is_text = type_name.is_some_and(|name| name == "str" || name.ends_with("String"));
            let may_be_float = is_number && widest.contains('.') && !is_text;
            let number = number.or(may_be_float.then_some(Number::Float));
            Ok(Self { name: name.into(), widest, number })
        }
    }

    /// The texts that it can be written as and that take the most columns, with 9 for any digit. The last is its
    /// widest text. The others may take more pixels, since they have a sign or padding in place of a digit.
    pub(super) fn longest_texts(&self, spec: Spec) -> Vec<String> {
        let widest = match spec.precision.map(usize::from) {
            // Rounding may add a digit: 99.9 is written as 100.
            Some(precision) => {
                let nines = self.widest.replace(|it: char| it.is_ascii_digit(), "9");
                format!("{:.precision$}", nines.parse().unwrap_or(f64::NAN))
            }
            None => self.widest.clone(),
        };
        let (whole, fraction) = widest.split_at(widest.find('.').unwrap_or(widest.len()));
        let digits = whole.bytes().filter(u8::is_ascii_digit).count();
        let mut texts = Vec::new();
        for count in [1, digits.saturating_sub(1).max(1), digits] {
            let number = "9".repeat(count) + fraction;
            texts.extend(self.number.map(|_| spec.pad(&number)));
            texts.extend(self.is_signed().then(|| spec.pad(&format!("-{number}"))));
        }
        let widest = spec.pad(&widest);
        texts.retain(|text| text.len() == widest.len());
        texts.push(widest);
        texts
    }

    /// What to do about the digit that rounding adds, if this spec has fewer decimals than the widest text.
    pub(super) fn rounding_fix(&self, spec: Spec) -> Option<String> {
        let (whole, decimals) = self.widest.split_once('.')?;
        let kept = decimals.get(..spec.precision?.into()).filter(|&kept| kept != decimals)?;
        let (name, point) = (&self.name, if kept.is_empty() { "" } else { "." });
        Some(format!(
            "rounding may add a digit to `{name}`; if it never does, give its widest text as \"{whole}{point}{kept}\""
        ))
    }

    fn is_signed(&self) -> bool {
        matches!(self.number, Some(Number::Signed | Number::Float))
    }

    /// The symbols that it can show beside those of its widest text.
    pub(super) fn further_symbols(&self, spec: Spec) -> impl Iterator<Item = char> {
        let has_digits =
            self.number.is_some() || self.widest.contains(|it: char| it.is_ascii_digit());
        let sign = self.is_signed().then_some('-');
        let shortest = spec.precision.filter(|&it| it > 0).map_or(1, |it| it.saturating_add(2));
        let space = (spec.width > shortest && !spec.has_zeros).then_some(' ');
        ('0'..='9').filter(move |_| has_digits).chain(sign).chain(space)
    }
}

/// What kind of number a type is, and its widest text if that is the same on every target.
fn number_type(name: &str) -> Option<(Number, Option<String>)> {
    let (letter, size) = name.split_at_checked(1)?;
    let spare_bits = match size {
        "8" | "16" | "32" | "64" | "128" => size.parse().ok().map(|bits: u32| 128 - bits),
        "size" => None,
        _ => return None,
    };
    match letter {
        "u" => Some((Number::Unsigned, spare_bits.map(|bits| (u128::MAX >> bits).to_string()))),
        "i" => Some((Number::Signed, spare_bits.map(|bits| (i128::MIN >> bits).to_string()))),
        "f" => Some((Number::Float, None)),
        _ => None,
    }
}

/// How a number is written: the `:05.1` of `{t:05.1}`.
#[derive(Clone, Copy, Default)]
pub(in crate::host) struct Spec {
    pub(super) has_zeros: bool,
    pub(super) width: u8,
    pub(super) precision: Option<u8>,
}

impl Spec {
    /// From what follows the colon, if that is a width, a precision or both.
    pub(super) fn parse(text: &str) -> Option<Self> {
        let number = |digits: &str| digits.parse().ok().filter(|_| !digits.starts_with('+'));
        let (width, precision) = match text.split_once('.') {
            Some((width, precision)) => (width, Some(number(precision)?)),
            None => (text, None),
        };
        let has_zeros = width.starts_with('0');
        let width = if width.is_empty() && precision.is_some() { 0 } else { number(width)? };
        Some(Self { has_zeros, width, precision })
    }

    fn pad(self, number: &str) -> String {
        let missing = usize::from(self.width).saturating_sub(number.chars().count());
        match number.strip_prefix('-') {
            _ if !self.has_zeros => " ".repeat(missing) + number,
            Some(digits) => format!("-{}{digits}", "0".repeat(missing)),
            None => "0".repeat(missing) + number,
        }
    }
}

/// As a format string has it, with its colon.
impl fmt::Display for Spec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.width, self.precision) {
            (0, None) => Ok(()),
            (0, _) => write!(f, ":"),
            (width, _) => write!(f, ":{}{width}", if self.has_zeros { "0" } else { "" }),
        }?;
        self.precision.map_or(Ok(()), |precision| write!(f, ".{precision}"))
    }
}
