//! Naming an option in the way that the person who sees the message would set it.

use core::fmt::{Display, Formatter, Result};

/// How the board was given to the engine.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Caller {
    Macro,
    Rules,
    /// At run time, for a `Board`. Its type sets `k`.
    Board,
    /// To a constructor of `Board`, which takes the starter as an argument.
    Constructor,
}

impl Caller {
    /// `` `width` `` or `` `Rules::width` ``.
    pub(crate) fn option(self, name: &'static str) -> Setting<'static> {
        Setting { caller: self, name, value: None }
    }

    /// `` `width = 4` `` or `` `Rules::width(4)` ``.
    pub(crate) fn set<'a>(self, name: &'static str, value: &'a dyn Display) -> Setting<'a> {
        Setting { caller: self, name, value: Some(value) }
    }
}

pub(crate) struct Setting<'a> {
    caller: Caller,
    name: &'static str,
    value: Option<&'a dyn Display>,
}

impl Display for Setting<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        match (self.caller, self.name, self.value) {
            (Caller::Macro, name, None) => write!(f, "`{name}`"),
            (Caller::Macro, name, Some(value)) => write!(f, "`{name} = {value}`"),
            (Caller::Board | Caller::Constructor, "k", Some(k)) => {
                write!(f, "the type `Board<W, H, {k}>`")
            }
            (Caller::Constructor, "first", Some(player)) => {
                write!(f, "`Player::{player}` as `first`")
            }
            (_, "first", Some(player)) => write!(f, "`Rules::first(Player::{player})`"),
            (_, name, None) => write!(f, "`Rules::{name}`"),
            (_, name, Some(value)) => write!(f, "`Rules::{name}({value})`"),
        }
    }
}
