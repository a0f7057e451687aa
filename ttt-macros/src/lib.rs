#![doc = include_str!("../README.md")]
#![cfg_attr(docsrs, feature(doc_cfg))]

#[cfg(feature = "__translations")]
mod catalogue;
mod expand;
mod parse;
mod report;

use proc_macro::TokenStream;

/// The `State` of a legal position: `board!("X../.O./...")`.
#[proc_macro]
pub fn board(input: TokenStream) -> TokenStream {
    expand::BOARD.expand(input.into()).into()
}

/// A `Board` to play on from: `position!("X../.O./...")`.
#[proc_macro]
pub fn position(input: TokenStream) -> TokenStream {
    expand::POSITION.expand(input.into()).into()
}

/// An array of `Board`s from a pack: `positions!(include_str!("puzzles.txt"))`.
#[proc_macro]
pub fn positions(input: TokenStream) -> TokenStream {
    expand::POSITIONS.expand(input.into()).into()
}

/// An array of `Puzzle`s from a pack: `puzzles!(include_str!("puzzles.txt"), win_in = 2)`.
#[proc_macro]
pub fn puzzles(input: TokenStream) -> TokenStream {
    expand::PUZZLES.expand(input.into()).into()
}

/// The `Runs` of any grid: `runs!("XXX/OOO/...")`.
#[proc_macro]
pub fn runs(input: TokenStream) -> TokenStream {
    expand::RUNS.expand(input.into()).into()
}

/// The `Solution` of a position: `solve!("XO./.../...")`.
#[proc_macro]
pub fn solve(input: TokenStream) -> TokenStream {
    expand::SOLVE.expand(input.into()).into()
}

/// A `Strategy` for all that can follow a position: `strategy!(".../.../...")`.
#[proc_macro]
pub fn strategy(input: TokenStream) -> TokenStream {
    expand::STRATEGY.expand(input.into()).into()
}

/// The `TextStats` of a string: `text_stats!("sõida", allow = ['a'..='z', 'õ'])`.
#[proc_macro]
pub fn text_stats(input: TokenStream) -> TokenStream {
    expand::TEXT_STATS.expand(input.into()).into()
}

/// A string, or an array of them, that a display can show: `text!("Undo", font = ASCII, columns = 16)`.
#[proc_macro]
pub fn text(input: TokenStream) -> TokenStream {
    expand::TEXT.expand(input.into()).into()
}

/// A struct of such strings for each language: `messages! { struct Menu, include_str!("all.csv"), languages = ["en", "de"] }`.
#[cfg_attr(docsrs, doc(cfg(any(feature = "json", feature = "csv", feature = "po"))))]
#[proc_macro]
pub fn messages(input: TokenStream) -> TokenStream {
    expand::messages(input.into()).into()
}
