//! The options for texts.

use alloc::string::String;

use super::font::Font;
use crate::host::option::{MacroOption, OptionName};
use crate::text::analysis::TextRules;

/// `font = ASCII`: the symbols that the display has glyphs for.
pub const FONT: MacroOption<Font> = MacroOption::new("font");
/// `allow = ['a'..='z']`: the symbols to allow, alone or beside the font's.
pub const ALLOW: MacroOption<TextRules> = MacroOption::new("allow");
/// `columns = 16`: the most characters in a line.
pub const COLUMNS: MacroOption<usize> = MacroOption::new("columns");
/// `lines = 2`: the most lines.
pub const LINES: MacroOption<usize> = MacroOption::new("lines");
/// `pixels = 128`: the most that a line may be wide.
pub const PIXELS: MacroOption<usize> = MacroOption::new("pixels");
/// `normalize = false`: keeps the code points as they are typed.
pub const NORMALIZE: MacroOption<bool> = MacroOption::new("normalize");

/// The options of every macro that checks a text against a display.
pub const DISPLAY_OPTIONS: &[OptionName] =
    &[FONT.name, ALLOW.name, COLUMNS.name, LINES.name, PIXELS.name, NORMALIZE.name];

/// `vowels = "aeiouy"`: the letters to count as vowels.
pub const VOWELS: MacroOption<String> = MacroOption::new("vowels");
/// `at = "/texts"`: a JSON pointer to the object that holds the messages.
pub const AT: MacroOption<String> = MacroOption::new("at");
