//! Packs as tokens. They are bytes that the compiler unpacks, which it checks in linear time.

use ttt_core::__host::boards::Position;

use super::values::{generics, player};
use crate::code::{Code, code, joined};

pub const EXAMPLE: &str = "include_str!(\"puzzles.txt\")";

/// Few enough that unpacking the largest boards stays far from rustc's limit on steps.
const BOARDS_IN_A_PART: usize = 1000;

/// An array with a value for each item. `array` gives that of a part of the items.
pub fn in_parts<T>(items: &[T], array: &dyn Fn(&[T]) -> Code, krate: &Code) -> Code {
    let mut parts = Vec::new();
    for part in items.chunks(BOARDS_IN_A_PART) {
        parts.push(code("&const { # }", &[&array(part)]));
    }
    code("const { #::__private::join::<_, #>(&[#]) }", &[krate, &items.len(), &joined(&parts, ",")])
}

/// An array of boards that have one size and one starter.
pub fn boards(positions: &[&Position], krate: &Code) -> Code {
    let (generics, first) = (generics(positions[0]), player(positions[0].first, krate));
    let mut bytes = Vec::new();
    positions.iter().for_each(|position| position.pack(&mut bytes));
    code("#::Board::#::__unpack::<#>(#, #)", &[krate, &generics, &positions.len(), &bytes, &first])
}
