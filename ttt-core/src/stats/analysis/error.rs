use alloc::vec::Vec;
use core::fmt;

use crate::symbols::Named;

/// Why [`TextRules::analyze`](crate::TextRules::analyze) refused a text.
///
/// ```
/// use ttt_core::{TextError, TextRules};
///
/// assert_eq!(TextRules::new().vowels("a,e").analyze(""), Err(TextError::NotALetter(',')));
/// ```
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg(feature = "alloc")]
pub enum TextError {
    /// This symbol is among the vowels, but is not a letter.
    NotALetter(char),
    /// The text has these symbols, which are not allowed. They are in order of first appearance.
    NotAllowed(Vec<RefusedSymbol>),
}

impl fmt::Display for TextError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotALetter(symbol) => write!(f, "{}; {}", NotALetter(*symbol), NotALetter::FIX),
            Self::NotAllowed(symbols) => {
                for refused in symbols {
                    write!(f, "{refused}, first at byte {}; ", refused.offset)?;
                }
                write!(f, "change the text, or allow more")
            }
        }
    }
}

impl core::error::Error for TextError {}

/// A symbol in `vowels` that is not a letter. It prints as the cause of the error.
#[derive(Clone, Copy)]
pub(crate) struct NotALetter(pub char);

impl NotALetter {
    pub(crate) const FIX: &str = "list only letters, as in \"aeiouy\"";
}

impl fmt::Display for NotALetter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} in `vowels` is not a letter", Named(self.0))
    }
}

/// A symbol of a text that is not allowed.
///
/// ```
/// use ttt_core::{TextError, TextRules};
///
/// let Err(TextError::NotAllowed(refused)) = TextRules::new().allow("du").analyze("dušš") else {
///     unreachable!()
/// };
/// assert_eq!((refused[0].symbol, refused[0].count, refused[0].offset), ('š', 2, 2));
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
#[cfg(feature = "alloc")]
pub struct RefusedSymbol {
    /// The symbol.
    pub symbol: char,
    /// How often it occurs.
    pub count: u32,
    /// The byte of the text where it first does.
    pub offset: usize,
}

impl fmt::Display for RefusedSymbol {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} is not allowed, and occurs ", Named(self.symbol))?;
        match self.count {
            1 => write!(f, "once"),
            count => write!(f, "{count} times"),
        }
    }
}
