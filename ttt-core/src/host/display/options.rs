//! The options for a display.

use alloc::vec::Vec;

use super::font::Font;
use super::values::NamedValue;
use crate::host::option::MacroOption;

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
/// `values = [n: u8, name: &str = "WWWW"]`: the placeholders, each with its type and its widest text.
pub const VALUES: MacroOption<Vec<NamedValue>> = MacroOption::new("values");
