//! The options of `text_stats!`. The macros for displays share the first two.

use alloc::string::String;
use alloc::vec::Vec;

use super::AllowItem;
use crate::host::option::MacroOption;

/// `allow = ['a'..='z']`: the symbols to allow, alone or beside the font's.
pub const ALLOW: MacroOption<Vec<AllowItem>> = MacroOption::new("allow");
/// `normalize = false`: keeps the code points as they are typed.
pub const NORMALIZE: MacroOption<bool> = MacroOption::new("normalize");
/// `vowels = "aeiouy"`: the letters to count as vowels.
pub const VOWELS: MacroOption<String> = MacroOption::new("vowels");
