use ttt_core::__host::boards::Checker;

use super::boards::{EXAMPLE, OPTIONS, check};
use super::entry::Macro;
use crate::code::{Code, code};
use crate::parse::{Arguments, Signature};
use crate::report::Result;

pub const RUNS: Macro = Macro {
    signature: Signature { name: "runs", options: OPTIONS, example: EXAMPLE },
    type_name: Some("Runs"),
    value,
};

fn value(arguments: &Arguments<'_>, krate: &Code) -> Result<Code> {
    let runs = check(arguments, Checker::runs)?;
    Ok(code("#::Runs { x: #, o: # }", &[krate, &runs.x, &runs.o]))
}
