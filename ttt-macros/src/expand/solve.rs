use ttt_core::__host::boards::solve;

use super::boards::{EXAMPLE, SEARCH_OPTIONS, search};
use super::entry::Macro;
use super::values::solution;
use crate::code::Code;
use crate::parse::{Arguments, Signature};
use crate::report::Result;

pub const SOLVE: Macro = Macro {
    signature: Signature { name: "solve", options: SEARCH_OPTIONS, example: EXAMPLE },
    type_name: Some("Solution"),
    value,
};

fn value(arguments: &Arguments<'_>, krate: &Code) -> Result<Code> {
    let (_, solved) = search(arguments, solve)?;
    Ok(solution(&solved, krate))
}
