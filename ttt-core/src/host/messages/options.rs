//! The options of `messages!`.

use alloc::string::String;
use alloc::vec::Vec;

use super::placeholders::Style;
use crate::host::allow::{ALLOW, AllowItem};
use crate::host::display::options::{BYTES, COLUMNS, FONT, LINES, PIXELS, WRAP};
use crate::host::option::{MacroOption, OptionName};

/// `at = "/texts"`: a JSON pointer to the object that holds the messages.
pub const AT: MacroOption<String> = MacroOption::new("at");
/// `keys = ["button_*" => [columns = 8]]`. Each list is parsed as the call is, so it has no type.
pub const KEYS: MacroOption<()> = MacroOption::new("keys");
/// `skip = ["*_note"]`: the patterns of the fields to leave out.
pub const SKIP: MacroOption<Vec<String>> = MacroOption::new("skip");
/// `fallback = true`: takes the source's string for one that is not translated.
pub const FALLBACK: MacroOption<bool> = MacroOption::new("fallback");
/// `escapes = true`: reads `\n` in a string as a line feed.
pub const ESCAPES: MacroOption<bool> = MacroOption::new("escapes");
/// `placeholders = printf`: how the strings mark what the program puts in.
pub const PLACEHOLDERS: MacroOption<Style> = MacroOption::new("placeholders");

/// `languages = ["en", "de" => include_str!("de.po")]`. Errors point into its files, so it has no type.
pub const LANGUAGES: MacroOption<()> = MacroOption::new("languages");
/// `fonts = ["ru" => ISO_8859_5]`: a font for some languages. Errors point at its items, so it has no type.
pub const FONTS: MacroOption<()> = MacroOption::new("fonts");
/// `subset = true` asks for a font with just the symbols in use, and `subset = "°"` for these too.
pub const SUBSET: MacroOption<Option<Vec<AllowItem>>> = MacroOption::new("subset");

/// Those that `text!` lacks.
pub const TRANSLATION_OPTIONS: &[OptionName] = &[
    LANGUAGES.name,
    FONTS.name,
    SUBSET.name,
    AT.name,
    KEYS.name,
    SKIP.name,
    FALLBACK.name,
    ESCAPES.name,
    PLACEHOLDERS.name,
];

/// The options that a pattern in `keys` may replace.
pub const KEY_OPTIONS: &[OptionName] = &[
    FONT.name,
    ALLOW.name,
    COLUMNS.name,
    LINES.name,
    PIXELS.name,
    BYTES.name,
    WRAP.name,
    PLACEHOLDERS.name,
];
