//! What `text_stats!` checks and counts.

#[cfg(test)]
mod tests;

use alloc::string::String;
use alloc::{format, vec};

use super::allow::{AllowList, advice::Advice, refused_symbols};
use super::diagnostic::{Diagnostic, Diagnostics, Location};
use super::option::MacroOption;
use crate::stats::analysis::error::NotALetter;
use crate::stats::analysis::{Analysis, TextRules};

/// `vowels = "aeiouy"`: the letters to count as vowels.
pub const VOWELS: MacroOption<String> = MacroOption::new("vowels");

const ADVICE: Advice<'_> = Advice { owner: "`allow`", condition: "you mean it", normalizes: false };

/// Distinct symbols in a text. The compiler needs about 5 KiB for each.
const MAX_SYMBOLS: usize = 200_000;

/// The statistics of a text, which is given as it was typed and with its files cleaned.
///
/// A program that includes the same file holds it as it was typed, so that is what is checked.
pub fn text_stats(
    rules: &TextRules,
    allow: Option<&AllowList>,
    typed: &str,
    cleaned: &str,
) -> Result<Analysis, Diagnostics> {
    if has_too_many_symbols(cleaned) {
        return Err(too_many_symbols().into());
    }
    let mut errors = Diagnostics::default();
    if let Some(allow) = allow {
        let passes = |symbol| allow.contains(symbol);
        for refused in refused_symbols(typed, passes) {
            errors.add(|| ADVICE.refuse(refused, passes));
        }
    }
    match rules.count(cleaned) {
        // Normalising may compose symbols that were not typed.
        Ok(analysis) if analysis.distinct().len() > MAX_SYMBOLS => errors.add(too_many_symbols),
        Ok(analysis) if errors.is_empty() => return Ok(analysis),
        Ok(_) => {}
        Err(error) => {
            errors.add(|| Diagnostic::new(Location::Option(VOWELS.name), error, NotALetter::FIX))
        }
    }
    Err(errors)
}

/// A quick count, so that a text past the limit is never analysed.
fn has_too_many_symbols(text: &str) -> bool {
    // Most of so many symbols take four bytes, whose first is one of these.
    if text.len() <= MAX_SYMBOLS || !(0xf0..=0xf4).any(|first| text.as_bytes().contains(&first)) {
        return false;
    }
    let (is_seen, mut distinct) = (&mut vec![false; char::MAX as usize + 1][..], 0);
    for symbol in text.chars() {
        distinct += !is_seen[symbol as usize] as usize;
        is_seen[symbol as usize] = true;
        if distinct > MAX_SYMBOLS {
            return true;
        }
    }
    false
}

fn too_many_symbols() -> Diagnostic {
    let cause = format!("the text has too many distinct symbols: the limit is {MAX_SYMBOLS}");
    Diagnostic::new(Location::Input, cause, "split it, or call `analyze` at run time")
}
