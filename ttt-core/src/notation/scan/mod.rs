//! The first look at a text: what ends its lines, and which symbols it holds.

mod items;
mod lines;
mod lists;
pub(crate) mod marks;
mod number;
mod slice;
mod survey;
mod symbol;

pub(crate) use lines::{LineEnd, Lines};
pub(crate) use lists::is_list;
pub(crate) use marks::Alphabet;
pub(crate) use number::take_digits;
pub(crate) use slice::{Source, TextSlice, Token};
pub(crate) use survey::Scan;
pub(crate) use symbol::{Symbol, SymbolSet};
