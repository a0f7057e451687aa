//! The macros that take a text.

use proc_macro2::TokenStream;
use quote::quote;
use ttt_core::__host::texts::options::{ALLOW, DISPLAY_OPTIONS, NORMALIZE, VALUES, VOWELS};
use ttt_core::__host::texts::{self, AllowList, DisplayCheck};
use ttt_core::TextRules;

use super::call::Call;
use super::entry::Macro;
use super::{setup, values};
use crate::parse::tokens::{self, Token};
use crate::parse::{Signature, strings};
use crate::report::{Result, all};

pub const TEXT: Macro = Macro {
    signature: Signature {
        name: "text!",
        options: &[DISPLAY_OPTIONS, &[VALUES.name]],
        example: "\"Undo\", font = ASCII, columns = 16",
    },
    type_name: None,
    value: text,
};

fn text(call: &Call<'_>) -> Result<TokenStream> {
    let display = setup::display(call);
    let subject = call.subject()?;
    let Some(list) = tokens::array(subject) else {
        return checked(subject, &display, call);
    };
    let items = tokens::items(list, &call.cx.errors);
    let texts = all(items.iter().map(|item| checked(item, &display, call)))?;
    let reference = subject[0].is('&').then(|| quote!(&));
    Ok(quote!(#reference [#(#texts),*]))
}

fn checked(tokens: &[Token], display: &DisplayCheck, call: &Call<'_>) -> Result<TokenStream> {
    let text = strings::cleaned(tokens, call.cx)?;
    let text = if display.normalize { text.normalized() } else { text };
    let prepared = display.prepare(&text.value).map_err(|errors| call.fail_in(&text, errors))?;
    Ok(values::text(&prepared, call.krate))
}

pub const TEXT_STATS: Macro = Macro {
    signature: Signature {
        name: "text_stats!",
        options: &[&[VOWELS.name, ALLOW.name, NORMALIZE.name]],
        example: "\"some text\"",
    },
    type_name: Some("TextStats"),
    value: text_stats,
};

fn text_stats(call: &Call<'_>) -> Result<TokenStream> {
    let mut rules = TextRules::new().normalize(setup::normalizes(call));
    if let Ok(Some(vowels)) = call.option(VOWELS) {
        rules = rules.vowels(&vowels);
    }
    let allow = call.option(ALLOW).unwrap_or(None).map(|items| AllowList::new(&items, false));
    let text = strings::as_typed(call.subject()?, call.cx)?;
    let analysis = texts::text_stats(&rules, allow.as_ref(), &text.value, &text.cleaned().value)
        .map_err(|errors| call.fail_in(&text, errors))?;
    Ok(values::text_stats(&analysis, call.krate))
}
