use proc_macro2::TokenStream;
use quote::quote;
use ttt_core::__host::Checker;

use super::board_call::{EXAMPLE, OPTIONS, check};
use super::call::Macro;
use super::values::number;
use crate::parse::{Arguments, Signature};
use crate::report::Result;

pub const BOARD: Macro = Macro {
    signature: Signature { name: "board", options: OPTIONS, example: EXAMPLE },
    type_name: Some("State"),
    value,
};

fn value(arguments: &Arguments<'_>, krate: &TokenStream) -> Result<TokenStream> {
    let bits = number(check(arguments, Checker::position)?.state_bits());
    Ok(quote!(#krate::State::__from_bits(#bits)))
}
