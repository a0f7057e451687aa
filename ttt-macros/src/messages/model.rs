//! The options of a call.

use proc_macro2::{Ident, Span};
use ttt_core::__host::display::DisplayCheck;
use ttt_core::__host::messages::options::{AT, ESCAPES, FALLBACK, PLACEHOLDERS, SKIP};
use ttt_core::__host::messages::{Limits, Patterns, Selection, TranslationCheck};

use super::options::{self, ListedLanguage};
use crate::allow::normalizes;
use crate::display::options::with_options;
use crate::input::Call;
use crate::report::{Result, all};

pub struct Model {
    /// The option `at`.
    pointer: String,
    pub check: TranslationCheck,
}

impl Model {
    pub fn parse(call: &Call<'_>, listed: Option<&[ListedLanguage]>) -> Result<Self> {
        let (limits, pointer, skip) = (limits(call, listed), call.option(AT), call.option(SKIP));
        let (fallback, escapes) = (call.option(FALLBACK), call.option(ESCAPES));
        let (skip, fallback) =
            (Patterns::new(skip?.unwrap_or_default()), fallback?.unwrap_or(false));
        let check =
            TranslationCheck { limits: limits?, skip, fallback, escapes: escapes?, is_name };
        Ok(Self { pointer: pointer?.unwrap_or_default(), check })
    }

    /// What to take from every file, whatever its language.
    pub fn selection(&self) -> Selection<'_> {
        Selection { pointer: &self.pointer, skip: Some(&self.check.skip), ..Selection::default() }
    }
}

/// The call's display, and that of each pattern in `keys`. The engine validates those that it uses.
fn limits(call: &Call<'_>, listed: Option<&[ListedLanguage]>) -> Result<Limits> {
    let display = DisplayCheck { normalize: normalizes(call), ..DisplayCheck::default() };
    let display = with_options(call, display);
    let fonts = options::fonts(&call.arguments, listed, call.cx);
    let style = call.option(PLACEHOLDERS).map(Option::unwrap_or_default);
    let keys =
        all(options::keys(&call.arguments, call.cx)?.into_iter().map(|(pattern, arguments)| {
            // rust-analyzer takes `..*call` for a move.
            let call = Call { krate: call.krate, arguments, cx: call.cx };
            let display = with_options(&call, DisplayCheck { font: None, ..display.clone() });
            Ok((pattern, display, call.option(PLACEHOLDERS)?.unwrap_or(style?)))
        }));
    let (patterns, displays, styles) = keys?.into_iter().collect();
    Ok(Limits {
        call: display,
        fonts: fonts?,
        patterns: Patterns::new(patterns),
        displays,
        style: style?,
        styles,
    })
}

/// Any other keyword can be a raw identifier, such as `r#continue`.
pub fn is_name(name: &str) -> bool {
    let mut symbols = name.chars();
    symbols.next().is_some_and(|first| first == '_' || unicode_ident::is_xid_start(first))
        && symbols.all(unicode_ident::is_xid_continue)
        && !matches!(name, "_" | "self" | "Self" | "super" | "crate")
        && (name.is_ascii() || compiler_takes(name))
}

/// The compiler's Unicode may be older than unicode-ident's, and a panic is its only way to refuse.
fn compiler_takes(name: &str) -> bool {
    std::panic::catch_unwind(|| Ident::new_raw(name, Span::call_site())).is_ok()
}
