//! Reading a board as people and programs print it. `docs/notations.md` states the rules.
//!
//! `scan` finds a text's lines and symbols. `layout` tries the ways in which they could be a
//! printed board, and chooses one. `build` turns that layout's cells into a grid, or into mistakes.
//! The usual dotted grid skips all three, in `dotted`. `read` joins these steps.
//!
//! Firmware may call the reader, so each `#[inline(never)]` here saves flash or stack that
//! `firmware/check` measures.

mod build;
mod dotted;
mod foreign;
mod layout;
mod read;
mod rules;
mod scan;

#[cfg(feature = "__host")]
pub use build::Case;
pub use rules::{Rules, check, state_code};
#[cfg(feature = "__host")]
pub(crate) use {
    build::{Builder, Options},
    layout::Plainness,
    read::{content, read, read_or_first},
    scan::{Alphabet, LineEnd, Lines, Source, Span, Symbol},
};
