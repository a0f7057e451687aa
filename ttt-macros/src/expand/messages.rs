use proc_macro2::TokenStream;

use super::call::Macro;
use crate::parse::{Arguments, Signature};
use crate::report::Result;

pub const MESSAGES: Macro = Macro {
    signature: Signature {
        name: "messages",
        options: &["at", "font", "allow", "columns", "lines", "pixels", "normalize"],
        example: "Menu, include_str!(\"en.json\")",
    },
    type_name: None,
    value,
};

#[cfg(not(feature = "json"))]
fn value(arguments: &Arguments<'_>, _: &TokenStream) -> Result<TokenStream> {
    Err(arguments.strings.errors.add(
        crate::parse::tokens::place(&[]),
        "`messages!` needs the feature `json`",
        "add `features = [\"json\"]` to this dependency in Cargo.toml",
    ))
}

#[cfg(feature = "json")]
fn value(arguments: &Arguments<'_>, _: &TokenStream) -> Result<TokenStream> {
    use proc_macro2::Ident;
    use quote::{quote, quote_spanned};

    use crate::parse::json::{self, Message};
    use crate::parse::tokens::{self, Token, place};

    let (display, pointer) = (arguments.display(arguments.normalizes()), arguments.string("at"));
    let [path, subject] = arguments.inputs()?;
    if !tokens::is_path(path) {
        let fix = "name the struct first, as in `messages!(Menu, include_str!(\"en.json\"))`";
        return Err(arguments.strings.errors.add(
            place(path),
            "expected the name of a struct",
            fix,
        ));
    }
    let text = arguments.strings.cleaned(subject)?;
    // rustc reports a key that the struct lacks at this span, and a field that the JSON lacks at the struct's.
    let (span, mut fields) = (subject[0].span, Vec::new());
    let errors =
        json::messages(&text.value, &pointer?.unwrap_or_default(), &mut |message, errors| {
            let Message { key, field, text, start } = message;
            let (name, text) = (Ident::new_raw(&field, span), display.normalize(&text));
            display.check_quoted(&text, &format!("key \"{key}\": "), start, errors);
            let text: &str = &text;
            fields.push(quote_spanned!(span=> #name: #text));
        });
    if !errors.is_empty() {
        return Err(arguments.report(errors, &|location| text.show(location)));
    }
    let root = path[0].is(':').then(|| quote_spanned!(path[0].span=> ::));
    let words = path.iter().filter_map(Token::ident);
    Ok(quote!(#root #(#words)::* { #(#fields),* }))
}
