// In Markdown, the first definition of a link wins. So these take the place of the pages' own paths,
// which work only in the repository.
#![cfg_attr(doc, doc = include_str!("links.md"))]
#![cfg_attr(doc, doc = concat!("[toy]: data:image/png;base64,", include_str!("../docs/toy.base64"), "\n"))]
#![doc = include_str!("../README.md")]
#![no_std]
// On docs.rs, each item that is behind a feature gets a badge.
#![cfg_attr(docsrs, feature(doc_cfg))]

mod macros;

// Each name has its own `cfg`, so that rustc names the feature where one is off.
#[doc(hidden)]
pub use ttt_core::__private;
#[cfg(feature = "alloc")]
pub use ttt_core::{Analysis, RefusedSymbol, TextError, TextRules, analyze};
pub use ttt_core::{Board, Error, ErrorKind, MoveError, Outlook, Player, Runs, Square, State};
#[cfg(feature = "display")]
pub use ttt_core::{Charset, Lcd};
#[cfg(feature = "solver")]
pub use ttt_core::{Puzzle, Solution, Strategy};
#[cfg(feature = "reader")]
pub use ttt_core::{Rules, check, state_code};
pub use ttt_core::{Status, TextStats, count_runs};
#[doc(hidden)]
pub use ttt_macros as __macros;

// The package in `tests/` runs its examples.
#[cfg(all(doc, not(doctest)))]
pub mod guide;
