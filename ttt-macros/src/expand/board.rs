use ttt_core::__host::boards::Checker;

use super::boards::{EXAMPLE, OPTIONS, check};
use super::entry::Macro;
use crate::code::{Code, code};
use crate::parse::{Arguments, Signature};
use crate::report::Result;

pub const BOARD: Macro = Macro {
    signature: Signature { name: "board", options: OPTIONS, example: EXAMPLE },
    type_name: Some("State"),
    value,
};

fn value(arguments: &Arguments<'_>, krate: &Code) -> Result<Code> {
    let state = check(arguments, Checker::position)?.state;
    Ok(code("#::State { __bits: # }", &[krate, &state.__bits]))
}
