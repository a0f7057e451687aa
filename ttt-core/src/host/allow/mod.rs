//! The options that `text_stats!` and the macros for displays share: `allow` and `normalize`.

pub(super) mod advice;

use alloc::string::String;
use alloc::vec::Vec;

use crate::host::clean::nfc;
use crate::host::option::MacroOption;
use crate::stats::analysis::allowed::SymbolRanges;

pub(super) use crate::stats::analysis::{RefusedSymbol, allowed::refused_symbols};

/// `allow = ['a'..='z']`: the symbols to allow, alone or beside the font's.
pub const ALLOW: MacroOption<Vec<AllowItem>> = MacroOption::new("allow");
/// `normalize = false`: keeps the code points as they are typed.
pub const NORMALIZE: MacroOption<bool> = MacroOption::new("normalize");

/// One item of the list.
#[derive(Debug, PartialEq)]
pub enum AllowItem {
    /// `"õäö"`
    Symbols(String),
    /// `'a'..='z'`, or `'a'` alone.
    Range(char, char),
}

/// The symbols that a call allows.
pub struct AllowList {
    /// The ranges in the order written, and normalised if the text is.
    written: Vec<(char, char)>,
    set: SymbolRanges,
}

impl AllowList {
    /// With `normalizes`, `"o\u{303}"` allows `õ`, and its two parts as well.
    pub fn new(items: &[AllowItem], normalizes: bool) -> Self {
        let alone = |symbol| (symbol, symbol);
        let (mut typed, mut normalized) = (Vec::new(), Vec::new());
        for item in items {
            let symbols = match *item {
                AllowItem::Symbols(ref symbols) => symbols,
                AllowItem::Range(first, last) if first == last => &first.into(),
                AllowItem::Range(first, last) => {
                    typed.push((first, last));
                    normalized.push((first, last));
                    continue;
                }
            };
            typed.extend(symbols.chars().map(alone));
            normalized.extend(nfc(symbols).chars().map(alone));
        }
        let written = if normalizes { normalized } else { typed.clone() };
        if written != typed {
            typed.extend(&written);
        }
        Self { written, set: SymbolRanges::new(typed) }
    }

    pub(in crate::host) fn contains(&self, symbol: char) -> bool {
        self.set.contains(symbol)
    }

    /// Each symbol in the order written, with any repeats.
    pub(in crate::host) fn symbols(&self) -> impl Iterator<Item = char> {
        self.written.iter().flat_map(|&(first, last)| first..=last)
    }
}
