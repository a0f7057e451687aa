//! Step 5: the display's own codes.

use alloc::format;
use alloc::vec::Vec;

use super::check::first_at;
use super::display::DisplayCheck;
use super::font::Font;
use super::options::{ALLOW, VALUES};
use crate::host::diagnostic::{Diagnostic, Diagnostics};
use crate::show::Named;
use crate::text::analysis::allowed::refused_symbols;

/// A byte for each symbol of a text that has passed its check. Errors point at bytes of the text.
pub(super) fn encode(text: &str, display: &DisplayCheck, errors: &mut Diagnostics) -> Vec<u8> {
    // Any other font has been refused.
    let Some(Font::Named(name, charset)) = &display.font else { return Vec::new() };
    let custom_glyphs = display.custom_glyphs();
    let code = |symbol| match custom_glyphs.iter().position(|&custom| custom == symbol) {
        _ if symbol == '\n' => Some(b'\n'),
        Some(index) => Some(index as u8),
        None => charset.encode(symbol),
    };
    text.chars().map(code).collect::<Option<_>>().unwrap_or_else(|| {
        for refused in refused_symbols(text, |symbol| code(symbol).is_some()) {
            let cause = format!("{} has no code in {name}", Named(refused.symbol));
            errors.add(|| {
                Diagnostic::new(first_at(refused), cause, "change the text, or leave `encode` out")
                    .depending_on(&[ALLOW.name, VALUES.name])
            });
        }
        Vec::new()
    })
}
