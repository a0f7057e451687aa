//! The formats of `strftime`. They rightly differ by language, so little can be asked of a translation.

use alloc::format;
use alloc::string::String;

use crate::host::display::scanner::{Braces, Kind, Percent, Syntax, Token};
use crate::host::printable::printable;

/// The conversions that `printf` lacks.
const ONLY_OF_DATES: &str = "bBDHIjklMPrRTUVwWyYZ";
/// The other conversions of a date, with the modifiers `E` and `O`. A `%s` is likelier a string than seconds.
const ALSO_OF_DATES: &str = "aAcCdeEFgGhmnOpStuxXz";

/// Whether a source has a conversion that only `strftime` has, and none that it lacks.
pub(super) fn is_date(tokens: &[Token<'_>], is_python: bool) -> bool {
    let is_among = |letters: &str, token: &Token<'_>| {
        // A flag may stand before the letter, but no width, precision, size, name or number.
        let letter = token.written[1..].trim_start_matches(['-', '0', '#']);
        letter.len() == 1 && letters.contains(letter) && !(is_python && letter == "r")
    };
    let mut filled = tokens.iter().filter(|it| it.is_filled());
    filled.clone().any(|it| is_among(ONLY_OF_DATES, it))
        && filled.all(|it| is_among(ONLY_OF_DATES, it) || is_among(ALSO_OF_DATES, it))
}

/// How a translation fails to be a date.
pub(super) fn difference(text: &str) -> Option<String> {
    // The scanner knows the flags of `printf`, and these two are only `strftime`'s.
    let text = text.replace("%_", "%").replace("%^", "%");
    let tokens = Syntax { percent: Percent::Usual, braces: Braces::Text }.scan(&text);
    let is_string = |it: &&Token<'_>| matches!(it.kind, Kind::Conversion { letter: 's', .. });
    if let Some(string) = tokens.iter().find(is_string) {
        return Some(format!(
            "has `{}`, though the source is a date's format",
            printable(string.written)
        ));
    }
    let has_conversion = tokens.iter().any(|it| it.is_filled() && it.kind != Kind::Number);
    (!has_conversion).then(|| "has no conversion, though the source is a date's format".into())
}
