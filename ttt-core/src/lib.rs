#![doc = include_str!("../README.md")]
#![cfg_attr(not(test), no_std)]
// On docs.rs, each item that is behind a feature gets a badge. It repeats its module's `cfg`, so that
// it has the badge in the docs of `ttt` too.
#![cfg_attr(docsrs, feature(doc_cfg))]
// What only some jobs use is not gated item by item. A build with all of them finds dead code.
#![cfg_attr(
    not(all(feature = "solver", feature = "__translations")),
    allow(dead_code, unused_imports)
)]

#[cfg(feature = "alloc")]
extern crate alloc;
#[cfg(test)]
extern crate self as ttt_core;

// Each module imports only from those in the groups above its own.
mod included;
mod lines;
#[cfg(feature = "alloc")]
mod memo;
mod symbols;
mod wording;

mod basics;

mod error;

mod game;

#[cfg(feature = "display")]
mod display;
#[cfg(feature = "reader")]
mod notation;
mod stats;

#[doc(hidden)]
pub mod __private;
#[cfg(feature = "__host")]
mod host;
#[cfg(feature = "serde")]
mod serde;

/// What `ttt-macros` calls. The name keeps it from clashing with a user's own under `use ttt::*`.
#[cfg(feature = "__host")]
#[doc(hidden)]
pub mod __host {
    pub use crate::host::*;
}

// The unit tests use only a part of it.
#[cfg(test)]
#[allow(dead_code)]
#[path = "../../tests/game/reference.rs"]
mod reference;

pub use basics::{Player, Square};
#[cfg(feature = "display")]
pub use display::{Charset, Lcd};
pub use error::{Error, ErrorKind, MoveError};
#[cfg(feature = "solver")]
pub use game::best_play::{Puzzle, Solution, Strategy};
pub use game::{Board, Outlook, Runs, State, Status, count_runs};
#[cfg(feature = "reader")]
pub use notation::{Rules, check, state_code};
pub use stats::TextStats;
#[cfg(feature = "alloc")]
pub use stats::analysis::{Analysis, RefusedSymbol, TextError, TextRules, analyze};
