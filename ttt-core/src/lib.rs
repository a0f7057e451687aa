#![doc = include_str!("../README.md")]
#![no_std]

#[cfg(feature = "alloc")]
extern crate alloc;

mod board;
mod error;
mod grid;
#[cfg(feature = "__host")]
mod host;
mod legality;
mod limits;
#[cfg(feature = "alloc")]
mod memo;
mod notation;
mod player;
mod runs;
#[cfg(feature = "serde")]
mod serde;
mod show;
mod solver;
mod square;
mod state;
mod text;

pub use board::Board;
pub use error::{Error, ErrorKind, MoveError};
pub use notation::{Rules, check, state_code};
pub use player::Player;
pub use runs::{Runs, count_runs};
pub use solver::{Solution, Strategy};
pub use square::Square;
pub use state::{State, Status};
pub use text::TextStats;
#[cfg(feature = "alloc")]
pub use text::{Analysis, RefusedSymbol, TextError, TextRules, analyze};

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
    pub use crate::board::packed::pack_board;
    pub use crate::grid::Grid;
    pub use crate::host::{Item, Reader, is_one_cell};
    pub use crate::limits::*;
    pub use crate::notation::Case;
    pub use crate::show::{Glyph, Named, line_and_column};
    pub use crate::solver::{OverBudget, Solved, Table, solve, tabulate};
    pub use crate::text::file::clean_file;
}
