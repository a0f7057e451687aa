//! Reading a board as people and programs print it. `docs/notations.md` states the rules.
//!
//! `scan` finds a text's lines and symbols. `layout` tries the ways in which they could be a
//! printed board, and chooses one. `build` turns that layout's cells into a grid, or into mistakes.
//! The usual dotted grid skips all three, in `dotted`. `read` joins these steps, and `pipeline`
//! goes on from the grid to a judged position.

pub(crate) mod build;
mod check;
mod dotted;
mod foreign;
pub(crate) mod layout;
pub(crate) mod pipeline;
pub(crate) mod read;
mod rules;
pub(crate) mod scan;
#[cfg(test)]
pub(crate) mod tests;

pub use check::{check, state_code};
pub use rules::Rules;
