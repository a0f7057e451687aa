use proc_macro2::TokenStream;
use quote::quote;
use ttt_core::__host::{Diagnostics, DisplayCheck};

use super::call::Macro;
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

fn value(arguments: &Arguments<'_>, _: &TokenStream) -> Result<TokenStream> {
    let display = arguments.display(arguments.normalizes());
    let subject = arguments.subject()?;
    let Some(list) = tokens::array(subject) else {
        let text = checked(subject, &display, arguments)?;
        return Ok(quote!(#text));
    };
    let items = tokens::items(list, arguments.strings.errors);
    let texts = all(&mut items.iter().map(|item| checked(item, &display, arguments)))?;
    let reference = subject[0].is('&').then(|| quote!(&));
    Ok(quote!(#reference [#(#texts),*]))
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
