//! What the text rules need from Unicode's tables.
//!
//! The rules take the tables as a value, and `ttt-macros` brings its own. So on the host this crate
//! has no dependency to wait for, which shortens a cold build.

use alloc::string::String;

/// Takes a character apart, and hands over each part.
type Decompose = fn(char, &mut dyn FnMut(char));

/// The functions of the crate unicode-normalization. `__unicode!()` makes one.
pub struct Unicode {
    /// A text in NFC.
    pub nfc: fn(&str) -> String,
    /// Whether a text is in NFC for certain, by a quick test.
    pub is_surely_nfc: fn(&str) -> bool,
    /// Whether a character has the combining class 0, as letters do and most accents do not.
    pub is_starter: fn(char) -> bool,
    /// Into its base letter and its accents.
    pub decompose_canonical: Decompose,
    /// The same, and also into the plain letters that it is a form of.
    pub decompose_compatible: Decompose,
}

/// A `Unicode`, in a crate that has that name in scope and depends on unicode-normalization.
#[doc(hidden)]
#[macro_export]
macro_rules! __unicode {
    () => {{
        use ::unicode_normalization::{IsNormalized, UnicodeNormalization, char, is_nfc_quick};
        Unicode {
            nfc: |text| text.nfc().collect(),
            is_surely_nfc: |text| is_nfc_quick(text.chars()) == IsNormalized::Yes,
            is_starter: |symbol| char::canonical_combining_class(symbol) == 0,
            decompose_canonical: |symbol, add| char::decompose_canonical(symbol, add),
            decompose_compatible: |symbol, add| char::decompose_compatible(symbol, add),
        }
    }};
}
