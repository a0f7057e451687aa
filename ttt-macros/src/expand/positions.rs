use super::boards::{OPTIONS, checker};
use super::entry::Macro;
use super::packs::{EXAMPLE, boards, in_parts};
use crate::code::Code;
use crate::parse::{Arguments, Signature};
use crate::report::Result;

pub const POSITIONS: Macro = Macro {
    signature: Signature { name: "positions", options: OPTIONS, example: EXAMPLE },
    type_name: None,
    value,
};

fn value(arguments: &Arguments<'_>, krate: &Code) -> Result<Code> {
    let checker = checker(arguments);
    let text = arguments.strings.cleaned(arguments.subject()?)?;
    let positions = checker
        .pack(&text.value)
        .map_err(|errors| arguments.report(errors, &|location| text.show(location)))?;
    Ok(in_parts(&positions, &|part| boards(&Vec::from_iter(part), krate), krate))
}
