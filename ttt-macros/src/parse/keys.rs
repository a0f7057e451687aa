//! The value of `keys`: patterns, each with options of its own.

use ttt_core::__host::texts::options::{KEY_OPTIONS, KEYS};

use super::arguments::{Arguments, Signature};
use super::context::Context;
use super::strings;
use super::tokens::{self, Token, place};
use crate::report::{Result, all};

const OPTIONS: &Signature = &Signature { name: "keys", options: &[KEY_OPTIONS], example: "" };

pub fn keys<'a>(call: &Arguments<'a>, cx: &Context) -> Result<Vec<(String, Arguments<'a>)>> {
    let Some(option) = call.option(KEYS.name)? else { return Ok(Vec::new()) };
    let refuse = |place| {
        let fix = "write it as in `keys = [\"button_*\" => [columns = 8]]`";
        cx.errors.add(place, "`keys` takes a list of patterns, each with a list of options", fix)
    };
    let list = tokens::array(option.value).ok_or_else(|| refuse(option.place))?;
    all(tokens::items(list, &cx.errors).into_iter().map(|item| {
        let (pattern, options) = around_arrow(item).ok_or_else(|| refuse(place(item)))?;
        let arguments = Arguments::parse(options, OPTIONS, &cx.errors);
        match arguments.inputs.first() {
            Some(stray) => Err(refuse(place(stray))),
            None => Ok((strings::cleaned(pattern, cx)?.value, arguments)),
        }
    }))
}

/// `pattern => [options]`
fn around_arrow(item: &[Token]) -> Option<(&[Token], &[Token])> {
    let arrow = item.windows(2).position(|pair| pair[0].is('=') && pair[1].is('>'))?;
    Some((&item[..arrow], tokens::array(&item[arrow + 2..])?)).filter(|_| arrow > 0)
}
