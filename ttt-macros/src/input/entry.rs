//! What every macro does around its own work.

use proc_macro2::{TokenStream, TokenTree};
use quote::{format_ident, quote};

use super::arguments::{Arguments, Signature};
use super::call::Call;
use super::context::Context;
use super::header::Header;
use super::{dependencies, tokens};
use crate::report::{Errors, Failure, Result};

/// One of the macros.
pub struct Macro {
    pub signature: Signature,
    /// The result's type, unless it depends on the input.
    pub type_name: Option<&'static str>,
    pub value: fn(&Call<'_>) -> Result<TokenStream>,
}

impl Macro {
    /// A value, or a `compile_error!` for each mistake.
    pub fn expand(&self, input: TokenStream) -> TokenStream {
        let cx = Context::default();
        let (krate, input) = split_crate(input);
        let value = tokens::read(input, &cx.errors).and_then(|input| {
            let arguments = Arguments::parse(&input, &self.signature, &cx.errors);
            (self.value)(&Call { krate: &krate, arguments, cx: &cx })
        });
        let dependencies = cx.dependencies.take();
        match cx.errors.check().and(value) {
            Err(Failure::Reported(_)) => cx.errors.emit(),
            Err(Failure::LeftToTheBuild) => self.placeholder(&krate),
            Ok(value) if dependencies.is_empty() => value,
            Ok(value) => {
                let items = dependencies::items(&dependencies, &krate);
                quote!({ #items #value })
            }
        }
    }

    /// For an editor that names no calling file: the right type, in code that cannot build.
    /// A compiler always evaluates a `const` item, and an editor does not.
    fn placeholder(&self, krate: &TokenStream) -> TokenStream {
        let type_name = self.type_name.map(|name| format_ident!("{name}"));
        let generics = type_name.map(|name| quote!(::<#krate::#name>));
        quote!({
            const _: () = #krate::__private::placeholder();
            #krate::__private::placeholder #generics ()
        })
    }
}

/// In place of a struct whose fields are not known: the errors, the last of them in the struct's type.
/// rustc says nothing about the fields and constants of such a type. With no errors, it is a placeholder for an editor.
pub fn unknown_struct(header: &Header<'_>, errors: &Errors, krate: &TokenStream) -> TokenStream {
    let Header { visibility, name, .. } = header;
    let mut errors = errors.each();
    let Some(name) = name.first().filter(|name| name.word().is_some()) else {
        return quote!(#(#errors)*);
    };
    match errors.pop() {
        Some(last) => quote!(#(#errors)* #(#visibility)* type #name = [(); #last];),
        None => {
            quote!(const _: () = #krate::__private::placeholder(); #(#visibility)* type #name = _;)
        }
    }
}

/// The path to the types, and the user's input.
///
/// A wrapper in `ttt` starts the input with `@$crate`. A user's own `@` is a mark.
pub fn split_crate(input: TokenStream) -> (TokenStream, TokenStream) {
    let mut rest = input.clone().into_iter();
    match (rest.next(), rest.next()) {
        (Some(TokenTree::Punct(at)), Some(TokenTree::Ident(krate)))
            if at.as_char() == '@' && krate == "$crate" =>
        {
            (quote!(#krate), rest.collect())
        }
        _ => (quote!(::ttt_core), input),
    }
}
