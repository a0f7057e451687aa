//! The value of `values`: `[name = "WWWW", n: u8 = "99"]`.

use ttt_core::__host::display::NamedValue;

use crate::input::Context;
use crate::input::strings::{self, is_string};
use crate::input::tokens::{self, Token, place};
use crate::report::{Result, all};

/// One item of the list.
pub struct Item<'t> {
    name: &'t str,
    pub type_tokens: Option<&'t [Token]>,
    widest: &'t [Token],
}

/// The items, if the tokens are such a list.
pub fn items(value: &[Token]) -> Option<Vec<Item<'_>>> {
    let (mut rest, mut items) = (tokens::array(value)?, Vec::new());
    while !rest.is_empty() {
        // A type may hold a comma or an `=`, so an item ends only after its string.
        let widest_at = |equals: usize| {
            rest[equals + 1..].split(|token| token.is(',')).next().filter(|it| is_string(it))
        };
        let (equals, widest) = (0..rest.len())
            .filter(|&at| rest[at].is('='))
            .find_map(|at| Some((at, widest_at(at)?)))?;
        let (name, type_tokens) = match &rest[..equals] {
            [name] => (name, None),
            [name, colon, type_tokens @ ..] if colon.is(':') && !type_tokens.is_empty() => {
                (name, Some(type_tokens))
            }
            _ => return None,
        };
        items.push(Item { name: name.word()?.trim_start_matches("r#"), type_tokens, widest });
        rest = rest.get(equals + widest.len() + 2..).unwrap_or_default();
    }
    Some(items)
}

pub fn named(items: &[Item<'_>], cx: &Context) -> Result<Vec<NamedValue>> {
    let mut values = Vec::new();
    all(items.iter().map(|&Item { name, type_tokens, widest }| {
        if let Some(type_tokens) = type_tokens.filter(|_| !cx.declares) {
            let cause = "a value has a type only in a call that declares a struct";
            return Err(cx.errors.add(
                place(type_tokens),
                cause,
                "remove it; your `fn` type gives it",
            ));
        }
        let value = NamedValue::new(name, &strings::cleaned(widest, cx)?.value, &values);
        values.push(value.map_err(|error| cx.errors.add_at(place(widest), error))?);
        Ok(())
    }))?;
    Ok(values)
}
