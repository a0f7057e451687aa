#![doc = include_str!("../README.md")]
#![cfg_attr(not(test), no_std)]

#[cfg(feature = "alloc")]
extern crate alloc;
#[cfg(test)]
extern crate self as ttt_core;

// Each module imports only from those in the groups above its own.
mod basics;
#[cfg(feature = "alloc")]
mod memo;
mod show;

mod error;

mod game;

mod notation;
mod solver;
mod text;

#[cfg(feature = "__host")]
#[doc(hidden)]
#[path = "host/mod.rs"]
pub mod __host;
#[doc(hidden)]
#[path = "expansion.rs"]
pub mod __private;
#[cfg(feature = "serde")]
mod serde;

// The unit tests use only a part of it.
#[cfg(test)]
#[allow(dead_code)]
#[path = "../../tests/game/reference.rs"]
mod reference;

pub use basics::{Player, Square};
pub use error::{Error, ErrorKind, MoveError};
pub use game::{Board, Outlook, Runs, State, Status, count_runs};
pub use notation::{Rules, check, state_code};
pub use solver::{Puzzle, Solution, Strategy};
#[cfg(feature = "alloc")]
pub use text::analysis::{Analysis, RefusedSymbol, TextError, TextRules, analyze};
pub use text::{Charset, TextStats};
