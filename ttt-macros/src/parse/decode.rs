//! A literal's value, from its spelling. The compiler has checked all of it but its suffix.
//!
//! syn and litrs do this too, but either would slow every user's cold build.

pub struct Literal {
    pub spelling: String,
    pub value: Value,
    suffix_start: usize,
}

pub enum Value {
    /// The bytes of a string, a byte string or a C string.
    String(Vec<u8>),
    /// A character or a byte.
    Char(char),
    /// It is `None` if it is too large.
    Integer(Option<u128>),
    Float,
}

impl Literal {
    /// It gives `None` for what is no literal, which an editor may pass while the user types.
    pub fn decode(spelling: String) -> Option<Self> {
        let (value, suffix_start) = match spelling.as_bytes() {
            [b'0'..=b'9', ..] => number(&spelling),
            _ => quoted(&spelling)?,
        };
        Some(Self { spelling, value, suffix_start })
    }

    pub fn suffix(&self) -> &str {
        &self.spelling[self.suffix_start..]
    }

    pub fn without_suffix(&self) -> &str {
        &self.spelling[..self.suffix_start]
    }

    /// Whether it is a byte, a byte string or a C string.
    pub fn is_bytes(&self) -> bool {
        matches!(self.spelling.as_bytes(), [b'b' | b'c', ..])
    }
}

/// A number, and where its suffix starts.
fn number(spelling: &str) -> (Value, usize) {
    let bytes = spelling.as_bytes();
    let (radix, start) = match bytes {
        [b'0', b'x', ..] => (16, 2),
        [b'0', b'o', ..] => (8, 2),
        [b'0', b'b', ..] => (2, 2),
        _ => (10, 0),
    };
    let (mut end, mut integer, mut is_float) = (start, Some(0_u128), false);
    while end < bytes.len() {
        match (char::from(bytes[end]).to_digit(radix), bytes[end]) {
            (Some(digit), _) => {
                integer = integer
                    .and_then(|sum| sum.checked_mul(radix.into())?.checked_add(digit.into()));
            }
            (_, b'_') => {}
            (_, b'.' | b'e' | b'E' | b'+' | b'-') if radix == 10 => is_float = true,
            _ => break,
        }
        end += 1;
    }
    (if is_float { Value::Float } else { Value::Integer(integer) }, end)
}

/// A string or a character, and where its suffix starts.
fn quoted(spelling: &str) -> Option<(Value, usize)> {
    let bytes = spelling.as_bytes();
    let open = bytes.iter().position(|&byte| byte == b'"' || byte == b'\'')?;
    let close = open + 1 + bytes[open + 1..].iter().rposition(|&byte| byte == bytes[open])?;
    let inside = &bytes[open + 1..close];
    let (content, hashes) = match &bytes[..open] {
        [b'r', hashes @ ..] | [_, b'r', hashes @ ..] => (inside.to_vec(), hashes.len()),
        _ => (unescape(inside)?, 0),
    };
    let value = match (bytes[open], &content[..]) {
        (b'"', _) => Value::String(content),
        (_, &[byte]) => Value::Char(byte.into()),
        _ => Value::Char(str::from_utf8(&content).ok()?.chars().next()?),
    };
    let end = close + 1 + hashes;
    spelling.is_char_boundary(end).then_some((value, end))
}

fn unescape(mut text: &[u8]) -> Option<Vec<u8>> {
    let mut bytes = Vec::with_capacity(text.len());
    loop {
        let byte;
        (byte, text) = match text {
            [] => return Some(bytes),
            [b'\\', b'n', rest @ ..] => (b'\n', rest),
            [b'\\', b'r', rest @ ..] => (b'\r', rest),
            [b'\\', b't', rest @ ..] => (b'\t', rest),
            [b'\\', b'0', rest @ ..] => (0, rest),
            [b'\\', byte @ (b'\\' | b'\'' | b'"'), rest @ ..] => (*byte, rest),
            [b'\\', b'x', high, low, rest @ ..] => (hexadecimal(&[*high, *low])? as u8, rest),
            [b'\\', b'u', b'{', rest @ ..] => {
                let end = rest.iter().position(|&byte| byte == b'}')?;
                let symbol = char::from_u32(hexadecimal(&rest[..end])?)?;
                bytes.extend_from_slice(symbol.encode_utf8(&mut [0; 4]).as_bytes());
                text = &rest[end + 1..];
                continue;
            }
            // The string goes on after the indentation of the next line.
            [b'\\', b'\n', rest @ ..] => {
                text = rest;
                while let [b' ' | b'\t' | b'\n' | b'\r', rest @ ..] = text {
                    text = rest;
                }
                continue;
            }
            [b'\\', ..] => return None,
            [byte, rest @ ..] => (*byte, rest),
        };
        bytes.push(byte);
    }
}

fn hexadecimal(digits: &[u8]) -> Option<u32> {
    let mut value = 0_u32;
    for &digit in digits {
        if digit != b'_' {
            value = value.checked_mul(16)? + char::from(digit).to_digit(16)?;
        }
    }
    Some(value)
}
