//! What to do about a symbol that is not allowed.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec;
use alloc::vec::Vec;

use unicode_normalization::UnicodeNormalization;

use crate::host::diagnostic::{Diagnostic, FileFix, Location};
use crate::stats::analysis::RefusedSymbol;
use crate::symbols::invisible::is_meant_to_be_invisible;
use crate::symbols::{Named, ShownChar};

const TYPE_A_SPACE: &str = "it looks like a space; type a plain one";

/// Symbols that look alike, so that any one can stand for another.
const TWINS: &[&str] = &[
    "\u{3a9}\u{2126}", // Omega and the ohm sign.
    "\u{3bc}\u{b5}",   // Mu and the micro sign.
    "\u{394}\u{2206}", // Delta and the increment sign.
    "\u{3a3}\u{2211}", // Sigma and the summation sign.
    "\u{3b8}\u{3f4}",  // Two forms of theta.
    "°º˚",
    "·•∙",
    "█■",
    "șş",
    "ȘŞ",
    "țţ",
    "ȚŢ",
    "ĐÐ",
    // Latin letters, and the Cyrillic and Greek ones that are drawn the same.
    "AАΑ",
    "BВΒ",
    "CС",
    "EЕΕ",
    "HНΗ",
    "IІΙ",
    "KКΚ",
    "MМΜ",
    "OОΟ",
    "PРΡ",
    "TТΤ",
    "XХΧ",
    "aа",
    "cс",
    "eе",
    "iі",
    "oоο",
    "pр",
    "xх",
    "yу",
];

/// Typographic symbols, and the plain text that stands in for each.
const STAND_INS: &[(&str, &str)] = &[
    ("’‘‚‛ʼ′´", "'"),
    ("“”„‟«»″", "\""),
    ("‐‑‒–—―−", "-"),
    ("×", "x"),
    ("→", "->"),
    ("←", "<-"),
    ("\t", " "),
];

/// How a macro speaks of the symbols that pass.
#[derive(Clone, Copy)]
pub(in crate::host) struct Advice<'a> {
    /// What has them, such as "the font".
    pub owner: &'a str,
    /// When it is right to allow another.
    pub condition: &'a str,
    /// The macro puts its text in NFC.
    pub normalizes: bool,
}

impl Advice<'_> {
    /// The error for a symbol that `passes` refuses.
    pub(in crate::host) fn refuse(
        self,
        refused: RefusedSymbol,
        passes: impl Fn(char) -> bool,
    ) -> Diagnostic {
        let fixes =
            vec![self.change_it(refused.symbol, &passes), allow_it(refused.symbol, self.condition)];
        refusal(refused, refused.to_string(), fixes)
    }

    /// How to change the text, with a symbol that `passes` if one would do.
    pub(in crate::host) fn change_it(self, symbol: char, passes: &dyn Fn(char) -> bool) -> String {
        let other = alternatives(symbol).find(|other| other.chars().all(passes));
        other.map_or(general_fix(symbol).into(), |other| self.replace_by(&other))
    }

    pub(in crate::host) fn replace_by(self, other: &str) -> String {
        let name = match Vec::from_iter(other.chars())[..] {
            [' '] => return TYPE_A_SPACE.into(),
            [only] => format!("{}", Named(only)),
            _ => format!("`{other}`"),
        };
        let would_change = self.normalizes && !other.nfc().eq(other.chars());
        let option = if would_change { ", and give `normalize = false` to keep it" } else { "" };
        format!("{} has {name}; write that in its place{option}", self.owner)
    }
}

/// An error at the first place of a symbol.
pub(in crate::host) fn refusal(
    RefusedSymbol { symbol, offset, .. }: RefusedSymbol,
    cause: String,
    fixes: Vec<String>,
) -> Diagnostic {
    let error =
        Diagnostic::with_fixes(Location::FirstAt(offset..offset + symbol.len_utf8()), cause, fixes);
    Diagnostic { fix_in_a_file: fix_in_a_file(symbol), ..error }
}

/// Texts that could stand for a symbol, the closest first.
fn alternatives(symbol: char) -> impl Iterator<Item = String> {
    let twins =
        TWINS.iter().filter(move |twins| twins.contains(symbol)).flat_map(|twins| twins.chars());
    let stand_ins = STAND_INS.iter().filter(move |(symbols, _)| symbols.contains(symbol));
    // This gives `...` for `…` and a space for a no-break space. But `10²` is not `102`.
    let plain: String = symbol.encode_utf8(&mut [0; 4]).nfkc().collect();
    let keeps_meaning =
        !plain.contains(|part: char| part.is_ascii_digit()) || matches!(symbol, '０'..='９');
    twins
        .map(String::from)
        .chain(stand_ins.map(|&(_, stand_in)| stand_in.into()))
        .chain(keeps_meaning.then_some(plain))
}

fn general_fix(symbol: char) -> &'static str {
    match symbol {
        '\r' => "remove it; a line feed alone ends a line",
        '\u{a0}' | '\u{202f}' => TYPE_A_SPACE,
        '\u{300}'..='\u{36f}' => {
            "it is drawn on the letter before it; type the two as one character, or save the text in NFC"
        }
        _ if is_meant_to_be_invisible(symbol) && !symbol.is_control() => "remove it",
        _ => "change the text",
    }
}

/// The fix for a symbol that an editor may have put into a file, if it stands in one.
pub(in crate::host) fn fix_in_a_file(symbol: char) -> Option<FileFix> {
    match symbol {
        '\u{feff}' => Some(FileFix::NoByteOrderMark),
        '\r' => Some(FileFix::LineFeeds),
        _ => None,
    }
}

pub(in crate::host) fn allow_it(symbol: char, condition: &str) -> String {
    let literal = match symbol {
        '\'' | '\\' | '\n' | '\r' | '\t' => format!("{}", symbol.escape_default()),
        _ if symbol == ' ' || ShownChar(symbol).is_visible() => symbol.into(),
        _ => format!("{}", symbol.escape_unicode()),
    };
    format!("if {condition}, add `'{literal}'` to `allow`")
}
