//! The macros that take text.

use proc_macro2::TokenStream;
use quote::quote;
use ttt_core::__host::texts::options::{AT, DISPLAY_OPTIONS, FORM_OPTIONS, STRING_OPTIONS, VOWELS};
use ttt_core::__host::texts::{self, DisplayCheck};
use ttt_core::TextRules;

use super::call::Call;
use super::entry::Macro;
use super::{setup, values};
use crate::parse::tokens::{self, Token, place};
use crate::parse::{Signature, strings};
use crate::report::{Result, all};

pub const TEXT: Macro = Macro {
    signature: Signature {
        name: "text",
        options: &[DISPLAY_OPTIONS, STRING_OPTIONS, FORM_OPTIONS],
        example: "\"Undo\", font = ASCII, columns = 16",
    },
    type_name: None,
    value: text,
};

fn text(call: &Call<'_>) -> Result<TokenStream> {
    let display = setup::display(call, setup::normalizes(call));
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
    let prepared = display.prepare(&text.value).map_err(|errors| call.report_in(&text, errors))?;
    Ok(values::text(&prepared, call.krate))
}

pub const TEXT_STATS: Macro = Macro {
    signature: Signature {
        name: "text_stats",
        options: &[&[VOWELS.name], DISPLAY_OPTIONS],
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
    let display = setup::display(call, false);
    let text = strings::as_typed(call.subject()?, call.cx)?;
    let analysis = texts::text_stats(&rules, &display, &text.value, &text.cleaned().value)
        .map_err(|errors| call.report_in(&text, errors))?;
    Ok(values::text_stats(&analysis, call.krate))
}

pub const MESSAGES: Macro = Macro {
    signature: Signature {
        name: "messages",
        options: &[&[AT.name], DISPLAY_OPTIONS, STRING_OPTIONS, FORM_OPTIONS],
        example: "Menu, include_str!(\"en.json\")",
    },
    type_name: None,
    value: messages,
};

#[cfg(not(feature = "json"))]
fn messages(call: &Call<'_>) -> Result<TokenStream> {
    let fix = "add `features = [\"json\"]` to this dependency in Cargo.toml";
    Err(call.cx.errors.add(place(&[]), "`messages!` needs the feature `json`", fix))
}

#[cfg(feature = "json")]
fn messages(call: &Call<'_>) -> Result<TokenStream> {
    use crate::catalogue::json::{self, Message};

    let (display, pointer) = (setup::display(call, setup::normalizes(call)), call.option(AT));
    let [name, subject] = call.arguments.inputs(&call.cx.errors)?;
    if tokens::path(name).is_none() {
        let fix = "name the struct first, as in `messages!(Menu, include_str!(\"en.json\"))`";
        return Err(call.cx.errors.add(place(name), "expected the name of a struct", fix));
    }
    let file = strings::cleaned(subject, call.cx)?;
    // rustc reports a key that the struct lacks at this span, and a field that the JSON lacks at the struct's.
    let span = subject[0].span();
    let (mut fields, mut errors) = (Vec::new(), ttt_core::__host::Diagnostics::default());
    for message in json::messages(&file.value, &pointer?.unwrap_or_default()) {
        match message {
            Ok(Message { key, field, text, start }) => {
                let field = syn::Ident::new_raw(&field, span);
                match display
                    .prepare_quoted(&text, start)
                    .map(|text| values::text(&text, call.krate))
                {
                    Ok(text) => fields.push(quote::quote_spanned!(span=> #field: #text)),
                    Err(found) => errors.add_named(format_args!("key \"{key}\": "), found),
                }
            }
            Err(error) => errors.add(|| error),
        }
    }
    if !errors.is_empty() {
        return Err(call.report_in(&file, errors));
    }
    Ok(quote!(#(#name)* { #(#fields),* }))
}
