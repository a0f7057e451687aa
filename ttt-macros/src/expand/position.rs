use ttt_core::__host::boards::Checker;

use super::boards::{EXAMPLE, OPTIONS, check};
use super::entry::Macro;
use super::values::board;
use crate::code::Code;
use crate::parse::{Arguments, Signature};
use crate::report::Result;

pub const POSITION: Macro = Macro {
    signature: Signature { name: "position", options: OPTIONS, example: EXAMPLE },
    type_name: None,
    value,
};

fn value(arguments: &Arguments<'_>, krate: &Code) -> Result<Code> {
    Ok(board(&check(arguments, Checker::position)?, krate))
}
