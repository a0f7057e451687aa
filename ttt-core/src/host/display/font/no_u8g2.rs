//! In place of `u8g2/`, while its feature is off.

use alloc::collections::BTreeSet;
use alloc::format;
use alloc::vec::Vec;

use super::bitmap::BitmapFont;
use crate::host::diagnostic::Diagnostic;

impl BitmapFont {
    /// An error that names the feature.
    pub fn from_u8g2(bytes: &[u8], name: &str) -> Result<Self, Diagnostic> {
        let len = bytes.len();
        Err(refuse(&format!("`{name}` is no BDF font, and reading its {len} bytes as a u8g2 font")))
    }

    /// The same.
    pub fn subset(&self, _: &BTreeSet<char>) -> Result<Vec<u8>, Diagnostic> {
        Err(refuse("`subset`"))
    }
}

fn refuse(what: &str) -> Diagnostic {
    Diagnostic::missing_feature("u8g2", what)
}
