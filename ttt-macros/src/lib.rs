#![doc = include_str!("../README.md")]
#![cfg_attr(docsrs, feature(doc_cfg))]
// What only some jobs use is not gated item by item. A build with all of them finds dead code.
#![cfg_attr(not(all(feature = "solver", feature = "__translations")), allow(dead_code))]

// Each module imports only from those in the groups above its own.
mod report;

mod input;

mod allow;

mod boards;
#[cfg(not(all(feature = "solver", feature = "__translations")))]
mod missing;
mod stats;

#[cfg(feature = "display")]
mod display;

#[cfg(feature = "__translations")]
mod messages;
#[cfg(feature = "solver")]
mod solver;

#[cfg(test)]
mod tests;

#[cfg(not(feature = "display"))]
use missing as display;
#[cfg(not(feature = "__translations"))]
use missing as messages;
#[cfg(not(feature = "solver"))]
use missing as solver;

use proc_macro::TokenStream;

/// The `State` of a legal position: `board!("X../.O./...")`.
#[proc_macro]
pub fn board(input: TokenStream) -> TokenStream {
    boards::BOARD.expand(input.into()).into()
}

/// A `Board` to play on from: `position!("X../.O./...")`.
#[proc_macro]
pub fn position(input: TokenStream) -> TokenStream {
    boards::POSITION.expand(input.into()).into()
}

/// An array of `Board`s from a pack: `positions!(include_str!("puzzles.txt"))`.
#[proc_macro]
pub fn positions(input: TokenStream) -> TokenStream {
    boards::POSITIONS.expand(input.into()).into()
}

/// An array of `Puzzle`s from a pack: `puzzles!(include_str!("puzzles.txt"), win_in = 2)`.
#[cfg_attr(docsrs, doc(cfg(feature = "solver")))]
#[proc_macro]
pub fn puzzles(input: TokenStream) -> TokenStream {
    solver::PUZZLES.expand(input.into()).into()
}

/// The `Runs` of any grid: `runs!("XXX/OOO/...")`.
#[proc_macro]
pub fn runs(input: TokenStream) -> TokenStream {
    boards::RUNS.expand(input.into()).into()
}

/// The `Solution` of a position: `solve!("XO./.../...")`.
#[cfg_attr(docsrs, doc(cfg(feature = "solver")))]
#[proc_macro]
pub fn solve(input: TokenStream) -> TokenStream {
    solver::SOLVE.expand(input.into()).into()
}

/// A `Strategy` for all that can follow a position: `strategy!(".../.../...")`.
#[cfg_attr(docsrs, doc(cfg(feature = "solver")))]
#[proc_macro]
pub fn strategy(input: TokenStream) -> TokenStream {
    solver::STRATEGY.expand(input.into()).into()
}

/// The `TextStats` of a string: `text_stats!("sõida", allow = ['a'..='z', 'õ'])`.
#[proc_macro]
pub fn text_stats(input: TokenStream) -> TokenStream {
    stats::TEXT_STATS.expand(input.into()).into()
}

/// A string, or an array of them, that a display can show: `text!("Undo", font = ASCII, columns = 16)`.
#[cfg_attr(docsrs, doc(cfg(feature = "display")))]
#[proc_macro]
pub fn text(input: TokenStream) -> TokenStream {
    display::TEXT.expand(input.into()).into()
}

/// A struct of such strings for each language: `messages! { struct Menu, include_str!("all.csv"), languages = ["en", "de"] }`.
#[cfg_attr(docsrs, doc(cfg(any(feature = "json", feature = "csv", feature = "po"))))]
#[proc_macro]
pub fn messages(input: TokenStream) -> TokenStream {
    messages::messages(input.into()).into()
}
