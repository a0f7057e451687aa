//! What an option of the macros is. Each job defines its own in an `options.rs`.

use core::fmt;
use core::marker::PhantomData;

/// An option whose value is a `T`. The type says how `ttt-macros` parses it.
pub struct MacroOption<T> {
    /// Its name.
    pub name: OptionName,
    value: PhantomData<T>,
}

impl<T> MacroOption<T> {
    pub(super) const fn new(name: &'static str) -> Self {
        Self { name: OptionName(name), value: PhantomData }
    }
}

/// `moves = "b2 a1"`, in place of the board. It is parsed as the input is, so it has no type.
pub const MOVES: MacroOption<()> = MacroOption::new("moves");

/// An option, whatever its type. Only the engine makes one, so a macro cannot misspell it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct OptionName(pub(super) &'static str);

impl OptionName {
    /// The name as a user writes it.
    pub const fn as_str(self) -> &'static str {
        self.0
    }
}

impl fmt::Display for OptionName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0)
    }
}
