//! What `text_stats!` checks, and its advice.

use alloc::format;

use super::diagnostic::{Diagnostic, Diagnostics, Location};
use crate::show::Glyph;
use crate::text::analysis::error::NotALetter;
use crate::text::analysis::{Analysis, RefusedSymbol, TextRules};

/// The statistics of a text, which is given as it was typed and with its files cleaned.
///
/// A program that includes the same file holds it as it was typed, so that is what must be allowed.
pub fn text_stats(rules: &TextRules, typed: &str, cleaned: &str) -> Result<Analysis, Diagnostics> {
    let mut errors = Diagnostics::default();
    for refused in rules.refused_symbols(typed) {
        errors.add(&|| describe(refused));
    }
    match rules.count(cleaned) {
        Ok(analysis) if errors.is_empty() => return Ok(analysis),
        Ok(_) => {}
        Err(error) => {
            errors.add(&|| Diagnostic::new(Location::Option("vowels"), error, NotALetter::FIX))
        }
    }
    Err(errors)
}

fn describe(refused: RefusedSymbol) -> Diagnostic {
    let RefusedSymbol { symbol, offset, .. } = refused;
    let location = Location::FirstAt(offset..offset + symbol.len_utf8());
    let mut error = Diagnostic::new(location, refused, advice(symbol));
    let literal = match symbol {
        '\'' | '\\' | '\n' | '\r' | '\t' => format!("{}", symbol.escape_default()),
        _ if symbol == ' ' || Glyph(symbol).is_visible() => symbol.into(),
        _ => format!("{}", symbol.escape_unicode()),
    };
    error.fixes.push(format!("if the font has it, add `'{literal}'` to `allow`"));
    error
}

fn advice(symbol: char) -> &'static str {
    match symbol {
        '\u{feff}' => "save the file without a byte-order mark",
        '\r' => {
            "save the file with LF line ends; `eol=lf` in `.gitattributes` keeps them in every checkout"
        }
        '\u{a0}' | '\u{202f}' => "it looks like a space; type a plain one",
        '\u{300}'..='\u{36f}' => {
            "it is drawn on the letter before it; type the two as one character, or save the text in NFC"
        }
        _ => "change the text",
    }
}
