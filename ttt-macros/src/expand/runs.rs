use proc_macro2::TokenStream;
use quote::quote;
use ttt_core::__host::Case;

use super::game::{EXAMPLE, OPTIONS, fit, read_grid};
use super::values::number;
use crate::expand::call::{Call, Macro};
use crate::parse::Arguments;

pub const RUNS: Macro =
    Macro { name: "runs", options: OPTIONS, example: EXAMPLE, type_name: Some("Runs"), value };

fn value(call: &mut Call, arguments: &mut Arguments<'_>) -> Option<TokenStream> {
    let rules = arguments.rules(call);
    let (_, grid) = read_grid(&rules, Case::Upper, arguments, call)?;
    fit(&grid, &rules, arguments, call)?;
    let runs = grid.runs(rules.__game().0);
    let (krate, x, o) = (&call.krate, number(runs.x), number(runs.o));
    Some(quote!(#krate::Runs { x: #x, o: #o }))
}
