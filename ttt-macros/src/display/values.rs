//! The value of `values`: `[n: u8, name: &str = "WWWW"]`.

use proc_macro2::{Span, TokenStream};
use quote::quote;
use ttt_core::__host::display::NamedValue;
use ttt_core::__host::display::options::VALUES;

use crate::input::strings::{self, is_string};
use crate::input::tokens::{self, Token, place};
use crate::input::{Call, Context};
use crate::report::{Result, all};

/// One item of the list.
pub struct Item<'t> {
    pub name: &'t str,
    type_tokens: &'t [Token],
    widest: Option<&'t [Token]>,
    whole: &'t [Token],
}

impl Item<'_> {
    /// Where its type ends, or else its name is.
    pub fn span(&self) -> Span {
        self.type_tokens.last().unwrap_or(&self.whole[0]).span()
    }

    /// Its type, if it is given.
    pub fn own_type(&self) -> Option<TokenStream> {
        let tokens = self.type_tokens;
        (!tokens.is_empty()).then(|| quote!(#(#tokens)*))
    }
}

/// The items of a call whose `values` has no error.
pub fn of<'a>(call: &Call<'a>) -> Vec<Item<'a>> {
    let option = call.arguments.option(VALUES.name).unwrap_or(None);
    option.and_then(|option| items(option.value)).unwrap_or_default()
}

/// The items, if the tokens are such a list.
pub fn items(value: &[Token]) -> Option<Vec<Item<'_>>> {
    let (mut rest, mut items) = (tokens::array(value)?, Vec::new());
    while !rest.is_empty() {
        let whole = &rest[..outside_angles(rest, ',').unwrap_or(rest.len())];
        let (start, widest) = match outside_angles(whole, '=') {
            Some(equals) => {
                (&whole[..equals], Some(Some(&whole[equals + 1..]).filter(|it| is_string(it))?))
            }
            None => (whole, None),
        };
        let (name, type_tokens) = match start {
            [name] => (name, &[][..]),
            [name, colon, type_tokens @ ..] if colon.is(':') && !type_tokens.is_empty() => {
                (name, type_tokens)
            }
            _ => return None,
        };
        items.push(Item {
            name: name.word()?.trim_start_matches("r#"),
            type_tokens,
            widest,
            whole,
        });
        rest = rest.get(whole.len() + 1..).unwrap_or_default();
    }
    Some(items)
}

/// Where this punctuation first stands, but not inside a type such as `Pair<A, B = C>`.
fn outside_angles(tokens: &[Token], punct: char) -> Option<usize> {
    let (mut depth, mut is_after_minus) = (0, false);
    tokens.iter().position(|token| {
        depth += i32::from(token.is('<')) - i32::from(token.is('>') && !is_after_minus);
        is_after_minus = token.is('-');
        depth == 0 && token.is(punct)
    })
}

/// The `String` of `&heapless::String<8>`. It is empty for a type with no name, such as a tuple.
fn type_name(tokens: &[Token]) -> Option<&str> {
    let arguments = tokens.iter().position(|token| token.is('<'));
    let end = arguments.filter(|_| tokens.last().is_some_and(|last| last.is('>')));
    let path = &tokens[..end.unwrap_or(tokens.len())];
    path.iter().rfind(|token| !token.is(':')).map(|last| last.word().unwrap_or_default())
}

pub fn named(items: &[Item<'_>], cx: &Context) -> Result<Vec<NamedValue>> {
    let mut values = Vec::new();
    all(items.iter().map(|&Item { name, type_tokens, widest, whole }| {
        let type_name = type_name(type_tokens);
        let text = widest.map(|widest| strings::cleaned(widest, cx)).transpose()?;
        let value = NamedValue::new(name, type_name, text.map(|text| text.value), &values);
        values
            .push(value.map_err(|error| cx.errors.add_at(place(widest.unwrap_or(whole)), error))?);
        Ok(())
    }))?;
    Ok(values)
}
