//! A character set is written as its symbols in the order of their codes, and stored as runs.

/// In place of a code, for symbols that a font draws and that have none.
pub(crate) const NO_CODE: u8 = 0;

/// Symbols whose code points and codes both count up, such as `a` to `z`.
// In four bytes, since firmware holds many. From the lowest: the first code (8 bits), the length
// (7) and the first code point (17).
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(crate) struct Run(u32);

impl Run {
    const fn of_one(symbol: u32, code: u8) -> Self {
        Self(symbol << 15 | 1 << 8 | code as u32)
    }

    pub(crate) const fn first_code(self) -> u8 {
        self.0 as u8
    }

    pub(crate) const fn len(self) -> u32 {
        self.0 >> 8 & 0x7f
    }

    pub(crate) const fn first_symbol(self) -> u32 {
        self.0 >> 15
    }
}

/// Gives `&[Run]`. An entry is `code: "symbols",` with the code of the first symbol, and NUL for a
/// code that has no symbol.
macro_rules! codes {
    ($($code:tt: $symbols:expr,)*) => {{
        const RUNS: ([$crate::display::code_table::Run; 96], usize) =
            $crate::display::code_table::runs(&[$(($code, $symbols)),*]);
        &const { *RUNS.0.first_chunk::<{ RUNS.1 }>().unwrap() }
    }};
}
pub(crate) use codes;

/// The runs of a table, and how many they are.
pub(crate) const fn runs<const MOST: usize>(mut rows: &[(u8, &str)]) -> ([Run; MOST], usize) {
    let (mut runs, mut count, mut continuation) = ([Run(0); MOST], 0, (0, NO_CODE));
    while let [(first_code, symbols), later @ ..] = rows {
        let (mut code, mut rest) = (*first_code, symbols.as_bytes());
        while let Some(symbol) = take_code_point(&mut rest) {
            if symbol == continuation.0 && code == continuation.1 && code != NO_CODE {
                runs[count - 1].0 += 1 << 8;
            } else if symbol != 0 {
                (runs[count], count) = (Run::of_one(symbol, code), count + 1);
            }
            code = if *first_code == NO_CODE { NO_CODE } else { code.wrapping_add(1) };
            continuation = (symbol + 1, code);
        }
        rows = later;
    }
    (runs, count)
}

/// Takes the first character of some UTF-8. `str::chars` does not work in a `const fn`.
pub(super) const fn take_code_point(bytes: &mut &[u8]) -> Option<u32> {
    let [first, rest @ ..] = *bytes else { return None };
    let mut code_point = (*first & 0x7f >> first.leading_ones()) as u32;
    *bytes = rest;
    while let [next @ 0x80..0xc0, rest @ ..] = *bytes {
        (code_point, *bytes) = (code_point << 6 | (*next & 0x3f) as u32, rest);
    }
    Some(code_point)
}
