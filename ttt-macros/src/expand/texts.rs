use ttt_core::__host::Diagnostics;
use ttt_core::__host::texts::DisplayCheck;

use super::entry::Macro;
use crate::code::{Code, code, joined};
use crate::parse::tokens::{self, Token};
use crate::parse::{Arguments, Signature};
use crate::report::{Result, all};

pub const TEXT: Macro = Macro {
    signature: Signature {
        name: "text",
        options: &["font", "allow", "columns", "lines", "pixels", "normalize"],
        example: "\"Undo\", font = ASCII, columns = 16",
    },
    type_name: None,
    value,
};

fn value(arguments: &Arguments<'_>, _: &Code) -> Result<Code> {
    let display = arguments.display(arguments.normalizes());
    let subject = arguments.subject()?;
    let Some(list) = tokens::array(subject) else {
        let text = checked(subject, &display, arguments)?;
        return Ok(code("#", &[&text]));
    };
    let items = tokens::items(list, arguments.strings.errors);
    let texts = all(&mut items.iter().map(|item| checked(item, &display, arguments)))?;
    Ok(code(if subject[0].is('&') { "&[#]" } else { "[#]" }, &[&joined(&texts, ",")]))
}

fn checked(tokens: &[Token], display: &DisplayCheck, arguments: &Arguments<'_>) -> Result<String> {
    let (text, mut errors) =
        (arguments.strings.cleaned(tokens)?.normalized(display), Diagnostics::default());
    display.check(&text.value, &mut errors);
    if errors.is_empty() {
        Ok(text.value)
    } else {
        Err(arguments.report(errors, &|location| text.show(location)))
    }
}
