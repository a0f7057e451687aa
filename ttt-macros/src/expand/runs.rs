use proc_macro2::TokenStream;
use quote::quote;
use ttt_core::__host::Checker;

use super::board_call::{EXAMPLE, OPTIONS, check};
use super::call::Macro;
use super::values::number;
use crate::parse::{Arguments, Signature};
use crate::report::Result;

pub const RUNS: Macro = Macro {
    signature: Signature { name: "runs", options: OPTIONS, example: EXAMPLE },
    type_name: Some("Runs"),
    value,
};

fn value(arguments: &Arguments<'_>, krate: &TokenStream) -> Result<TokenStream> {
    let runs = check(arguments, Checker::runs)?;
    let (x, o) = (number(runs.x), number(runs.o));
    Ok(quote!(#krate::Runs { x: #x, o: #o }))
}
