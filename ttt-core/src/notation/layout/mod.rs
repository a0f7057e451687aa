//! A layout is a way to print a board: which lines are rows, and how a row is cut into cells.
//!
//! Each family of notations (`plain`, `delimited`, `drawn`, `bracketed`) has a function `offer`. It
//! measures the lines, and hands over the layouts that could have printed them, each with the guess
//! that it rests on. `rank` chooses among them by their `trial`s, and checks the size against its `rivals`
//! and against rows that are `uneven`.
//!
//! The families share the choice of rows: `labels`, `ruling` with `dashes`, and `edges` for the blank
//! lines around a board. `spaces` finds the cells where a space may be one, and `frame` weighs a
//! table's outer bars.
//!
//! The families call each other, so their frames add up. A function is `#[inline(never)]` where its
//! locals would otherwise stay on the stack under those calls. `firmware/check` holds `parse` to 4 KiB.

mod bracketed;
mod cut;
mod dashes;
mod delimited;
mod doubtful;
mod drawn;
mod edges;
mod facts;
mod families;
mod frame;
mod label_text;
mod labels;
mod offer;
mod plain;
pub(crate) mod rank;
mod rivals;
mod rows;
mod ruling;
mod sheet;
mod spaces;
pub(crate) mod trial;
mod uneven;
