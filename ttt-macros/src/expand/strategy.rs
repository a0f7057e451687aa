use proc_macro2::{Literal, TokenStream};
use quote::quote;
use ttt_core::__host::tabulate;

use super::board_call::{EXAMPLE, SEARCH_OPTIONS, search};
use super::call::Macro;
use super::values::{generics, number, sides};
use crate::parse::{Arguments, Signature};
use crate::report::Result;

pub const STRATEGY: Macro = Macro {
    signature: Signature { name: "strategy", options: SEARCH_OPTIONS, example: EXAMPLE },
    type_name: None,
    value,
};

fn value(arguments: &Arguments<'_>, krate: &TokenStream) -> Result<TokenStream> {
    let (position, table) = search(arguments, tabulate)?;
    let (generics, root) = (generics(&position), sides(&position));
    let (seed, bytes) = (number(table.seed), Literal::byte_string(&table.bytes));
    Ok(quote!(#krate::Strategy::#generics::__from_parts(#root, #seed, #bytes)))
}
