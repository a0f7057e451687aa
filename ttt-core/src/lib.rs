#![doc = include_str!("../README.md")]
#![no_std]

#[cfg(feature = "alloc")]
extern crate alloc;

mod basics;
mod error;
mod game;
#[cfg(feature = "__host")]
mod host;
#[cfg(feature = "alloc")]
mod memo;
mod notation;
#[cfg(feature = "serde")]
mod serde;
mod show;
mod solver;
mod text;

pub use basics::{Player, Square};
pub use error::{Error, ErrorKind, MoveError};
pub use game::{Board, Runs, State, Status, count_runs};
pub use notation::{Rules, check, state_code};
pub use solver::{Solution, Strategy};
pub use text::TextStats;
#[cfg(feature = "alloc")]
pub use text::analysis::{Analysis, RefusedSymbol, TextError, TextRules, analyze};

/// What expansions name. Not public API.
#[doc(hidden)]
pub mod __private {
    pub use core::option::Option::{None, Some};
    pub use core::{assert, env, include_bytes, panic};

    pub use crate::text::file::fingerprint;

    /// Gives an expansion a type where it has no value. Such an expansion never builds.
    pub const fn placeholder<T>() -> T {
        unreachable!()
    }
}

/// What `ttt-macros` calls inside the compiler. Not public API.
#[cfg(feature = "__host")]
#[doc(hidden)]
pub mod __host {
    pub use crate::basics::limits::*;
    pub use crate::game::grid::Grid;
    pub use crate::game::packed::pack_board;
    pub use crate::host::search::{OverBudget, Solved, Table, solve, tabulate};
    pub use crate::host::{Item, Reader, is_one_cell};
    pub use crate::notation::Case;
    pub use crate::show::{Glyph, Named, line_and_column};
    pub use crate::text::file::clean_file;
}
