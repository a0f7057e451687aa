use ttt_core::__host::boards::tabulate;

use super::boards::{EXAMPLE, SEARCH_OPTIONS, search};
use super::entry::Macro;
use super::values::{generics, sides};
use crate::code::{Code, code};
use crate::parse::{Arguments, Signature};
use crate::report::Result;

pub const STRATEGY: Macro = Macro {
    signature: Signature { name: "strategy", options: SEARCH_OPTIONS, example: EXAMPLE },
    type_name: None,
    value,
};

fn value(arguments: &Arguments<'_>, krate: &Code) -> Result<Code> {
    let (position, table) = search(arguments, tabulate)?;
    let (generics, root) = (generics(&position), sides(&position));
    Ok(code(
        "#::Strategy::#::__from_parts(#, #, #)",
        &[krate, &generics, &root, &table.seed, &table.bytes],
    ))
}
