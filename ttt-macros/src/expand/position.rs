use proc_macro2::TokenStream;

use super::game::{EXAMPLE, Game, OPTIONS};
use crate::call::{Call, Macro};
use crate::input::Arguments;

pub const POSITION: Macro = Macro {
    name: "position",
    options: OPTIONS,
    example: EXAMPLE,
    type_name: None,
    value,
};

fn value(call: &mut Call, arguments: &mut Arguments<'_>) -> Option<TokenStream> {
    Some(Game::read(arguments, call)?.board(&call.krate))
}
