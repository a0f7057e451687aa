//! What every macro does around its own work.

use proc_macro2::{Ident, Span, TokenStream, TokenTree};
use quote::quote;

use super::dependencies;
use crate::parse::{Arguments, Signature, Strings, tokens};
use crate::report::{Errors, Result};

/// One of the macros.
pub struct Macro {
    pub signature: Signature,
    /// The result's type, unless it depends on the input.
    pub type_name: Option<&'static str>,
    /// Gives the value. It takes the path to the types, which must start every path in the value.
    pub value: fn(&Arguments<'_>, &TokenStream) -> Result<TokenStream>,
}

impl Macro {
    pub fn expand(&self, input: TokenStream) -> TokenStream {
        let input: Vec<TokenTree> = input.into_iter().collect();
        // A wrapper in `ttt` starts the input with `@$crate`. A user's own `@` is a mark.
        let (krate, skipped) = match &input[..] {
            [TokenTree::Punct(at), TokenTree::Ident(krate), ..]
                if at.as_char() == '@' && krate == "$crate" =>
            {
                (quote!(#krate), 2)
            }
            _ => (quote!(::ttt_core), 0),
        };
        let errors = Errors::default();
        let strings = Strings::new(&errors);
        let value =
            tokens::read(&mut input.into_iter().skip(skipped), &errors).and_then(|tokens| {
                (self.value)(&Arguments::parse(&tokens, &self.signature, &strings), &krate)
            });
        let dependencies = strings.dependencies.take();
        match (errors.check(), value) {
            (Err(_), _) => errors.emit(),
            (Ok(()), Err(_)) => self.placeholder(&krate),
            (Ok(()), Ok(value)) if dependencies.is_empty() => value,
            (Ok(()), Ok(value)) => {
                let items = dependencies::items(&dependencies, &krate);
                quote!({ #items #value })
            }
        }
    }

    /// For rust-analyzer, which names no calling file: the right type, in code that cannot build.
    /// A compiler always evaluates a `const` item, and an editor does not.
    fn placeholder(&self, krate: &TokenStream) -> TokenStream {
        let type_name = self.type_name.map(|name| {
            let name = Ident::new(name, Span::call_site());
            quote!(::<#krate::#name>)
        });
        quote!({
            const _: () = #krate::__private::panic!(
                "a relative path cannot be followed from here; write `include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/path\"))`"
            );
            #krate::__private::placeholder #type_name ()
        })
    }
}
