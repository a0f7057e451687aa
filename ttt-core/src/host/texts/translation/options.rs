//! The options of `messages!`.

use alloc::string::String;
use alloc::vec::Vec;

use super::placeholders::Style;
use crate::host::option::{MacroOption, OptionName};
use crate::host::texts::AllowItem;
use crate::host::texts::options::{ALLOW, BYTES, COLUMNS, FONT, LINES, PIXELS, WRAP};

/// `at = "/texts"`: a JSON pointer to the object that holds the messages.
pub const AT: MacroOption<String> = MacroOption::new("at");
/// `keys = ["button_*" => [columns = 8]]`. Each list is parsed as the call is, so it has no type.
pub const KEYS: MacroOption<()> = MacroOption::new("keys");
/// `skip = ["*_note"]`: the patterns of the fields to leave out.
pub const SKIP: MacroOption<Vec<String>> = MacroOption::new("skip");
/// `fallback = true`: takes the source's string for one that is not translated.
pub const FALLBACK: MacroOption<bool> = MacroOption::new("fallback");
/// `placeholders = printf`: how the strings mark what the program puts in.
pub const PLACEHOLDERS: MacroOption<Style> = MacroOption::new("placeholders");

/// The options of both forms.
pub const TRANSLATION_OPTIONS: &[OptionName] =
    &[AT.name, KEYS.name, SKIP.name, FALLBACK.name, PLACEHOLDERS.name];

/// `source = include_str!("en.json")`. It is parsed as the input is, so it has no type.
pub const SOURCE: MacroOption<()> = MacroOption::new("source");
/// `language = "de"`: which of a file's languages to take.
pub const LANGUAGE: MacroOption<String> = MacroOption::new("language");
/// `source_language = "en"`: the same for the source.
pub const SOURCE_LANGUAGE: MacroOption<String> = MacroOption::new("source_language");

/// `languages = ["en", "de" => include_str!("de.po")]`. Errors point into its files, so it has no type.
pub const LANGUAGES: MacroOption<()> = MacroOption::new("languages");
/// `subset = "0123456789"`: asks for a font with just the symbols in use, and these.
pub const SUBSET: MacroOption<Vec<AllowItem>> = MacroOption::new("subset");

/// The options that a pattern in `keys` may replace.
pub const KEY_OPTIONS: &[OptionName] =
    &[FONT.name, ALLOW.name, COLUMNS.name, LINES.name, PIXELS.name, BYTES.name, WRAP.name];
