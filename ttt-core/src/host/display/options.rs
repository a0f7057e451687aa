//! The options for a display.

use alloc::vec::Vec;

use super::font::Font;
use super::values::NamedValue;
use crate::host::option::{MacroOption, OptionName};
use crate::host::stats::options::{ALLOW, NORMALIZE};

/// `font = ASCII`: the symbols that the display has glyphs for.
pub const FONT: MacroOption<Font> = MacroOption::new("font");
/// `columns = 16`: the most characters in a line.
pub const COLUMNS: MacroOption<usize> = MacroOption::new("columns");
/// `lines = 2`: the most lines.
pub const LINES: MacroOption<usize> = MacroOption::new("lines");
/// `pixels = 128`: the most that a line may be wide.
pub const PIXELS: MacroOption<usize> = MacroOption::new("pixels");
/// `bytes = 31`: the most bytes in what the macro gives.
pub const BYTES: MacroOption<usize> = MacroOption::new("bytes");
/// `wrap = true`: puts in line feeds.
pub const WRAP: MacroOption<bool> = MacroOption::new("wrap");
/// `values = [n = "99"]`: the placeholders, and the widest text of each.
pub const VALUES: MacroOption<Vec<NamedValue>> = MacroOption::new("values");

/// The options of every macro that checks a text against a display.
pub const DISPLAY_OPTIONS: &[OptionName] = &[
    FONT.name,
    ALLOW.name,
    COLUMNS.name,
    LINES.name,
    PIXELS.name,
    NORMALIZE.name,
    BYTES.name,
    WRAP.name,
];
