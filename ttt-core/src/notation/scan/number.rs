//! Decimal numbers, compared by value. Parsing them as floats would cost firmware several KiB.

use crate::basics::Word;

/// `digits` × 10^`exponent`, where `digits` ends in no zero. So equal values are equal structs.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Number {
    digits: i32,
    exponent: i32,
}

impl Number {
    /// The value of a mark that is wholly a number.
    pub(crate) fn of(mark: &Word) -> Option<Self> {
        let (number, len) = Self::parse(mark.as_bytes())?;
        (len == mark.as_bytes().len()).then_some(number)
    }

    /// The number that a text starts with, such as `-1`, `1.` or `1.0e+00`, and its length.
    pub(super) fn parse(text: &[u8]) -> Option<(Self, usize)> {
        let mut rest = text;
        let sign = take_sign(&mut rest);
        let whole = take_digits(&mut rest);
        // `001` is three cells that run together, and not the number 1.
        if matches!(whole, [] | [b'0', _, ..]) {
            return None;
        }
        let mut fraction: &[u8] = &[];
        if let [b'.', after @ ..] = rest {
            rest = after;
            fraction = take_digits(&mut rest);
        }
        let mut exponent = 0;
        if let [b'e' | b'E', after @ ..] = rest {
            rest = after;
            let sign = take_sign(&mut rest);
            let power @ ([_] | [_, _] | [_, _, _]) = take_digits(&mut rest) else { return None };
            exponent = sign * power.iter().fold(0, |sum, digit| 10 * sum + i32::from(digit - b'0'));
        }
        // Zeros are counted, and multiplied in only when another digit follows them.
        let (mut digits, mut zeros) = (0_i32, 0);
        for &digit in whole.iter().chain(fraction) {
            zeros += 1;
            if digit != b'0' {
                for _ in 0..core::mem::take(&mut zeros) {
                    digits = digits.checked_mul(10)?;
                }
                digits = digits.checked_add((digit - b'0').into())?;
            }
        }
        let exponent = if digits == 0 { 0 } else { exponent + zeros - fraction.len() as i32 };
        Some((Self { digits: sign * digits, exponent }, text.len() - rest.len()))
    }
}

fn take_sign(text: &mut &[u8]) -> i32 {
    let [sign @ (b'-' | b'+'), rest @ ..] = *text else { return 1 };
    *text = rest;
    if *sign == b'-' { -1 } else { 1 }
}

/// Takes the digits at the start of a text.
pub(crate) fn take_digits<'t>(text: &mut &'t [u8]) -> &'t [u8] {
    let digits;
    (digits, *text) = text.split_at(text.iter().take_while(|byte| byte.is_ascii_digit()).count());
    digits
}
